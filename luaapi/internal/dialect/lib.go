package dialect

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

type functions map[string]lua.LGFunction

func (s *State) openLibraries() {
	s.modules.loaded = s.L.CreateTable(0, 16)
	s.L.G.Registry.RawSetString("_LOADED", s.modules.loaded)
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath} {
		open(s.L)
	}
	s.L.SetTop(0)
	s.openBase()
	s.openPackage()
	s.openCoroutine()
}

// library makes a global table of functions, which require finds too.
func (s *State) library(name string, fns functions) *lua.LTable {
	table := s.L.CreateTable(0, len(fns))
	s.define(table, fns)
	s.L.G.Global.RawSetString(name, table)
	s.modules.loaded.RawSetString(name, table)
	return table
}

// define goes in order of name, because pairs follows the order of insertion.
func (s *State) define(table *lua.LTable, fns functions) {
	for _, name := range slices.Sorted(maps.Keys(fns)) {
		table.RawSetString(name, s.L.NewFunction(fns[name]))
	}
}

// call1 calls fn on L's own stack, unprotected, for its first result.
func call1(L *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	L.Push(fn)
	L.Call(push(L, args...), 1)
	result := L.Get(-1)
	L.Pop(1)
	return result
}

func checkString(L *lua.LState, n int) string {
	text, ok := asString(L.Get(n))
	if !ok {
		L.TypeError(n, lua.LTString)
	}
	return text
}
