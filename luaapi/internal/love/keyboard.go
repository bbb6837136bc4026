package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

type keyboard struct{ repeats, textOff bool }

func (h *Host) keyboardModule() functions {
	k, layout := &h.keyboard, input.USKeyAt
	if h.options.Desktop != nil {
		layout = h.options.Desktop.KeyAt
	}
	return functions{
		"isDown":             anyKey(input.CheckKey, h.input.KeyDown),
		"isScancodeDown":     anyKey(input.CheckScancode, h.input.ScancodeDown),
		"getKeyFromScancode": func(L *lua.LState) int { return pushString(L, layout(checkKeyName(L, 1, input.CheckScancode))) },
		"getScancodeFromKey": func(L *lua.LState) int {
			return pushString(L, input.ScancodeOf(checkKeyName(L, 1, input.CheckKey), layout))
		},
		"setKeyRepeat":      func(L *lua.LState) int { k.repeats = L.CheckBool(1); return 0 },
		"hasKeyRepeat":      func(L *lua.LState) int { return pushBool(L, k.repeats) },
		"setTextInput":      k.setTextInput,
		"hasTextInput":      func(L *lua.LState) int { return pushBool(L, !k.textOff) },
		"hasScreenKeyboard": constant(lua.LFalse),
	}
}

func (k *keyboard) setTextInput(L *lua.LState) int {
	on := L.CheckBool(1)
	if L.GetTop() > 1 {
		checkRect(L, 2) // what a screen keyboard should not cover
	}
	k.textOff = !on
	return 0
}

func checkKeyName(L *lua.LState, n int, valid func(string) error) string {
	name := checkString(L, n)
	must(L, valid(name))
	return name
}

// anyKey makes a function that tests several keys, given one by one or in a table.
func anyKey(valid func(string) error, isDown func(string) bool) lua.LGFunction {
	return func(L *lua.LState) int {
		spread(L, 1)
		down := false
		for n := 1; n <= L.GetTop(); n++ {
			down = isDown(checkKeyName(L, n, valid)) || down
		}
		return pushBool(L, down)
	}
}
