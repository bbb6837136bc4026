// Package luadata carries plain data in and out of Lua, and makes Lua tables read-only.
package luadata

import (
	"fmt"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/dialect"
)

// These stop a table that holds itself, or that doubles at each level.
const (
	maxDepth   = 100
	maxEntries = 1_000_000
)

// Reader turns Lua values into plain ones. The zero Reader takes only what is plain already.
type Reader struct {
	// Special, if set, sees each userdata and each table that has a metatable. It returns the
	// plain form, or nil to have a table read as any other, or why the value is refused.
	Special func(lua.LValue) (value plain.Value, refusal string)

	entries int
}

// misfit is a value that is not plain. Its path grows as the error returns.
type misfit struct{ path, reason string }

func (m *misfit) under(key plain.Value) *misfit {
	step := "[" + plain.Format(key) + "]"
	if name, ok := key.(string); ok {
		step = "." + name
	}
	if len(m.path) < 60 {
		m.path = step + m.path
	}
	return m
}

// Read returns the plain form of value. Errors call it name.
func (r Reader) Read(name string, value lua.LValue) (plain.Value, error) {
	result, bad := r.read(value, 0)
	if bad != nil {
		return nil, fmt.Errorf("%s%s %s", name, bad.path, bad.reason)
	}
	return result, nil
}

// ReadTable is Read for a value that must be a table or nil.
func (r Reader) ReadTable(name string, value lua.LValue) (*plain.Table, error) {
	result, err := r.Read(name, value)
	table, isTable := result.(*plain.Table)
	if err == nil && result != nil && !isTable {
		err = fmt.Errorf("%s must be a table, not a %s", name, value.Type())
	}
	return table, err
}

func (r *Reader) read(value lua.LValue, depth int) (plain.Value, *misfit) {
	if scalar := dialect.ScalarFromLua(value); scalar != nil || value == lua.LNil {
		return scalar, nil
	}
	table, isTable := value.(*lua.LTable)
	if r.Special != nil && (value.Type() == lua.LTUserData || isTable && table.Metatable != lua.LNil && !IsFrozen(table)) {
		if special, refusal := r.Special(value); refusal != "" {
			return nil, &misfit{reason: refusal}
		} else if special != nil {
			return special, nil
		}
	}
	if !isTable {
		return nil, &misfit{reason: "is a " + value.Type().String() + ", but only numbers, strings, booleans and tables fit here"}
	}
	return r.readTable(table, depth)
}

func (r *Reader) readTable(table *lua.LTable, depth int) (plain.Value, *misfit) {
	if depth > maxDepth {
		return nil, &misfit{reason: "nests too deep: does a table hold itself?"}
	}
	items := make([]plain.Value, 0, table.Len())
	fields := slices.Grow([]plain.Field(nil), dialect.CountFields(table))
	for luaKey, luaValue := range Entries(table) {
		if r.entries++; r.entries > maxEntries {
			return nil, &misfit{reason: "has over " + strconv.Itoa(maxEntries) + " entries"}
		}
		value, bad := r.read(luaValue, depth+1)
		if bad == nil && luaKey == lua.LNumber(len(items)+1) {
			items = append(items, value)
			continue
		}
		key := plainKey(luaKey)
		if key == nil {
			return nil, &misfit{reason: "has a " + luaKey.Type().String() + " as a key, but keys must be strings or whole numbers"}
		} else if bad != nil {
			return nil, bad.under(key)
		}
		fields = append(fields, plain.Field{Key: key, Value: value})
	}
	return plain.New(items, fields), nil
}

func plainKey(key lua.LValue) plain.Value {
	switch k := key.(type) {
	case lua.LString:
		return dialect.ScalarFromLua(key)
	case lua.LNumber:
		if plain.ValidKey(float64(k)) {
			return float64(k) + 0 // never -0
		}
	}
	return nil
}

// Writer turns plain values into new Lua ones.
type Writer struct {
	L *lua.LState
	// Object, if set, gives the Lua value for a plain.Ref. Otherwise that becomes its number.
	Object func(plain.Ref) lua.LValue
	// Finish, if set, sees each table that was made.
	Finish func(made *lua.LTable, from *plain.Table)
}

// Write returns the Lua form of value.
func (w Writer) Write(value plain.Value) lua.LValue {
	if scalar := dialect.ScalarToLua(value); scalar != nil {
		return scalar
	}
	switch value := value.(type) {
	case plain.Ref:
		if w.Object == nil {
			return lua.LNumber(value)
		}
		return w.Object(value)
	case *plain.Table:
		return w.WriteTable(value)
	}
	return lua.LNil
}

// WriteTable is Write for a table.
func (w Writer) WriteTable(from *plain.Table) *lua.LTable {
	table := dialect.NewTable(w.L, len(from.Items()), len(from.Fields()))
	for i, item := range from.Items() {
		table.RawSetInt(i+1, w.Write(item))
	}
	for _, field := range from.Fields() {
		dialect.Set(table, w.Write(field.Key), w.Write(field.Value))
	}
	if w.Finish != nil {
		w.Finish(table, from)
	}
	return table
}
