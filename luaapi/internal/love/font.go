package love

import (
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

var hintingModes = enum[uint8]{"font hinting mode", []string{"normal", "light", "mono", "none"}}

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
		"getDPIScale":   constant(lua.LNumber(1)),
		"getWidth":      fontGetWidth,
		"getWrap":       h.fontGetWrap,
		"getKerning":    fontGetKerning,
		"hasGlyphs":     fontHasGlyphs,
		"setFallbacks":  fontSetFallbacks,
	}
}

func checkFont(L *lua.LState, n int) *gfx.Font { return checkObject[font](L, n, "Font").Font }

func (h *Host) pushFont(L *lua.LState, f *gfx.Font) int { return push(L, h.rewrap(&f.Handle, font{f})) }

// loadFont reads the arguments ([size, hinting]) or (file, [size, hinting]).
func (h *Host) loadFont(L *lua.LState) *gfx.Font {
	if !isFile(L, 1) {
		hintingModes.opt(L, 2, 0)
		f, err := h.gfx.NewDefaultFont(optInt(L, 1, gfx.DefaultFontSize))
		must(L, err)
		return f
	}
	size := optInt(L, 2, gfx.DefaultFontSize)
	hintingModes.opt(L, 3, 0)
	return decodeArgument(L, h, 1, func(file []byte) (*gfx.Font, error) { return h.gfx.NewFont(file, size) })
}

func fontGetWidth(L *lua.LState) int {
	return pushNumbers(L, checkFont(L, 1).Width(checkUTF8(L, checkString(L, 2))))
}

func (h *Host) fontGetWrap(L *lua.LState) int {
	f, text, limit := checkFont(L, 1), h.checkText(L, 2).String, checkFloat(L, 3)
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

func fontGetKerning(L *lua.LState) int {
	f := checkFont(L, 1)
	left, _ := utf8.DecodeRuneInString(checkGlyphs(L, 2))
	right, _ := utf8.DecodeRuneInString(checkGlyphs(L, 3))
	return pushNumbers(L, f.Kerning(left, right))
}

func fontHasGlyphs(L *lua.LState) int {
	f := checkFont(L, 1)
	for n := 2; n <= max(L.GetTop(), 2); n++ {
		if text := checkGlyphs(L, n); text == "" || strings.ContainsFunc(text, func(r rune) bool { return !f.Has(r) }) {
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
		if fallback.FromImage() != f.FromImage() {
			L.ArgError(n, "an image font and a TrueType font cannot be each other's fallbacks")
		}
		fallbacks = append(fallbacks, fallback)
	}
	f.SetFallbacks(fallbacks...)
	return 0
}
