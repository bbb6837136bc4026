package love

import (
	"image"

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
	return functions{
		"getWidth":           func(L *lua.LState) int { return pushNumbers(L, checkLevelSize(L).X) },
		"getHeight":          func(L *lua.LState) int { return pushNumbers(L, checkLevelSize(L).Y) },
		"getDimensions":      func(L *lua.LState) int { return pushSize(L, checkLevelSize(L)) },
		"getPixelWidth":      func(L *lua.LState) int { return pushNumbers(L, checkLevelPixels(L).X) },
		"getPixelHeight":     func(L *lua.LState) int { return pushNumbers(L, checkLevelPixels(L).Y) },
		"getPixelDimensions": func(L *lua.LState) int { return pushSize(L, checkLevelPixels(L)) },
		"getDPIScale":        textureGetDPIScale,
		"getDepth":           func(L *lua.LState) int { optLevel(L, 2, checkTexture(L, 1)); return pushNumbers(L, 1) },
		"getLayerCount":      constant(lua.LNumber(1)),
		"getTextureType":     constant(lua.LString("2d")),
		"getFormat":          textureGetFormat,
		"isReadable":         func(L *lua.LState) int { return pushBool(L, !checkTexture(L, 1).Unreadable) },
		"getMipmapCount":     func(L *lua.LState) int { return pushNumbers(L, checkTexture(L, 1).Levels()) },
		"getMipmapFilter":    func(L *lua.LState) int { return pushMipmapping(L, checkTexture(L, 1).Mipmapping) },
		"setMipmapFilter":    textureSetMipmapFilter,
		"getFilter":          func(L *lua.LState) int { return pushFiltering(L, checkTexture(L, 1).Filter) },
		"setFilter":          func(L *lua.LState) int { checkTexture(L, 1).Filter = checkFiltering(L, 2); return 0 },
		"getWrap":            textureGetWrap,
		"setWrap":            textureSetWrap,
		"getDepthSampleMode": constant(lua.LNil),
		"setDepthSampleMode": func(L *lua.LState) int {
			if !absent(L, 2) {
				L.RaiseError("a depth sample mode is not available: " + noDepth)
			}
			return 0
		},
	}
}

// optLevel reads the number of one of t's mipmaps, and counts it from zero.
func optLevel(L *lua.LState, n int, t *gfx.Texture) int { return checkedLevel(L, optInt(L, n, 1), t) }

func checkedLevel(L *lua.LState, number int, t *gfx.Texture) int {
	if number < 1 || number > t.Levels() {
		L.RaiseError("Invalid mipmap index: %d (the texture has %d)", number, t.Levels())
	}
	return number - 1
}

func checkLevelSize(L *lua.LState) image.Point {
	t := checkTexture(L, 1)
	return t.LevelSize(optLevel(L, 2, t))
}

func checkLevelPixels(L *lua.LState) image.Point {
	t := checkTexture(L, 1)
	return t.Bounds(optLevel(L, 2, t)).Max
}

func pushSize(L *lua.LState, size image.Point) int { return pushNumbers(L, size.X, size.Y) }

// textureGetDPIScale measures the scale that rounding to whole pixels left.
func textureGetDPIScale(L *lua.LState) int {
	t := checkTexture(L, 1)
	return pushNumbers(L, float32(t.Bounds(0).Dy())/float32(t.LevelSize(0).Y))
}

func textureGetFormat(L *lua.LState) int {
	if checkTexture(L, 1).Kind == gfx.StencilKind {
		return pushString(L, stencilFormat)
	}
	return pushString(L, colorFormat)
}

func checkMipmapping(L *lua.LState, n int) gfx.Mipmapping {
	mipmapping := gfx.Mipmapping{On: L.OptString(n, "none") != "none", Sharpness: optFloat(L, n+1, 0)}
	if mipmapping.On {
		mipmapping.Filter = filterModes.check(L, n)
	}
	return mipmapping
}

func pushMipmapping(L *lua.LState, m gfx.Mipmapping) int {
	if !m.On {
		return push(L, lua.LString("none"), lua.LNumber(m.Sharpness))
	}
	return push(L, filterModes.name(m.Filter), lua.LNumber(m.Sharpness))
}

func textureSetMipmapFilter(L *lua.LState) int {
	t, mipmapping := checkTexture(L, 1), checkMipmapping(L, 2)
	if mipmapping.On && t.Levels() == 1 {
		L.RaiseError("Non-mipmapped texture cannot have mipmap filtering.")
	}
	t.Mipmapping = mipmapping
	return 0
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
	return push(L, wrapModes.name(t.WrapX), wrapModes.name(t.WrapY), wrapModes.name(t.WrapZ))
}

func textureSetWrap(L *lua.LState) int {
	t, across := checkTexture(L, 1), wrapModes.check(L, 2)
	t.WrapX, t.WrapY, t.WrapZ = across, wrapModes.opt(L, 3, across), wrapModes.opt(L, 4, across)
	return 0
}

// checkPixels reads an ImageData, or the file to decode one from.
func (h *Host) checkPixels(L *lua.LState, n int) imageData {
	if isFile(L, n) {
		return decodeArgument(L, h, n, h.decodeSharedImage)
	}
	return checkObject[imageData](L, n, "filename or ImageData")
}

// countTexture holds a texture to the memory limit, although its pixels are the GPU's.
func (h *Host) countTexture(t *gfx.Texels) {
	if file, _ := dialect.Where(h.state.L); file != "" { // otherwise the host is drawing, and no Lua can be stopped
		h.state.Allocate(t.Bytes())
	}
	dialect.Hold(h.state, t, t.Bytes())
}
