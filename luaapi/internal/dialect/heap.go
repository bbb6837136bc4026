package dialect

import (
	"iter"
	"maps"

	lua "github.com/yuin/gopher-lua"
)

// NewTable is L.CreateTable, which leaves out the room for the order of the keys, and so grows that again and again.
func NewTable(L *lua.LState, items, keys int) *lua.LTable {
	table := L.CreateTable(items, keys)
	if keys > 0 {
		raw(table).keys, raw(table).k2i = make([]lua.LValue, 0, keys), make(map[lua.LValue]int, keys)
	}
	return table
}

// Items returns a table's values from index 1 to its length, with lua.LNil in any holes. It is not a copy.
func Items(table *lua.LTable) []lua.LValue { return raw(table).array[:table.Len()] }

// Fields yields the rest of a table, in the order of next.
func Fields(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		for _, key := range raw(table).keys {
			if value := table.RawGetH(key); value != lua.LNil && !yield(key, value) {
				return
			}
		}
	}
}

// CountFields returns how many entries Fields would yield.
func CountFields(table *lua.LTable) int { return len(raw(table).strdict) + len(raw(table).dict) }

// Set is table.RawSet, which would allocate for each write to a name.
func Set(table *lua.LTable, key, value lua.LValue) {
	if name, ok := key.(lua.LString); ok && raw(table).strdict != nil && !isNil(value) {
		raw(table).setField(string(name), key, value)
	} else {
		table.RawSet(key, value)
	}
}

// SetItems replaces what Items returns, and keeps the slice.
func SetItems(table *lua.LTable, items []lua.LValue) { raw(table).array = items }

// Reachable yields each table, function, userdata and coroutine that Lua can reach, or that the roots lead to.
func (s *State) Reachable(roots ...lua.LValue) iter.Seq[lua.LValue] {
	return maps.Keys(s.reach(roots...))
}

func (s *State) reach(roots ...lua.LValue) reach {
	live := reach{}
	live.visit(appendThreads(append(roots, s.L.G.Global, s.L.G.Registry, s.L.Env, s.modules.table), s.current))
	return live
}

// reach is a set of Lua values. A visit goes no further at one that is present, even as false.
type reach map[lua.LValue]bool

// visit adds the values, and all that they lead to.
func (r reach) visit(pending []lua.LValue) {
	for len(pending) > 0 {
		value := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch value.(type) {
		case *lua.LTable, *lua.LFunction, *lua.LUserData, *lua.LState:
			if _, seen := r[value]; !seen {
				r[value] = true
				pending = appendHeld(pending, value)
			}
		}
	}
}

// appendHeld appends the values that holder refers to.
func appendHeld(values []lua.LValue, holder lua.LValue) []lua.LValue {
	switch holder := holder.(type) {
	case *lua.LTable:
		values = append(append(values, holder.Metatable), Items(holder)...)
		for key, value := range Fields(holder) {
			values = append(values, key, value)
		}
	case *lua.LFunction:
		if holder.Env != nil {
			values = append(values, holder.Env)
		}
		for _, upvalue := range holder.Upvalues {
			if upvalue != nil {
				values = append(values, upvalue.Value())
			}
		}
	case *lua.LUserData:
		values = append(values, holder.Metatable)
	case *lua.LState:
		if co, ok := holder.Context().(*coroutine); ok {
			values = co.appendHeld(values)
		}
	}
	return values
}

func (co *coroutine) appendHeld(values []lua.LValue) []lua.LValue {
	return appendThreads(append(append(values, co.body), co.values...), co.top)
}

// appendThreads appends the stacks of t and its callers.
func appendThreads(values []lua.LValue, t *thread) []lua.LValue {
	for ; t != nil; t = t.parent {
		values = append(values, t.handler)
		for _, value := range stackOf(t.L) {
			if value != nil {
				values = append(values, value)
			}
		}
	}
	return values
}
