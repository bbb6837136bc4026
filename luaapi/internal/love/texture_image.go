package love

import (
	"image"
	"regexp"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// picture is an Image.
type picture struct{ *gfx.Texture }

func (picture) types() []string         { return []string{"Image", "Texture", "Drawable"} }
func (p picture) texture() *gfx.Texture { return p.Texture }

func (picture) methods(h *Host) functions {
	return merged(textureMethods(), functions{
		"replacePixels":  h.imageReplacePixels,
		"isFormatLinear": constant(lua.LFalse), // as in LÖVE without gamma correction
		"isCompressed":   constant(lua.LFalse),
	})
}

// graphicsNewImage takes a file, an ImageData, or a list of either with one for each mipmap.
func (h *Host) graphicsNewImage(L *lua.LState) int {
	settings := L.OptTable(2, L.NewTable())
	checkKeys(L, settings, "image setting", "mipmaps", "linear", "dpiscale")
	L.SetTop(1)
	spread(L, 1)
	density := float32(numberField(L, settings, "dpiscale", densityInName(fileName(L, 1))))
	must(L, gfx.CheckDensity(density))
	levels := make([]*image.NRGBA, max(L.GetTop(), 1))
	for i := range levels {
		levels[i] = h.checkOwnPixels(L, i+1)
	}
	t, err := h.gfx.NewImage(levels[0], boolField(settings, "mipmaps", false), levels[1:]...)
	must(L, err)
	t.SetDensity(density)
	return push(L, h.rewrap(&t.Handle, picture{t}))
}

var densitySuffix = regexp.MustCompile(`@([1-9]\d*)[^@]*[xX](\.[^.]*)?$`)

// densityInName is 2 for a file called "card@2x.png".
func densityInName(name string) float64 {
	if match := densitySuffix.FindStringSubmatch(name); match != nil {
		if density, err := strconv.Atoi(match[1]); err == nil {
			return float64(density)
		}
	}
	return 1
}

// checkOwnPixels is checkPixels for pixels that the game cannot change afterwards.
func (h *Host) checkOwnPixels(L *lua.LState, n int) *image.NRGBA {
	pixels := *h.checkPixels(L, n).NRGBA()
	if !isFile(L, n) {
		h.state.Allocate(len(pixels.Pix))
		pixels.Pix = slices.Clone(pixels.Pix)
	}
	return &pixels
}

// imageReplacePixels implements replacePixels(data, slice, mipmap, x, y, reloadMipmaps).
func (h *Host) imageReplacePixels(L *lua.LState) int {
	t, pixels := checkObject[picture](L, 1, "Image").Texture, checkObject[imageData](L, 2, "ImageData").NRGBA()
	level, corner, reload := optLevel(L, 4, t), image.Point{}, true
	if !absent(L, 5) {
		corner, reload = image.Pt(checkInt(L, 5), checkInt(L, 6)), L.OptBool(7, true)
	}
	if size, all := pixels.Rect.Size(), t.Bounds(level); !pixels.Rect.Add(corner).In(all) {
		L.RaiseError("Invalid rectangle dimensions (x=%d, y=%d, w=%d, h=%d) for %dx%d Image.",
			corner.X, corner.Y, size.X, size.Y, all.Dx(), all.Dy())
	}
	h.state.Spend(pixels.Rect.Dy())
	h.gfx.Write(t, level, corner, pixels)
	if reload && level == 0 {
		h.gfx.GenerateMipmaps(t)
	}
	return 0
}
