package love

import (
	"fmt"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// glyphBytes is about what one character takes while it is laid out and waits for the GPU.
const glyphBytes = 256

var alignModes = enum[gfx.Align]{"alignment", []string{"left", "center", "right", "justify"}}

func (h *Host) textFunctions() functions {
	return functions{
		"newImageFont": h.graphicsNewImageFont,
		"print":        h.graphicsPrint,
		"printf":       h.graphicsPrintf,
		"newFont":      func(L *lua.LState) int { return h.pushFont(L, h.loadFont(L)) },
		"setNewFont":   func(L *lua.LState) int { h.gfx.Font = h.loadFont(L); return h.pushFont(L, h.gfx.Font) },
		"setFont":      func(L *lua.LState) int { h.gfx.Font = checkFont(L, 1); return 0 },
		"getFont":      func(L *lua.LState) int { return h.pushFont(L, h.currentFont(L)) },
	}
}

func (h *Host) currentFont(L *lua.LState) *gfx.Font {
	if h.gfx.Font != nil {
		return h.gfx.Font
	}
	if h.defaultFont == nil {
		var err error
		h.defaultFont, err = h.gfx.NewDefaultFont(gfx.DefaultFontSize)
		must(L, err)
	}
	return h.defaultFont
}

// optFont reads the font that may follow the text, and returns where the other arguments start.
func (h *Host) optFont(L *lua.LState) (*gfx.Font, int) {
	if f, ok := toObject[font](L, L.Get(2)); ok {
		return f.Font, 3
	}
	return h.currentFont(L), 2
}

func (h *Host) graphicsPrint(L *lua.LState) int {
	text := h.checkText(L, 1)
	f, n := h.optFont(L)
	h.gfx.Print(f, text, gfx.NoLimit, gfx.AlignLeft, checkPlacement(L, n))
	return 0
}

func (h *Host) graphicsPrintf(L *lua.LState) int {
	text := h.checkText(L, 1)
	f, n := h.optFont(L)
	if t, ok := toObject[*transform](L, L.Get(n)); ok {
		h.gfx.Print(f, text, max(checkFloat(L, n+1), 0), alignModes.opt(L, n+2, gfx.AlignLeft), t.affine())
		return 0
	}
	at, limit, align := checkPoint(L, n), checkFloat(L, n+2), alignModes.opt(L, n+3, gfx.AlignLeft)
	h.gfx.Print(f, text, max(limit, 0), align, placementAt(L, at, n+4))
	return 0
}

// checkText reads a string, or a table of colours and strings. The next call reuses the tints.
func (h *Host) checkText(L *lua.LState, n int) gfx.Text {
	table, colored := L.Get(n).(*lua.LTable)
	if !colored {
		text := checkString(L, n)
		h.state.Allocate(glyphBytes * len(text))
		return gfx.Text{String: checkUTF8(L, text)}
	}
	var joined strings.Builder
	h.tints = h.tints[:0]
	for i := 1; i <= table.Len(); i++ {
		value := table.RawGetInt(i)
		if color, ok := value.(*lua.LTable); ok {
			h.tints = append(h.tints, gfx.Tint{Start: joined.Len(), Color: colorIn(L, n, color)})
		} else if part, ok := toString(value); ok {
			h.state.Reserve(joined.Len() + len(part))
			joined.WriteString(part)
		} else {
			L.ArgError(n, fmt.Sprintf("colour or string expected at index %d, got %s", i, value.Type()))
		}
	}
	h.state.Allocate(glyphBytes * joined.Len())
	return gfx.Text{String: checkUTF8(L, joined.String()), Tints: h.tints}
}

func checkUTF8(L *lua.LState, text string) string {
	if !utf8.ValidString(text) {
		L.RaiseError("UTF-8 decoding error: Invalid UTF-8 (was the file saved in another encoding, or a string cut mid-character?)")
	}
	return text
}
