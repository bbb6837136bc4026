package love

import (
	lua "github.com/yuin/gopher-lua"
)

// drawRange is the part of a Mesh or a SpriteBatch that is drawn, from 1. The zero value is all of it.
type drawRange struct{ start, count int }

// within applies the range to so many items, counted from 0. One that starts too late still has the last.
func (r drawRange) within(items int) (first, count int) {
	if r.count == 0 || items == 0 {
		return 0, items
	}
	first = min(r.start, items) - 1
	return first, min(r.count, items-first)
}

func (r drawRange) push(L *lua.LState) int {
	if r.count == 0 {
		return 0
	}
	return pushNumbers(L, r.start, r.count)
}

func optDrawRange(L *lua.LState, n int) drawRange {
	if absent(L, n) {
		return drawRange{}
	}
	r := drawRange{checkInt(L, n), checkInt(L, n+1)}
	if r.start < 1 || r.count < 1 {
		L.RaiseError("invalid draw range %d, %d; the start and the count must be at least 1", r.start, r.count)
	}
	return r
}
