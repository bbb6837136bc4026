package rules

import (
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/luadata"
)

// These read tables that a schema has checked, frozen or not. A nil table is empty.

func field(table *lua.LTable, name string) lua.LValue {
	if table == nil {
		return lua.LNil
	}
	if value := table.RawGetString(name); value != lua.LNil {
		return value
	}
	if hidden := luadata.Hidden(table); hidden != nil {
		return hidden.RawGetString(name)
	}
	return lua.LNil
}

func text(table *lua.LTable, name string) string {
	value, _ := field(table, name).(lua.LString)
	return string(value)
}

func number(table *lua.LTable, name string, fallback float64) float64 {
	if value, ok := field(table, name).(lua.LNumber); ok {
		return float64(value)
	}
	return fallback
}

func flag(table *lua.LTable, name string) bool { return lua.LVAsBool(field(table, name)) }

func function(table *lua.LTable, name string) *lua.LFunction {
	value, _ := field(table, name).(*lua.LFunction)
	return value
}

func subtable(table *lua.LTable, name string) *lua.LTable {
	value, _ := field(table, name).(*lua.LTable)
	return value
}

// items yields a list's positions and values. Anything but a table is empty.
func items(list lua.LValue) iter.Seq2[int, lua.LValue] {
	return func(yield func(int, lua.LValue) bool) {
		table, _ := list.(*lua.LTable)
		for i := 1; table != nil && i <= table.Len(); i++ {
			if !yield(i, table.RawGetInt(i)) {
				return
			}
		}
	}
}

// texts returns a list of strings, or a lone string as a list.
func texts(value lua.LValue) []string {
	if one, ok := value.(lua.LString); ok {
		return []string{string(one)}
	}
	var all []string
	for _, item := range items(value) {
		all = append(all, item.String())
	}
	return all
}

// names returns a table's string keys, in order.
func names(table *lua.LTable) []string {
	var keys []string
	for key := range luadata.Entries(table) {
		if name, ok := key.(lua.LString); ok {
			keys = append(keys, string(name))
		}
	}
	slices.Sort(keys)
	return keys
}

// valueAt follows a path of names and positions.
func valueAt(table *lua.LTable, path []any) (value lua.LValue) {
	value = table
	for _, key := range path {
		within, isTable := value.(*lua.LTable)
		if !isTable {
			return lua.LNil
		}
		if position, isPosition := key.(int); isPosition {
			value = within.RawGetInt(position)
		} else {
			value = field(within, key.(string))
		}
	}
	return value
}
