package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// drawable is what love.graphics.draw takes, besides a texture.
type drawable interface {
	draw(h *Host, L *lua.LState, placement gfx.Matrix)
}
