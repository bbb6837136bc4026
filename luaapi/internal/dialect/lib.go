package dialect

import (
	"maps"
	"math"
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/syntax"
)

type functions map[string]lua.LGFunction

// openLibraries gives a state only the functions that are named in the lib_*.go files.
func (s *State) openLibraries() {
	s.modules.loaded = s.L.CreateTable(0, 16)
	s.L.G.Registry.RawSetString("_LOADED", s.modules.loaded)
	s.openBase()
	s.openPackage()
	s.openCoroutine()
	s.openString()
	s.openTable()
	s.openMath()
	s.openBit()
	s.openUTF8()
	s.openDebug()
	s.library("os", timeFunctions())
	s.openSandbox()
}

// library makes a global table of functions, which require finds too.
func (s *State) library(name string, sets ...functions) *lua.LTable {
	table := s.L.CreateTable(0, 16)
	s.define(table, sets...)
	s.L.G.Global.RawSetString(name, table)
	s.modules.loaded.RawSetString(name, table)
	return table
}

// preload offers a library to require alone.
func (s *State) preload(name string, open lua.LGFunction) {
	s.modules.table.RawGetString("preload").(*lua.LTable).RawSetString(name, s.L.NewFunction(open))
}

// define goes in order of name, because pairs follows the order of insertion.
func (s *State) define(table *lua.LTable, sets ...functions) {
	for _, set := range sets {
		for _, name := range slices.Sorted(maps.Keys(set)) {
			table.RawSetString(name, s.L.NewFunction(set[name]))
		}
	}
}

// stock holds gopher-lua's own libraries. It is only read, and no Lua runs in it.
var stock = sync.OnceValue(func() *lua.LTable {
	L := lua.NewState(threadOptions)
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenDebug} {
		open(L)
	}
	return L.G.Global
})

func stockFunction(library, name string) *lua.LFunction {
	return stock().RawGetString(library).(*lua.LTable).RawGetString(name).(*lua.LFunction)
}

// borrow returns functions of gopher-lua's that serve as they are.
func borrow(library string, names ...string) functions {
	set := make(functions, len(names))
	for _, name := range names {
		set[name] = stockFunction(library, name).GFunction
	}
	return set
}

// call1 calls fn on L's own stack, unprotected, for its first result.
func call1(L *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	L.Push(fn)
	L.Call(push(L, args...), 1)
	result := L.Get(-1)
	L.Pop(1)
	return result
}

// typeError is LState.TypeError, but tells a missing argument from a nil one.
func typeError(L *lua.LState, n int, wanted lua.LValueType) {
	if n > L.GetTop() {
		L.ArgError(n, wanted.String()+" expected, got no value")
	}
	L.TypeError(n, wanted)
}

// The check and opt functions read arguments as Lua does, where numbers and strings stand for each other.

func checkString(L *lua.LState, n int) string {
	text, ok := asString(L.Get(n))
	if !ok {
		typeError(L, n, lua.LTString)
	}
	return text
}

func optString(L *lua.LState, n int, otherwise string) string {
	if L.Get(n) == lua.LNil {
		return otherwise
	}
	return checkString(L, n)
}

func checkTable(L *lua.LState, n int) *lua.LTable {
	table, ok := L.Get(n).(*lua.LTable)
	if !ok {
		typeError(L, n, lua.LTTable)
	}
	return table
}

func checkNumber(L *lua.LState, n int) float64 {
	number, ok := asNumber(L.Get(n))
	if !ok {
		typeError(L, n, lua.LTNumber)
	}
	return number
}

// checkInt clamps, so that sums of its results cannot overflow and every platform agrees.
func checkInt(L *lua.LState, n int) int {
	const limit = math.MaxInt32 / 2
	number := checkNumber(L, n)
	if math.IsNaN(number) {
		return 0
	}
	return int(max(-limit, min(limit, number)))
}

func optInt(L *lua.LState, n, otherwise int) int {
	if L.Get(n) == lua.LNil {
		return otherwise
	}
	return checkInt(L, n)
}

func asNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		return syntax.Number(string(v))
	}
	return 0, false
}
