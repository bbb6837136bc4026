package luadata

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
)

// Nesting records which inner table each table held under each key, at one moment.
type Nesting map[nest]*lua.LTable

type nest struct {
	outer *lua.LTable
	key   lua.LValue
}

// Record adds the tables inside one that has been read as plain data, and so is finite. It may be nil.
func (n Nesting) Record(table *lua.LTable) {
	for key, value := range Entries(table) {
		if inner, ok := value.(*lua.LTable); ok && inner.Metatable == lua.LNil {
			n[nest{table, key}] = inner
			n.Record(inner)
		}
	}
}

// Overwrite makes table equal to from again. It refills the inner tables that were recorded, which
// Lua may hold, and replaces any others, which may belong to someone else.
func (w Writer) Overwrite(table *lua.LTable, from *plain.Table, before Nesting) {
	before.overwrite(table, w.WriteTable(from))
}

func (n Nesting) overwrite(table, fresh *lua.LTable) {
	var stale []lua.LValue
	table.ForEach(func(key, _ lua.LValue) {
		if fresh.RawGet(key) == lua.LNil {
			stale = append(stale, key)
		}
	})
	for _, key := range stale {
		table.RawSet(key, lua.LNil)
	}
	for key, value := range Entries(fresh) {
		held := n[nest{table, key}]
		if inner, isTable := value.(*lua.LTable); isTable && held != nil && held.Metatable == lua.LNil {
			n.overwrite(held, inner)
			value = held
		}
		table.RawSet(key, value)
	}
}
