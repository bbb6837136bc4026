package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

type quad struct {
	gfx.Quad
	viewport  [4]float64 // as given, since a game may compare them with its own numbers
	reference [2]float64
	layer     int // means something only to an array texture
	handle    any
}

func (*quad) types() []string { return []string{"Quad"} }

func (*quad) methods(*Host) functions {
	return functions{
		"getViewport":          func(L *lua.LState) int { return pushNumbers(L, checkQuad(L, 1).viewport[:]...) },
		"setViewport":          quadSetViewport,
		"getTextureDimensions": func(L *lua.LState) int { return pushNumbers(L, checkQuad(L, 1).reference[:]...) },
		"getLayer":             func(L *lua.LState) int { return pushNumbers(L, checkQuad(L, 1).layer) },
		"setLayer":             func(L *lua.LState) int { checkQuad(L, 1).layer = checkInt(L, 2); return 0 },
	}
}

func checkQuad(L *lua.LState, n int) *quad { return checkObject[*quad](L, n, "Quad") }

// graphicsNewQuad implements newQuad(x, y, width, height, [layer,] texture or its width and height).
func (h *Host) graphicsNewQuad(L *lua.LState) int {
	q, n := &quad{layer: 1}, 5
	q.readViewport(L, 1)
	if L.Get(5).Type() != lua.LTUserData && (L.Get(6).Type() == lua.LTUserData || !absent(L, 7)) {
		q.layer, n = checkInt(L, 5), 6
	}
	if t, ok := toObject[textured](L, L.Get(n)); ok {
		width, height := t.texture().Size()
		q.setReference(float64(width), float64(height))
	} else {
		q.setReference(checkNumber(L, n), checkNumber(L, n+1))
	}
	return push(L, h.rewrap(&q.handle, q))
}

func (q *quad) readViewport(L *lua.LState, n int) {
	x, y, width, height := checkNumber(L, n), checkNumber(L, n+1), checkNumber(L, n+2), checkNumber(L, n+3)
	q.viewport, q.Rect = [4]float64{x, y, width, height}, gfx.Rect{X: float32(x), Y: float32(y), W: float32(width), H: float32(height)}
}

func (q *quad) setReference(width, height float64) {
	q.reference, q.Reference = [2]float64{width, height}, gfx.Point{X: float32(width), Y: float32(height)}
}

func quadSetViewport(L *lua.LState) int {
	q := checkQuad(L, 1)
	q.readViewport(L, 2)
	if !absent(L, 6) {
		q.setReference(checkNumber(L, 6), checkNumber(L, 7))
	}
	return 0
}
