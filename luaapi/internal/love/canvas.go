package love

import (
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

type canvas struct{ *gfx.Texture }

func (canvas) types() []string         { return []string{"Canvas", "Texture", "Drawable"} }
func (c canvas) texture() *gfx.Texture { return c.Texture }

func (canvas) methods(h *Host) functions {
	return merged(textureMethods(), functions{
		"renderTo": h.canvasRenderTo, "newImageData": h.canvasNewImageData, "getMSAA": constant(lua.LNumber(0)),
	})
}

func checkCanvas(L *lua.LState, n int) *gfx.Texture {
	return checkObject[canvas](L, n, "Canvas").Texture
}

func (h *Host) graphicsNewCanvas(L *lua.LState) int {
	width, height := h.screenSize()
	width, height = optInt(L, 1, width), optInt(L, 2, height)
	settings := L.OptTable(3, L.NewTable())
	checkKeys(L, settings, "canvas setting", "type", "format", "readable", "msaa", "dpiscale", "mipmaps")
	checkDPIScale(L, settings)
	if format := stringField(L, settings, "format", "normal"); format != "normal" && format != "rgba8" {
		L.RaiseError("the canvas format %q is not supported; only \"normal\" is", format)
	}
	t, err := h.gfx.NewCanvas(width, height, 1, gfx.NoMipmaps)
	must(L, err)
	return push(L, h.rewrap(&t.Handle, canvas{t}))
}

// graphicsSetCanvas implements setCanvas(), setCanvas(canvas) and setCanvas{canvas}.
func (h *Host) graphicsSetCanvas(L *lua.LState) int {
	spread(L, 1)
	switch {
	case L.Get(2).Type() == lua.LTUserData:
		L.RaiseError("drawing to several canvases at once is not supported")
	case absent(L, 1):
		h.gfx.Canvas = nil
	default:
		h.gfx.Canvas = checkCanvas(L, 1)
	}
	return 0
}

func (h *Host) graphicsGetCanvas(L *lua.LState) int {
	t := h.gfx.Canvas
	if t == nil {
		return push(L, lua.LNil)
	}
	return push(L, h.rewrap(&t.Handle, canvas{t}))
}

func (h *Host) canvasRenderTo(L *lua.LState) int {
	target, before := checkCanvas(L, 1), h.gfx.Canvas
	L.CheckFunction(2)
	h.gfx.Canvas = target
	defer func() { h.gfx.Canvas = before }()
	L.Call(L.GetTop()-2, 0)
	return 0
}

// canvasNewImageData implements newImageData() and newImageData(slice, mipmap, x, y, width, height).
func (h *Host) canvasNewImageData(L *lua.LState) int {
	t := checkCanvas(L, 1)
	if t == h.gfx.Canvas {
		L.RaiseError("Canvas:newImageData cannot be called while that Canvas is currently active.")
	}
	width, height := t.Size()
	h.state.Allocate(pixelBytes * width * height)
	all := h.gfx.Read(t)
	if absent(L, 4) {
		return push(L, h.wrap(imageData{all}))
	}
	corner, size := image.Pt(checkInt(L, 4), checkInt(L, 5)), image.Pt(checkInt(L, 6), checkInt(L, 7))
	if area := (image.Rectangle{Min: corner, Max: corner.Add(size)}); area.Empty() || !area.In(all.Rect) {
		L.RaiseError("Invalid rectangle dimensions.")
	}
	part := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		copy(part.Pix[y*part.Stride:][:part.Stride], all.Pix[all.PixOffset(corner.X, corner.Y+y):])
	}
	return push(L, h.wrap(imageData{part}))
}
