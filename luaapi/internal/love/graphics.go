package love

import (
	"bytes"
	"image/png"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

func (h *Host) graphicsModule() functions {
	hasWindow := func(L *lua.LState) int { return pushBool(L, h.window.open) }
	width := func(L *lua.LState) int { w, _ := h.screenSize(); return pushNumbers(L, w) }
	height := func(L *lua.LState) int { _, tall := h.screenSize(); return pushNumbers(L, tall) }
	dimensions := func(L *lua.LState) int { return width(L) + height(L) }
	drawing := merged(h.shapeFunctions(), h.textFunctions(), h.spriteFunctions(), h.shaderFunctions(), functions{
		"clear": h.graphicsClear, "present": h.graphicsPresent, "draw": h.graphicsDraw,
		"captureScreenshot": h.graphicsCaptureScreenshot,
		"newImage":          h.graphicsNewImage,
		"newCanvas":         h.graphicsNewCanvas, "setCanvas": h.graphicsSetCanvas, "getCanvas": h.graphicsGetCanvas,
	})
	for name, function := range drawing {
		drawing[name] = h.needingWindow(function)
	}
	return merged(drawing, h.stateFunctions(), h.transformFunctions(), functions{
		"isActive": hasWindow, "isCreated": hasWindow, "getDPIScale": constant(lua.LNumber(1)),
		"getWidth": width, "getHeight": height, "getDimensions": dimensions,
		"getPixelWidth": width, "getPixelHeight": height, "getPixelDimensions": dimensions,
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

func (h *Host) graphicsClear(L *lua.LState) int {
	switch first := L.Get(1).(type) {
	case *lua.LNilType:
		h.gfx.Clear(gfx.Color{})
	case lua.LBool:
		if first {
			h.gfx.Clear(gfx.Color{})
		}
	default:
		h.gfx.Clear(checkColor(L, 1))
	}
	return 0
}

func (h *Host) graphicsPresent(L *lua.LState) int {
	if h.gfx.Canvas != nil {
		L.RaiseError("present cannot be called while a Canvas is active (is a love.graphics.setCanvas() missing?)")
	}
	h.deliverScreenshots(L)
	check(L, h.options.Loop.EndFrame())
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
		push(L, receiver, h.wrap(imageData{pixels}))
		L.Call(1, 0)
	}
}

// graphicsDraw implements draw(drawable, ...) and draw(texture, quad, ...).
func (h *Host) graphicsDraw(L *lua.LState) int {
	if d, ok := toObject[drawable](L, L.Get(1)); ok {
		d.draw(h, L, checkPlacement(L, 2))
		return 0
	}
	t := checkObject[textured](L, 1, "Drawable").texture()
	part, placement := checkPart(L, 2, t)
	must(L, h.gfx.Draw(t, part, placement))
	return 0
}

// checkPart reads a quad and a placement, or a placement alone for the whole of t.
func checkPart(L *lua.LState, n int, t *gfx.Texture) (gfx.Quad, gfx.Matrix) {
	_, isQuad := toObject[*quad](L, L.Get(n))
	if isQuad || absent(L, n) && L.GetTop() > n {
		return checkQuad(L, n).Quad, checkPlacement(L, n+1)
	}
	return t.Whole(), checkPlacement(L, n)
}
