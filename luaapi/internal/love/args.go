package love

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/dialect/syntax"
)

// toNumber accepts numeric strings too, as Lua's own functions do.
func toNumber(value lua.LValue) (float64, bool) {
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value), true
	case lua.LString:
		return syntax.Number(string(value))
	}
	return 0, false
}

func wrongType(L *lua.LState, n int, want string) {
	got := L.Get(n).Type().String()
	if n > L.GetTop() {
		got = "no value"
	} else if name, ok := L.GetMetaField(L.Get(n), "__name").(lua.LString); ok {
		got = string(name)
	}
	L.ArgError(n, want+" expected, got "+got)
}

func absent(L *lua.LState, n int) bool {
	_, isNil := L.Get(n).(*lua.LNilType)
	return isNil
}

func checkNumber(L *lua.LState, n int) float64 {
	number, ok := toNumber(L.Get(n))
	if !ok {
		wrongType(L, n, "number")
	}
	return number
}

func optNumber(L *lua.LState, n int, otherwise float64) float64 {
	switch value := L.Get(n).(type) {
	case lua.LNumber:
		return float64(value)
	case *lua.LNilType:
		return otherwise
	}
	return checkNumber(L, n)
}

func checkFloat(L *lua.LState, n int) float32 { return float32(checkNumber(L, n)) }
func checkInt(L *lua.LState, n int) int       { return whole(checkNumber(L, n)) }

func optFloat(L *lua.LState, n int, otherwise float32) float32 {
	return float32(optNumber(L, n, float64(otherwise)))
}

func optInt(L *lua.LState, n, otherwise int) int {
	if absent(L, n) {
		return otherwise
	}
	return checkInt(L, n)
}

func checkPoint(L *lua.LState, n int) gfx.Point {
	return gfx.Point{X: checkFloat(L, n), Y: checkFloat(L, n+1)}
}

func optPoint(L *lua.LState, n int) gfx.Point {
	return gfx.Point{X: optFloat(L, n, 0), Y: optFloat(L, n+1, 0)}
}

func checkRect(L *lua.LState, n int) gfx.Rect {
	return gfx.Rect{X: checkFloat(L, n), Y: checkFloat(L, n+1), W: checkFloat(L, n+2), H: checkFloat(L, n+3)}
}

func toString(value lua.LValue) (string, bool) {
	switch value := value.(type) {
	case lua.LString:
		return string(value), true
	case lua.LNumber:
		return dialect.FormatNumber(float64(value)), true
	}
	return "", false
}

func checkString(L *lua.LState, n int) string {
	text, ok := toString(L.Get(n))
	if !ok {
		wrongType(L, n, "string")
	}
	return text
}

// item reads a number from the table that is argument n.
func item(L *lua.LState, n int, table *lua.LTable, i int) float32 {
	number, ok := toNumber(table.RawGetInt(i))
	if !ok {
		L.ArgError(n, fmt.Sprintf("number expected at index %d, got %s", i, table.RawGetInt(i).Type()))
	}
	return float32(number)
}

func optItem(L *lua.LState, n int, table *lua.LTable, i int, otherwise float32) float32 {
	if table.RawGetInt(i) == lua.LNil {
		return otherwise
	}
	return item(L, n, table, i)
}

// spread replaces a table at argument n with its items, for functions that take either.
func spread(L *lua.LState, n int) {
	if table, ok := L.Get(n).(*lua.LTable); ok {
		L.SetTop(n - 1)
		for i := range table.Len() {
			L.Push(table.RawGetInt(i + 1))
		}
	}
}

func numberField(L *lua.LState, table *lua.LTable, name string, otherwise float64) float64 {
	value := table.RawGetString(name)
	if value == lua.LNil {
		return otherwise
	}
	number, ok := toNumber(value)
	if !ok {
		L.RaiseError("%s must be a number, not a %s", name, value.Type())
	}
	return number
}

func stringField(L *lua.LState, table *lua.LTable, name, otherwise string) string {
	value := table.RawGetString(name)
	if value == lua.LNil {
		return otherwise
	}
	text, ok := toString(value)
	if !ok {
		L.RaiseError("%s must be a string, not a %s", name, value.Type())
	}
	return text
}

func boolField(table *lua.LTable, name string, otherwise bool) bool {
	if value := table.RawGetString(name); value != lua.LNil {
		return lua.LVAsBool(value)
	}
	return otherwise
}

// checkKeys refuses a table of settings that has an unknown one.
func checkKeys(L *lua.LState, table *lua.LTable, what string, known ...string) {
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		if !slices.Contains(known, key.String()) {
			L.RaiseError("invalid %s %q%s", what, key.String(), report.Hint(key.String(), known))
		}
	}
}

// enum names the values of one of the engine's types, from zero up.
type enum[T ~uint8] struct {
	what  string
	names []string
}

func (e enum[T]) parse(L *lua.LState, name string) T {
	i := slices.Index(e.names, name)
	if i < 0 {
		L.RaiseError("invalid %s %q%s", e.what, name, report.Hint(name, e.names))
	}
	return T(i)
}

func (e enum[T]) check(L *lua.LState, n int) T { return e.parse(L, checkString(L, n)) }

func (e enum[T]) opt(L *lua.LState, n int, otherwise T) T {
	if absent(L, n) {
		return otherwise
	}
	return e.check(L, n)
}

func (e enum[T]) name(value T) lua.LValue { return lua.LString(e.names[value]) }

// choice is an enum of two values, the second of which is true.
type choice struct{ what, no, yes string }

func (c choice) check(L *lua.LState, n int) bool { return c.parse(L, checkString(L, n)) }

func (c choice) parse(L *lua.LState, name string) bool {
	if name != c.no && name != c.yes {
		L.RaiseError("invalid %s %q%s", c.what, name, report.Hint(name, []string{c.no, c.yes}))
	}
	return name == c.yes
}

func (c choice) opt(L *lua.LState, n int) bool { return !absent(L, n) && c.check(L, n) }

func (c choice) name(value bool) lua.LValue {
	if value {
		return lua.LString(c.yes)
	}
	return lua.LString(c.no)
}
