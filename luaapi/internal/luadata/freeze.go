package luadata

import (
	"iter"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/dialect"
)

// A frozen table keeps its list in place, so that #, ipairs and unpack work at full speed. Its
// other entries move behind its metatable, so that writing to one reaches __newindex.
const (
	hiddenKey     = "__index"
	frozenMarkKey = "__metatable"
	frozenMark    = lua.LString("read-only")
)

// Freeze makes a table read-only, with the plain tables inside it. Writing to one calls onWrite
// with the table, key and value. Replacing an item of a list is the one write that gets through.
// A table that has a metatable, or is one, is left alone.
func Freeze(L *lua.LState, table *lua.LTable, onWrite *lua.LFunction) {
	for pending := []*lua.LTable{table}; len(pending) > 0; {
		table, pending = pending[len(pending)-1], pending[:len(pending)-1]
		if table.Metatable != lua.LNil || isMetatable(table) {
			continue
		}
		for _, value := range Entries(table) {
			if inner, ok := value.(*lua.LTable); ok {
				pending = append(pending, inner)
			}
		}
		FreezeTop(L, table, onWrite)
	}
}

// FreezeTop is Freeze for the table alone.
func FreezeTop(L *lua.LState, table *lua.LTable, onWrite *lua.LFunction) {
	hidden := new(*table) // takes over the storage, which is far cheaper than filling a new table
	*table = *L.CreateTable(hidden.Len(), 0)
	var numbered []lua.LValue
	for key, value := range Entries(hidden) {
		if key.Type() == lua.LTNumber {
			numbered = append(numbered, key)
			table.RawSet(key, value)
		}
	}
	for _, key := range numbered {
		hidden.RawSet(key, lua.LNil)
	}
	hidden.Metatable = lua.LNil
	hide(L, table, hidden, onWrite)
}

func hide(L *lua.LState, table, hidden *lua.LTable, onWrite *lua.LFunction) {
	meta := dialect.NewTable(L, 0, 3)
	dialect.Set(meta, lua.LString(hiddenKey), hidden)
	dialect.Set(meta, lua.LString("__newindex"), onWrite)
	dialect.Set(meta, lua.LString(frozenMarkKey), frozenMark)
	table.Metatable = meta
}

func isMetatable(table *lua.LTable) bool {
	for key := range Entries(table) {
		if name, _ := key.(lua.LString); strings.HasPrefix(string(name), "__") {
			return true
		}
	}
	return false
}

// IsFrozen reports whether a table has been frozen.
func IsFrozen(table *lua.LTable) bool { return Hidden(table) != nil }

// Hidden returns the table that holds a frozen table's named entries, or nil if it is not frozen.
func Hidden(table *lua.LTable) *lua.LTable {
	meta, ok := table.Metatable.(*lua.LTable)
	if !ok || meta.RawGetString(frozenMarkKey) != frozenMark {
		return nil
	}
	hidden, ok := meta.RawGetString(hiddenKey).(*lua.LTable)
	if !ok || hidden.Metatable != lua.LNil { // a mod's imitation, which might lead round in a ring
		return nil
	}
	return hidden
}

// Get is RawGet that sees into a frozen table.
func Get(table *lua.LTable, key lua.LValue) lua.LValue {
	if hidden := Hidden(table); hidden != nil && key.Type() != lua.LTNumber {
		return hidden.RawGet(key)
	}
	return table.RawGet(key)
}

// Entries yields a table's entries, frozen or not: its list, and then the rest in the order that
// they were first set. The table must not gain keys meanwhile. A nil table has none.
func Entries(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		for part := table; part != nil; part = Hidden(part) {
			for i := range dialect.Items(part) {
				if value := part.RawGetInt(i + 1); value != lua.LNil && !yield(dialect.Integer(i+1), value) {
					return
				}
			}
			for key, value := range dialect.Fields(part) {
				if !yield(key, value) {
					return
				}
			}
		}
	}
}

// Copy returns a deep copy that is not frozen. Tables with their own metatable are shared.
func Copy(L *lua.LState, value lua.LValue) lua.LValue {
	return deepCopy(L, value, map[*lua.LTable]*lua.LTable{})
}

func deepCopy(L *lua.LState, value lua.LValue, copies map[*lua.LTable]*lua.LTable) lua.LValue {
	table, ok := value.(*lua.LTable)
	if !ok || table.Metatable != lua.LNil && !IsFrozen(table) {
		return value
	}
	if copies[table] == nil {
		made := L.CreateTable(table.Len(), 4)
		copies[table] = made
		for key, inner := range Entries(table) {
			dialect.Set(made, key, deepCopy(L, inner, copies))
		}
	}
	return copies[table]
}

// WriteFrozen is WriteTable and then Freeze, without making each table twice.
func (w Writer) WriteFrozen(from *plain.Table, onWrite *lua.LFunction) *lua.LTable {
	table, hidden := w.L.CreateTable(len(from.Items()), 0), dialect.NewTable(w.L, 0, len(from.Fields()))
	for i, item := range from.Items() {
		table.RawSetInt(i+1, w.writeFrozenValue(item, onWrite))
	}
	for _, field := range from.Fields() {
		part := table
		if _, named := field.Key.(string); named {
			part = hidden
		}
		dialect.Set(part, w.Write(field.Key), w.writeFrozenValue(field.Value, onWrite))
	}
	hide(w.L, table, hidden, onWrite)
	return table
}

func (w Writer) writeFrozenValue(value plain.Value, onWrite *lua.LFunction) lua.LValue {
	if inner, ok := value.(*plain.Table); ok {
		return w.WriteFrozen(inner, onWrite)
	}
	return w.Write(value)
}
