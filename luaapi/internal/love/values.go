package love

import (
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

type (
	functions map[string]lua.LGFunction
	fields    map[string]lua.LValue
)

// register adds functions in sorted order, so that pairs goes the same way on every run.
func (h *Host) register(table *lua.LTable, groups ...functions) *lua.LTable {
	for _, group := range groups {
		for _, name := range slices.Sorted(maps.Keys(group)) {
			table.RawSetString(name, h.state.L.NewFunction(group[name]))
		}
	}
	return table
}

func merged(groups ...functions) functions {
	all := functions{}
	for _, group := range groups {
		maps.Copy(all, group)
	}
	return all
}

func record(L *lua.LState, content fields) *lua.LTable {
	table := L.CreateTable(0, len(content))
	for _, name := range slices.Sorted(maps.Keys(content)) {
		table.RawSetString(name, content[name])
	}
	return table
}

func list(L *lua.LState, items []string) *lua.LTable {
	table := L.CreateTable(len(items), 0)
	for _, item := range items {
		table.Append(lua.LString(item))
	}
	return table
}

func push(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}

func pushNumbers[N int | uint32 | float32 | float64](L *lua.LState, numbers ...N) int {
	for _, n := range numbers {
		L.Push(lua.LNumber(n))
	}
	return len(numbers)
}

func pushBool(L *lua.LState, b bool) int     { return push(L, lua.LBool(b)) }
func pushString(L *lua.LState, s string) int { return push(L, lua.LString(s)) }

// constant makes a function that always gives the same answer.
func constant(values ...lua.LValue) lua.LGFunction {
	return func(L *lua.LState) int { return push(L, values...) }
}

// must raises err as a Lua error.
func must(L *lua.LState, err error) {
	if err != nil {
		dialect.Raise(L, err)
	}
}

// whole truncates as C does, but gives the same on every machine for numbers that are too large.
func whole(n float64) int {
	if math.IsNaN(n) {
		return 0
	}
	return int(min(max(n, -math.MaxInt32), math.MaxInt32))
}
