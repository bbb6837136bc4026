package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

type quad struct{ gfx.Quad }

func (*quad) types() []string { return []string{"Quad"} }

func (*quad) methods(*Host) functions {
	return functions{
		"getViewport":          quadGetViewport,
		"setViewport":          quadSetViewport,
		"getTextureDimensions": func(L *lua.LState) int { return pushPoint(L, checkQuad(L, 1).Reference) },
	}
}

func checkQuad(L *lua.LState, n int) *quad { return checkObject[*quad](L, n, "Quad") }

func (h *Host) graphicsNewQuad(L *lua.LState) int {
	q := &quad{gfx.Quad{Rect: checkRect(L, 1)}}
	if t, ok := toObject[textured](L, L.Get(5)); ok {
		q.Reference = t.texture().Whole().Reference
	} else {
		q.Reference = checkPoint(L, 5)
	}
	return push(L, h.wrap(q))
}

func quadGetViewport(L *lua.LState) int {
	q := checkQuad(L, 1)
	return pushNumbers(L, q.X, q.Y, q.W, q.H)
}

func quadSetViewport(L *lua.LState) int {
	q := checkQuad(L, 1)
	q.Rect = checkRect(L, 2)
	if !absent(L, 6) {
		q.Reference = checkPoint(L, 6)
	}
	return 0
}
