package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// textObject is LÖVE's Text.
type textObject struct{ *gfx.Block }

func (textObject) types() []string { return []string{"Text", "Drawable"} }

func (textObject) methods(h *Host) functions {
	return functions{
		"set":           func(L *lua.LState) int { h.setText(L, checkBlock(L), h.checkText(L, 2)); return 0 },
		"setf":          func(L *lua.LState) int { h.setText(L, checkBlock(L), h.checkWrappedText(L)); return 0 },
		"add":           func(L *lua.LState) int { return h.addText(L, checkBlock(L), h.checkText(L, 2), 3) },
		"addf":          func(L *lua.LState) int { return h.addText(L, checkBlock(L), h.checkWrappedText(L), 5) },
		"clear":         func(L *lua.LState) int { checkBlock(L).Clear(); return 0 },
		"getFont":       func(L *lua.LState) int { return h.pushFont(L, checkBlock(L).Font()) },
		"setFont":       h.textSetFont,
		"getWidth":      func(L *lua.LState) int { return pushNumbers(L, pieceSize(L).X) },
		"getHeight":     func(L *lua.LState) int { return pushNumbers(L, pieceSize(L).Y) },
		"getDimensions": func(L *lua.LState) int { size := pieceSize(L); return pushNumbers(L, size.X, size.Y) },
	}
}

func (t textObject) draw(h *Host, _ *lua.LState, placement gfx.Matrix) {
	h.state.Spend(t.Len() + t.Bytes())
	h.gfx.DrawBlock(t.Block, placement)
}

func checkBlock(L *lua.LState) *gfx.Block { return checkObject[textObject](L, 1, "Text").Block }

func (h *Host) graphicsNewText(L *lua.LState) int {
	block := gfx.NewBlock(checkFont(L, 1))
	if !absent(L, 2) {
		h.setText(L, block, h.checkText(L, 2))
	}
	return push(L, h.wrap(textObject{block}))
}

// checkWrappedText reads a method's text, limit and alignment.
func (h *Host) checkWrappedText(L *lua.LState) gfx.Text {
	text := h.checkText(L, 2)
	text.Wrapped, text.Limit, text.Align = true, checkFloat(L, 3), alignModes.check(L, 4)
	return text
}

func (h *Host) setText(L *lua.LState, block *gfx.Block, text gfx.Text) {
	block.Clear()
	if text.String != "" {
		must(L, h.gfx.AddText(block, text, gfx.Identity))
	}
}

// addText places text by the arguments from n on, and returns its index.
func (h *Host) addText(L *lua.LState, block *gfx.Block, text gfx.Text, n int) int {
	must(L, h.gfx.AddText(block, text, checkPlacement(L, n)))
	return pushNumbers(L, block.Len())
}

func (h *Host) textSetFont(L *lua.LState) int {
	block := checkBlock(L)
	h.state.Allocate(glyphBytes * (block.Len() + block.Bytes()))
	must(L, h.gfx.SetBlockFont(block, checkFont(L, 2)))
	return 0
}

// pieceSize measures what was added at an index, or else last.
func pieceSize(L *lua.LState) gfx.Point {
	block, index := checkBlock(L), optInt(L, 2, 0)
	if index < 1 {
		index = block.Len()
	}
	return block.Size(index - 1)
}
