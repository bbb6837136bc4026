package luaapi

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
)

// openSpelling is the module hotdeck.spelling, which words Lua's hints as the host's are worded.
func openSpelling(L *lua.LState) int {
	L.Push(L.SetFuncs(L.NewTable(), map[string]lua.LGFunction{"hint": spellingHint}))
	return 1
}

// spellingHint implements hint(word, known), where known is a list of names or a table keyed by them.
func spellingHint(L *lua.LState) int {
	word := L.CheckAny(1).String()
	var known []string
	L.CheckTable(2).ForEach(func(key, value lua.LValue) {
		if name, ok := key.(lua.LString); ok {
			known = append(known, string(name))
		} else if name, ok := value.(lua.LString); ok {
			known = append(known, string(name))
		}
	})
	L.Push(lua.LString(report.Hint(word, known)))
	return 1
}
