package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

var (
	comparisons = enum[gfx.Comparison]{"compare mode", []string{
		"always", "never", "equal", "notequal", "less", "gequal", "greater", "lequal",
	}}
	stencilActions = enum[gfx.StencilAction]{"stencil draw action", []string{
		"replace", "increment", "decrement", "incrementwrap", "decrementwrap", "invert",
	}}
)

// graphicsStencil implements stencil(draw, action, value, keep), where keep may be a value to clear to.
func (h *Host) graphicsStencil(L *lua.LState) int {
	draw, action, value := L.CheckFunction(1), stencilActions.opt(L, 2, gfx.StencilReplace), optInt(L, 3, 1)
	if start, isNumber := L.Get(4).(lua.LNumber); isNumber {
		h.gfx.ClearStencil(whole(float64(start)))
	} else if !L.OptBool(4, false) {
		h.gfx.ClearStencil(0)
	}
	must(L, h.gfx.Mark(action, value, func() {
		L.Push(draw)
		L.Call(0, 0)
	}))
	return 0
}

func (h *Host) graphicsSetStencilTest(L *lua.LState) int {
	var test gfx.StencilTest
	if !absent(L, 1) {
		test = gfx.StencilTest{Comparison: comparisons.check(L, 1), Value: int32(checkInt(L, 2))}
	}
	h.gfx.Test = test
	return 0
}

func (h *Host) graphicsGetStencilTest(L *lua.LState) int {
	return push(L, comparisons.name(h.gfx.Test.Comparison), lua.LNumber(h.gfx.Test.Value))
}
