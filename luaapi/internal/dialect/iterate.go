package dialect

import lua "github.com/yuin/gopher-lua"

// plainStep is what ipairs gives for a table in which t[i] is a raw read. Compiled loops know it
// when they see it, and index the table themselves.
var plainStep = &lua.LFunction{IsG: true, GFunction: ipairsStep}

// newIpairs returns ipairs for one state.
func newIpairs(L *lua.LState) lua.LGFunction {
	rawStep := L.NewFunction(ipairsStep)
	return func(L *lua.LState) int {
		table := L.CheckTable(1)
		if inheritsItems(table) {
			return push(L, rawStep, table, lua.LNumber(0))
		}
		return push(L, plainStep, table, lua.LNumber(0))
	}
}

// inheritsItems reports whether __index might answer for a missing item.
func inheritsItems(table *lua.LTable) bool {
	metatable, ok := table.Metatable.(*lua.LTable)
	if !ok {
		return false
	}
	index := metatable.RawGetString("__index")
	class, isTable := index.(*lua.LTable)
	return index != lua.LNil && (!isTable || class.Len() > 0 || class.Metatable != lua.LNil)
}

func ipairsStep(L *lua.LState) int {
	i := L.CheckInt(2) + 1
	value := L.CheckTable(1).RawGet(lua.LNumber(i))
	if value == lua.LNil {
		return 0
	}
	return push(L, Integer(i), value)
}
