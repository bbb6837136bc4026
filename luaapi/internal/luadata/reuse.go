package luadata

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/dialect"
)

// A gopher-lua table costs several allocations for each named key, and an action changes few of a
// state's keys. These carry only the difference.

// Reread is ReadTable for a table that was written from previous. It shares what has not changed
// with previous, and returns that itself if nothing has.
func (r Reader) Reread(name string, table *lua.LTable, previous *plain.Table) (*plain.Table, error) {
	if now, ok := r.reread(table, previous, 0); ok {
		return now, nil
	}
	return r.ReadTable(name, table)
}

// reread gives up on anything unusual, and leaves that to Read and its errors.
func (r Reader) reread(table *lua.LTable, previous *plain.Table, depth int) (*plain.Table, bool) {
	items, fields := previous.Items(), previous.Fields()
	if table.Metatable != lua.LNil || table.Len() != len(items) || dialect.CountFields(table) != len(fields) {
		return nil, false
	}
	changed := false
	update := func(old plain.Value, value lua.LValue) (plain.Value, bool) {
		if same(old, value) {
			return old, true
		}
		now, ok := r.rereadValue(old, value, depth)
		if ok && now != old && !changed {
			changed, items, fields = true, slices.Clone(items), slices.Clone(fields)
		}
		return now, ok
	}
	for i := range items {
		now, ok := update(items[i], table.RawGetInt(i+1))
		if !ok {
			return nil, false
		} else if changed {
			items[i] = now
		}
	}
	for i := range fields {
		name, _ := fields[i].Key.(string)
		now, ok := update(fields[i].Value, table.RawGetString(name))
		if !ok || name == "" {
			return nil, false
		} else if changed {
			fields[i].Value = now
		}
	}
	if !changed {
		return previous, true
	}
	return plain.New(items, fields), true
}

func (r Reader) rereadValue(old plain.Value, value lua.LValue, depth int) (plain.Value, bool) {
	if oldTable, wasTable := old.(*plain.Table); wasTable && value.Type() == lua.LTTable {
		if now, ok := r.reread(value.(*lua.LTable), oldTable, depth+1); ok {
			return now, true
		}
	}
	now, bad := r.read(value, depth+1)
	return now, bad == nil && now != nil
}

// same reports whether a Lua value is a plain one that is not a table.
func same(old plain.Value, value lua.LValue) bool {
	switch old := old.(type) {
	case float64:
		n, ok := value.(lua.LNumber)
		return ok && float64(n) == old
	case string:
		text, ok := value.(lua.LString)
		return ok && string(text) == old
	case bool:
		return value == lua.LBool(old)
	}
	return false
}

// Rewrite is WriteTable that reuses a table whose top level holds previous.
// The tables inside it are made anew, since Lua may have shared them.
func (w Writer) Rewrite(table *lua.LTable, previous, from *plain.Table) *lua.LTable {
	if table == nil || table.Metatable != lua.LNil || !isRecord(previous) || !isRecord(from) {
		return w.WriteTable(from)
	}
	compareFields(previous, from, func(name, old, now plain.Value) {
		if _, isTable := now.(*plain.Table); isTable || now != old {
			dialect.Set(table, w.Write(name), w.Write(now))
		}
	})
	return table
}

// RewriteFrozen is WriteFrozen that reuses a table that it wrote from previous.
func (w Writer) RewriteFrozen(table *lua.LTable, previous, from *plain.Table, onWrite *lua.LFunction) *lua.LTable {
	if table == nil || !isRecord(previous) || !isRecord(from) {
		return w.WriteFrozen(from, onWrite)
	}
	hidden := Hidden(table)
	compareFields(previous, from, func(name, old, now plain.Value) {
		if !plain.Equal(old, now) {
			dialect.Set(hidden, w.Write(name), w.writeFrozenValue(now, onWrite))
		}
	})
	return table
}

// isRecord reports whether a table has only named keys. Numbered ones sort first.
func isRecord(t *plain.Table) bool {
	if len(t.Fields()) == 0 {
		return t.Size() == 0
	}
	_, named := t.Fields()[0].Key.(string)
	return named && len(t.Items()) == 0
}

// compareFields visits each key of two records, with its value in both.
func compareFields(previous, from *plain.Table, visit func(name, old, now plain.Value)) {
	for before, after := previous.Fields(), from.Fields(); len(before)+len(after) > 0; {
		switch {
		case len(before) > 0 && len(after) > 0 && before[0].Key == after[0].Key:
			visit(after[0].Key, before[0].Value, after[0].Value)
			before, after = before[1:], after[1:]
		case len(after) == 0 || len(before) > 0 && before[0].Key.(string) < after[0].Key.(string):
			visit(before[0].Key, before[0].Value, nil)
			before = before[1:]
		default:
			visit(after[0].Key, nil, after[0].Value)
			after = after[1:]
		}
	}
}
