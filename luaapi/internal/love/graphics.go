package love

import (
	"bytes"
	"image/png"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/bitmap"
	"hotdeck/engine/gfx"
)

func (h *Host) graphicsModule() functions {
	hasWindow := func(L *lua.LState) int { return pushBool(L, h.window.open) }
	width := func(L *lua.LState) int { w, _ := h.screenSize(); return pushNumbers(L, w) }
	height := func(L *lua.LState) int { _, tall := h.screenSize(); return pushNumbers(L, tall) }
	dimensions := func(L *lua.LState) int { return width(L) + height(L) }
	flush := func(*lua.LState) int { h.gfx.Flush(); return 0 }
	drawing := merged(h.shapeFunctions(), h.textFunctions(), h.spriteFunctions(), h.shaderFunctions(), functions{
		"clear": h.graphicsClear, "present": h.graphicsPresent, "draw": h.graphicsDraw,
		"captureScreenshot": h.graphicsCaptureScreenshot,
		"newImage":          h.graphicsNewImage,
		"newCanvas":         h.graphicsNewCanvas, "setCanvas": h.graphicsSetCanvas, "getCanvas": h.graphicsGetCanvas,
		"stencil": h.graphicsStencil, "flushBatch": flush,
		"discard": flush, // it leaves the target undefined, which its old content satisfies
	})
	for name, function := range drawing {
		drawing[name] = h.needingWindow(function)
	}
	return merged(drawing, h.stateFunctions(), h.transformFunctions(), h.queryFunctions(), functions{
		"setStencilTest": h.graphicsSetStencilTest, "getStencilTest": h.graphicsGetStencilTest,
		"isActive": hasWindow, "isCreated": hasWindow, "getDPIScale": h.getDPIScale,
		"getWidth": width, "getHeight": height, "getDimensions": dimensions,
		"getPixelWidth":      func(L *lua.LState) int { return pushNumbers(L, h.pixelSize().X) },
		"getPixelHeight":     func(L *lua.LState) int { return pushNumbers(L, h.pixelSize().Y) },
		"getPixelDimensions": func(L *lua.LState) int { return pushNumbers(L, h.pixelSize().X, h.pixelSize().Y) },
	})
}

func (h *Host) needingWindow(function lua.LGFunction) lua.LGFunction {
	return func(L *lua.LState) int {
		if !h.window.open {
			L.RaiseError("love.graphics cannot function without a window! (call love.window.setMode first)")
		}
		return function(L)
	}
}

// graphicsClear takes a colour as numbers, as a table or as a boolean, and then the same for the stencil.
func (h *Host) graphicsClear(L *lua.LState) int {
	color, paints, next := gfx.Color{}, true, 2
	switch first := L.Get(1).(type) {
	case *lua.LNilType:
		L.SetTop(0)
	case lua.LBool:
		paints = bool(first)
	case *lua.LTable: // one for each canvas; an empty one spares it
		if paints = first.Len() > 0; paints {
			color = colorIn(L, 1, first)
		}
		for L.Get(next).Type() == lua.LTTable {
			next++
		}
	default:
		color, next = checkColor(L, 1), 5
	}
	if paints {
		h.gfx.Clear(color)
	}
	if value, isNumber := L.Get(next).(lua.LNumber); isNumber {
		h.gfx.ClearStencil(whole(float64(value)))
	} else if L.Get(next) != lua.LFalse {
		h.gfx.ClearStencil(0)
	}
	return 0
}

func (h *Host) graphicsPresent(L *lua.LState) int {
	if h.gfx.Canvas != nil {
		L.RaiseError("present cannot be called while a Canvas is active (is a love.graphics.setCanvas() missing?)")
	}
	h.deliverScreenshots(L)
	check(L, h.options.Loop.EndFrame())
	h.gfx.NextFrame()
	h.noteFrame()
	return 0
}

func (h *Host) graphicsCaptureScreenshot(L *lua.LState) int {
	L.CheckTypes(1, lua.LTString, lua.LTFunction)
	if name, ok := L.Get(1).(lua.LString); ok && !hasExtension(string(name), ".png") {
		L.ArgError(1, "a screenshot's name must end in .png")
	}
	h.screenshots = append(h.screenshots, L.Get(1))
	return 0
}

func (h *Host) deliverScreenshots(L *lua.LState) {
	wanted := h.screenshots
	h.screenshots = nil
	for _, receiver := range wanted {
		pixels := h.gfx.Screenshot()
		if name, ok := receiver.(lua.LString); ok {
			var file bytes.Buffer
			must(L, png.Encode(&file, pixels))
			must(L, h.writeFile(string(name), file.Bytes(), false))
			continue
		}
		push(L, receiver, h.wrap(imageData{bitmap.Of(pixels)}))
		L.Call(1, 0)
	}
}

// drawable is what love.graphics.draw takes, besides a texture.
type drawable interface {
	draw(h *Host, L *lua.LState, placement gfx.Matrix)
}

// graphicsDraw implements draw(drawable, ...) and draw(texture, quad, ...).
func (h *Host) graphicsDraw(L *lua.LState) int {
	var t *gfx.Texture
	switch value := objectAt(L, 1).(type) {
	case textured:
		t = value.texture()
	case drawable:
		value.draw(h, L, checkPlacement(L, 2))
		return 0
	default:
		wrongType(L, 1, "Drawable")
	}
	part, placement := checkPart(L, 2, t)
	must(L, h.gfx.Draw(t, part, placement))
	return 0
}

// checkPart reads a quad and a placement, or a placement alone for the whole of t.
func checkPart(L *lua.LState, n int, t *gfx.Texture) (gfx.Quad, gfx.Matrix) {
	if x, isNumber := L.Get(n).(lua.LNumber); isNumber { // the commonest form
		return t.Whole(), placementAt(L, gfx.Point{X: float32(x), Y: optFloat(L, n+1, 0)}, n+2)
	}
	_, isQuad := toObject[*quad](L, L.Get(n))
	if isQuad || absent(L, n) && L.GetTop() > n {
		return checkQuad(L, n).Quad, checkPlacement(L, n+1)
	}
	return t.Whole(), checkPlacement(L, n)
}
