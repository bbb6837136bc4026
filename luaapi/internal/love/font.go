package love

import (
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

type font struct{ *gfx.Font }

func (font) types() []string { return []string{"Font"} }

func (font) methods(h *Host) functions {
	ascent := func(L *lua.LState) int { return pushNumbers(L, checkFont(L, 1).Ascent()) }
	return functions{
		"getAscent":     ascent,
		"getBaseline":   ascent,
		"getDescent":    func(L *lua.LState) int { return pushNumbers(L, checkFont(L, 1).Descent()) },
		"getHeight":     func(L *lua.LState) int { return pushNumbers(L, checkFont(L, 1).Height()) },
		"getLineHeight": func(L *lua.LState) int { return pushNumbers(L, checkFont(L, 1).LineHeight) },
		"setLineHeight": func(L *lua.LState) int { checkFont(L, 1).LineHeight = checkFloat(L, 2); return 0 },
		"getFilter":     func(L *lua.LState) int { return pushFiltering(L, checkFont(L, 1).Filter) },
		"setFilter":     func(L *lua.LState) int { checkFont(L, 1).Filter = checkFiltering(L, 2); return 0 },
		"getDPIScale":   func(L *lua.LState) int { return pushNumbers(L, checkFont(L, 1).Density()) },
		"getWidth":      fontGetWidth,
		"getWrap":       h.fontGetWrap,
		"getKerning": func(L *lua.LState) int {
			return pushNumbers(L, checkFont(L, 1).Kerning(checkGlyph(L, 2), checkGlyph(L, 3)))
		},
		"hasGlyphs":    func(L *lua.LState) int { return pushHasGlyphs(L, checkFont(L, 1).Has) },
		"setFallbacks": fontSetFallbacks,
	}
}

func checkFont(L *lua.LState, n int) *gfx.Font { return checkObject[font](L, n, "Font").Font }

func (h *Host) pushFont(L *lua.LState, f *gfx.Font) int { return push(L, h.rewrap(&f.Handle, font{f})) }

// loadFont reads a Rasterizer, or else the arguments that load makes one of.
func (h *Host) loadFont(L *lua.LState, load func(*lua.LState) *gfx.Rasterizer) *gfx.Font {
	if z, ok := toObject[rasterizer](L, L.Get(1)); ok {
		return h.gfx.FontOf(z.Rasterizer)
	}
	return h.gfx.FontOf(load(L))
}

func fontGetWidth(L *lua.LState) int {
	return pushNumbers(L, checkFont(L, 1).Width(checkUTF8(L, checkString(L, 2))))
}

func (h *Host) fontGetWrap(L *lua.LState) int {
	f, text, limit := checkFont(L, 1), strings.Clone(h.checkText(L, 2).String), checkFloat(L, 3)
	var widest float32
	var lines []string
	for _, line := range f.Wrap(nil, text, limit) {
		widest = max(widest, line.Width)
		lines = append(lines, strings.ReplaceAll(text[line.Start:line.End], "\r", ""))
	}
	return pushNumbers(L, widest) + push(L, list(L, lines))
}

// checkGlyphs reads a string or a code point.
func checkGlyphs(L *lua.LState, n int) string {
	if text, ok := L.Get(n).(lua.LString); ok {
		return checkUTF8(L, string(text))
	}
	return string(rune(checkInt(L, n)))
}

func checkGlyph(L *lua.LState, n int) rune {
	r, size := utf8.DecodeRuneInString(checkGlyphs(L, n))
	if size == 0 {
		L.ArgError(n, "a character expected, got an empty string")
	}
	return r
}

// pushHasGlyphs asks about every character of the arguments after the first.
func pushHasGlyphs(L *lua.LState, has func(rune) bool) int {
	for n := 2; n <= max(L.GetTop(), 2); n++ {
		if text := checkGlyphs(L, n); text == "" || strings.ContainsFunc(text, func(r rune) bool { return !has(r) }) {
			return pushBool(L, false)
		}
	}
	return pushBool(L, true)
}

func fontSetFallbacks(L *lua.LState) int {
	f := checkFont(L, 1)
	var fallbacks []*gfx.Font
	for n := 2; n <= L.GetTop(); n++ {
		fallback := checkFont(L, n)
		if fallback.Outlined() != f.Outlined() {
			L.ArgError(n, "an image font and a TrueType font cannot be each other's fallbacks")
		}
		fallbacks = append(fallbacks, fallback)
	}
	f.SetFallbacks(fallbacks...)
	return 0
}
