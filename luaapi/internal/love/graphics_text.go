package love

import (
	"fmt"
	"unicode/utf8"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/dialect"
)

// glyphBytes is about what one character takes while it is laid out and waits for the GPU.
const glyphBytes = 256

var alignModes = enum[gfx.Align]{"alignment", []string{"left", "center", "right", "justify"}}

func (h *Host) textFunctions() functions {
	return functions{
		"newImageFont": func(L *lua.LState) int { return h.pushFont(L, h.loadFont(L, h.loadImageFont)) },
		"newText":      h.graphicsNewText,
		"print":        h.graphicsPrint,
		"printf":       h.graphicsPrintf,
		"newFont":      func(L *lua.LState) int { return h.pushFont(L, h.loadFont(L, h.loadRasterizer)) },
		"setNewFont": func(L *lua.LState) int {
			h.gfx.Font = h.loadFont(L, h.loadRasterizer)
			return h.pushFont(L, h.gfx.Font)
		},
		"setFont": func(L *lua.LState) int { h.gfx.Font = checkFont(L, 1); return 0 },
		"getFont": func(L *lua.LState) int { return h.pushFont(L, h.currentFont(L)) },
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
	must(L, h.gfx.Print(f, text, checkPlacement(L, n)))
	return 0
}

func (h *Host) graphicsPrintf(L *lua.LState) int {
	text := h.checkText(L, 1)
	f, n := h.optFont(L)
	var placement gfx.Matrix
	if t, ok := toObject[*transform](L, L.Get(n)); ok {
		placement, n = t.affine(), n+1
	} else {
		placement, n = placementAt(L, checkPoint(L, n), n+4), n+2
	}
	text.Wrapped, text.Limit, text.Align = true, checkFloat(L, n), alignModes.opt(L, n+1, gfx.AlignLeft)
	must(L, h.gfx.Print(f, text, placement))
	return 0
}

// checkText reads a string, a number, or a table of those and colours. So that drawing allocates nothing, the next
// call overwrites the result, its string included: clone what must last.
func (h *Host) checkText(L *lua.LState, n int) gfx.Text {
	if text, ok := L.Get(n).(lua.LString); ok {
		h.state.Allocate(glyphBytes * len(text))
		return gfx.Text{String: checkUTF8(L, string(text))}
	}
	t := &h.typesetting
	t.joined, h.tints = t.joined[:0], h.tints[:0]
	if table, ok := L.Get(n).(*lua.LTable); ok {
		for i := 1; i <= table.Len(); i++ {
			value := table.RawGetInt(i)
			if color, ok := value.(*lua.LTable); ok {
				h.tints = append(h.tints, gfx.Tint{Start: len(t.joined), Color: colorIn(L, n, color)})
			} else if !h.joinText(value) {
				L.ArgError(n, fmt.Sprintf("colour or string expected at index %d, got %s", i, value.Type()))
			}
		}
	} else if !h.joinText(L.Get(n)) {
		wrongType(L, n, "string")
	}
	h.state.Allocate(glyphBytes * len(t.joined))
	return gfx.Text{String: checkUTF8(L, unsafe.String(unsafe.SliceData(t.joined), len(t.joined))), Tints: h.tints}
}

// joinText adds to the text that checkText is reading, if value is a string or a number.
func (h *Host) joinText(value lua.LValue) bool {
	t := &h.typesetting
	switch value := value.(type) {
	case lua.LString:
		h.state.Reserve(len(t.joined) + len(value))
		t.joined = append(t.joined, value...)
	case lua.LNumber:
		t.joined = dialect.AppendNumber(t.joined, float64(value))
	default:
		return false
	}
	return true
}

func checkUTF8(L *lua.LState, text string) string {
	if !utf8.ValidString(text) {
		L.RaiseError("UTF-8 decoding error: Invalid UTF-8 (was the file saved in another encoding, or a string cut mid-character?)")
	}
	return text
}
