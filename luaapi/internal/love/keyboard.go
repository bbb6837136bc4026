package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

type keyboard struct{ repeats, textOff bool }

func (h *Host) keyboardModule() functions {
	k := &h.keyboard
	return functions{
		"isDown":            anyKey(h.input.KeyDown),
		"isScancodeDown":    anyKey(h.input.ScancodeDown),
		"setKeyRepeat":      func(L *lua.LState) int { k.repeats = L.CheckBool(1); return 0 },
		"hasKeyRepeat":      func(L *lua.LState) int { return pushBool(L, k.repeats) },
		"setTextInput":      func(L *lua.LState) int { k.textOff = !L.CheckBool(1); return 0 },
		"hasTextInput":      func(L *lua.LState) int { return pushBool(L, !k.textOff) },
		"hasScreenKeyboard": constant(lua.LFalse),
	}
}

// anyKey makes a function that tests several keys, given one by one or in a table.
func anyKey(isDown func(string) bool) lua.LGFunction {
	return func(L *lua.LState) int {
		spread(L, 1)
		down := false
		for n := 1; n <= L.GetTop(); n++ {
			name := checkString(L, n)
			must(L, input.CheckKey(name))
			down = down || isDown(name)
		}
		return pushBool(L, down)
	}
}
