package love

import (
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

type rasterizer struct{ *gfx.Rasterizer }

func (rasterizer) types() []string { return []string{"Rasterizer"} }

func (rasterizer) methods(h *Host) functions {
	return functions{
		"getHeight":     func(L *lua.LState) int { return pushNumbers(L, checkRasterizer(L).Height) },
		"getAscent":     func(L *lua.LState) int { return pushNumbers(L, checkRasterizer(L).Ascent) },
		"getDescent":    func(L *lua.LState) int { return pushNumbers(L, checkRasterizer(L).Descent) },
		"getLineHeight": func(L *lua.LState) int { return pushNumbers(L, checkRasterizer(L).LineHeight) },
		"getAdvance":    func(L *lua.LState) int { return pushNumbers(L, checkRasterizer(L).MaxAdvance) },
		"getGlyphCount": func(L *lua.LState) int { return pushNumbers(L, checkRasterizer(L).GlyphCount) },
		"hasGlyphs":     func(L *lua.LState) int { return pushHasGlyphs(L, checkRasterizer(L).Has) },
		"getGlyphData":  h.rasterizerGetGlyphData,
	}
}

func checkRasterizer(L *lua.LState) rasterizer { return checkObject[rasterizer](L, 1, "Rasterizer") }

func (h *Host) rasterizerGetGlyphData(L *lua.LState) int {
	z, r := checkRasterizer(L), checkGlyph(L, 2)
	pixels, err := z.Render(r)
	must(L, err)
	h.state.Allocate(len(pixels.Pix))
	data := glyphData{r: r, advance: z.Advance(r), bounds: pixels.Rect, format: "rgba8", content: string(pixels.Pix)}
	if z.Outlined {
		data.format, data.content = "la8", luminanceAndAlpha(pixels)
	}
	return push(L, h.wrap(data))
}

func luminanceAndAlpha(white *image.NRGBA) string {
	pairs := make([]byte, 0, len(white.Pix)/2)
	for i := 0; i < len(white.Pix); i += 4 {
		pairs = append(pairs, white.Pix[i], white.Pix[i+3])
	}
	return string(pairs)
}

type glyphData struct {
	r               rune
	advance         float32
	bounds          image.Rectangle // from the pen, with y downwards
	format, content string
}

func (glyphData) types() []string { return []string{"GlyphData", "Data"} }

func (glyphData) methods(h *Host) functions {
	self := func(L *lua.LState) glyphData { return checkObject[glyphData](L, 1, "GlyphData") }
	return merged(blob{}.methods(h), functions{ // a blob's for those about pointers
		"clone":          func(L *lua.LState) int { return push(L, h.wrap(self(L))) },
		"getString":      func(L *lua.LState) int { return pushString(L, self(L).content) },
		"getSize":        func(L *lua.LState) int { return pushNumbers(L, len(self(L).content)) },
		"getFormat":      func(L *lua.LState) int { return pushString(L, self(L).format) },
		"getGlyph":       func(L *lua.LState) int { return pushNumbers(L, int(self(L).r)) },
		"getGlyphString": func(L *lua.LState) int { return pushString(L, string(self(L).r)) },
		"getAdvance":     func(L *lua.LState) int { return pushNumbers(L, self(L).advance) },
		"getWidth":       func(L *lua.LState) int { return pushNumbers(L, self(L).bounds.Dx()) },
		"getHeight":      func(L *lua.LState) int { return pushNumbers(L, self(L).bounds.Dy()) },
		"getDimensions":  func(L *lua.LState) int { b := self(L).bounds; return pushNumbers(L, b.Dx(), b.Dy()) },
		"getBearing":     func(L *lua.LState) int { b := self(L).bounds; return pushNumbers(L, b.Min.X, -b.Min.Y) },
		"getBoundingBox": func(L *lua.LState) int {
			b := self(L).bounds
			return pushNumbers(L, b.Min.X, b.Max.Y, b.Dx(), -b.Min.Y-b.Max.Y) // LÖVE's odd height
		},
	})
}
