package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/dialect"
)

var (
	filterModes = enum[gfx.Filter]{"filter mode", []string{"linear", "nearest"}}
	wrapModes   = enum[gfx.Wrap]{"wrap mode", []string{"clamp", "repeat", "mirroredrepeat", "clampzero"}}
)

// textured is an Image or a Canvas.
type textured interface {
	object
	texture() *gfx.Texture
}

func checkTexture(L *lua.LState, n int) *gfx.Texture {
	return checkObject[textured](L, n, "Texture").texture()
}

func textureMethods() functions {
	width := func(L *lua.LState) int { w, _ := checkTexture(L, 1).Size(); return pushNumbers(L, w) }
	height := func(L *lua.LState) int { _, h := checkTexture(L, 1).Size(); return pushNumbers(L, h) }
	dimensions := func(L *lua.LState) int { return width(L) + height(L) }
	return functions{
		"getWidth": width, "getHeight": height, "getDimensions": dimensions,
		"getPixelWidth": width, "getPixelHeight": height, "getPixelDimensions": dimensions,
		"getDPIScale":    constant(lua.LNumber(1)),
		"getMipmapCount": func(L *lua.LState) int { return pushNumbers(L, checkTexture(L, 1).Levels()) },
		"getFilter":      func(L *lua.LState) int { return pushFiltering(L, checkTexture(L, 1).Filter) },
		"setFilter":      func(L *lua.LState) int { checkTexture(L, 1).Filter = checkFiltering(L, 2); return 0 },
		"getWrap":        textureGetWrap,
		"setWrap":        textureSetWrap,
	}
}

func checkFiltering(L *lua.LState, n int) gfx.Filtering {
	smaller := filterModes.check(L, n)
	return gfx.Filtering{Min: smaller, Mag: filterModes.opt(L, n+1, smaller), Anisotropy: optFloat(L, n+2, 1)}
}

func pushFiltering(L *lua.LState, f gfx.Filtering) int {
	return push(L, filterModes.name(f.Min), filterModes.name(f.Mag), lua.LNumber(f.Anisotropy))
}

func textureGetWrap(L *lua.LState) int {
	t := checkTexture(L, 1)
	return push(L, wrapModes.name(t.WrapX), wrapModes.name(t.WrapY), wrapModes.name(t.WrapX))
}

func textureSetWrap(L *lua.LState) int {
	t, across := checkTexture(L, 1), wrapModes.check(L, 2)
	t.WrapX, t.WrapY = across, wrapModes.opt(L, 3, across)
	return 0
}

// picture is an Image.
type picture struct{ *gfx.Texture }

func (picture) types() []string         { return []string{"Image", "Texture", "Drawable"} }
func (picture) methods(*Host) functions { return textureMethods() }
func (p picture) texture() *gfx.Texture { return p.Texture }

func (h *Host) graphicsNewImage(L *lua.LState) int {
	settings := L.OptTable(2, L.NewTable())
	checkKeys(L, settings, "image setting", "mipmaps", "linear", "dpiscale")
	checkDPIScale(L, settings)
	data := h.checkPixels(L, 1)
	t, err := h.gfx.NewImage(data.NRGBA, boolField(settings, "mipmaps", false))
	must(L, err)
	return push(L, h.rewrap(&t.Handle, picture{t}))
}

// checkPixels reads an ImageData, or the file to decode one from.
func (h *Host) checkPixels(L *lua.LState, n int) imageData {
	if isFile(L, n) {
		return decodeArgument(L, h, n, h.decodeImage)
	}
	return checkObject[imageData](L, n, "filename or ImageData")
}

// countTexture holds a texture to the memory limit, although its pixels are the GPU's.
func (h *Host) countTexture(t *gfx.Texture) {
	width, height := t.Size()
	bytes := pixelBytes * width * height
	if file, _ := dialect.Where(h.state.L); file != "" { // otherwise the host is drawing, and no Lua can be stopped
		h.state.Allocate(bytes)
	}
	dialect.Hold(h.state, t, bytes)
}

func checkDPIScale(L *lua.LState, settings *lua.LTable) {
	if numberField(L, settings, "dpiscale", 1) != 1 {
		L.RaiseError("a dpiscale other than 1 is not supported")
	}
}
