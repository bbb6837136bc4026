package love

import (
	"image"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/bitmap"
	"hotdeck/engine/gfx"
)

var mipmapModes = enum[gfx.MipmapMode]{"Canvas mipmap mode", []string{"none", "manual", "auto"}}

type canvas struct{ *gfx.Texture }

func (canvas) types() []string         { return []string{"Canvas", "Texture", "Drawable"} }
func (c canvas) texture() *gfx.Texture { return c.Texture }

func (canvas) methods(h *Host) functions {
	return merged(textureMethods(), functions{
		"renderTo": h.canvasRenderTo, "newImageData": h.canvasNewImageData, "generateMipmaps": h.canvasGenerateMipmaps,
		"getMipmapMode": func(L *lua.LState) int { return push(L, mipmapModes.name(checkCanvas(L).Mipmaps)) },
		"getMSAA":       constant(lua.LNumber(0)),
	})
}

func checkCanvas(L *lua.LState) *gfx.Texture {
	return checkObject[canvas](L, 1, "Canvas").Texture
}

func (h *Host) wrapCanvas(t *gfx.Texture) lua.LValue { return h.rewrap(&t.Handle, canvas{t}) }

func (h *Host) graphicsNewCanvas(L *lua.LState) int {
	width, height := h.screenSize()
	width, height = optInt(L, 1, width), optInt(L, 2, height)
	if L.Get(3).Type() == lua.LTNumber {
		L.RaiseError("a Canvas with layers is not available: " + only2D)
	}
	settings := L.OptTable(3, L.NewTable())
	checkKeys(L, settings, "canvas setting", "type", "format", "readable", "msaa", "dpiscale", "mipmaps")
	refuseAbsentSettings(L, settings)
	isStencil := stringField(L, settings, "format", "") == stencilFormat
	readable := boolField(settings, "readable", !isStencil)
	mipmaps := mipmapModes.parse(L, stringField(L, settings, "mipmaps", "none"))
	if readable && isStencil {
		L.RaiseError("a Canvas of the format %q cannot be readable", stencilFormat)
	}
	if !readable && mipmaps != gfx.NoMipmaps {
		L.RaiseError("Non-readable and MSAA textures cannot have mipmaps.")
	}
	t, err := h.gfx.NewCanvas(width, height, float32(numberField(L, settings, "dpiscale", h.dpiScale())), mipmaps)
	must(L, err)
	if t.Unreadable = !readable; isStencil {
		t.Kind = gfx.StencilKind
	}
	return push(L, h.wrapCanvas(t))
}

func refuseAbsentSettings(L *lua.LState, settings *lua.LTable) {
	if kind := checkedName(L, "texture type", stringField(L, settings, "type", "2d"), textureTypes); kind != "2d" {
		L.RaiseError("a Canvas of the type %q is not available: %s", kind, only2D)
	}
	format := checkedName(L, "pixel format", stringField(L, settings, "format", "normal"), canvasFormats)
	if !slices.Contains([]string{"normal", colorFormat, stencilFormat}, format) {
		L.RaiseError("the canvas format %q is not available: Hotdeck has %q and %q (see love.graphics.getCanvasFormats)",
			format, colorFormat, stencilFormat)
	}
	numberField(L, settings, "msaa", 0) // a wish: as in LÖVE, getMSAA says what was granted
}

func checkedName(L *lua.LState, what, name, known string) string {
	enum[uint8]{what, strings.Fields(known)}.parse(L, name)
	return name
}

func (h *Host) canvasGenerateMipmaps(L *lua.LState) int {
	t := checkCanvas(L)
	if t.Levels() == 1 {
		L.RaiseError("generateMipmaps can only be called on a Canvas which was created with mipmaps enabled.")
	}
	h.gfx.GenerateMipmaps(t)
	return 0
}

// canvasNewImageData implements newImageData(slice, mipmap, x, y, width, height).
func (h *Host) canvasNewImageData(L *lua.LState) int {
	t := checkCanvas(L)
	level := optLevel(L, 3, t)
	area := t.Bounds(level)
	if !absent(L, 4) {
		corner, size := image.Pt(checkInt(L, 4), checkInt(L, 5)), image.Pt(checkInt(L, 6), checkInt(L, 7))
		area = image.Rectangle{Min: corner, Max: corner.Add(size)}
	}
	switch {
	case t.Unreadable:
		L.RaiseError("Canvas:newImageData cannot be called on non-readable Canvases.")
	case area.Empty() || !area.In(t.Bounds(level)):
		L.RaiseError("Invalid rectangle dimensions.")
	case t == h.gfx.Canvas:
		L.RaiseError("Canvas:newImageData cannot be called while that Canvas is currently active.")
	}
	h.state.Allocate(pixelBytes * area.Dx() * area.Dy())
	return push(L, h.wrap(imageData{bitmap.Of(h.gfx.ReadPart(t, level, area))}))
}
