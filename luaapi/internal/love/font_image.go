package love

import (
	lua "github.com/yuin/gopher-lua"
)

// graphicsNewImageFont implements newImageFont(file or ImageData, glyphs, extra spacing).
func (h *Host) graphicsNewImageFont(L *lua.LState) int {
	sheet := h.checkPixels(L, 1)
	glyphs, spacing := checkUTF8(L, checkString(L, 2)), optInt(L, 3, 0)
	h.state.Allocate(len(sheet.Pix))
	return h.pushFont(L, h.gfx.NewImageFont(sheet.NRGBA(), glyphs, spacing))
}
