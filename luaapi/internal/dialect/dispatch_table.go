package dialect

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
)

// The reads here return nil, and not lua.LNil, where a function would have to be called.

// maxInherited is how many __index tables a read goes through before it is left to gopher-lua, which knows a ring.
const maxInherited = 8

// item returns what the table's list has for a key, or nil.
func (t *rawTable) item(key lua.LNumber) lua.LValue {
	if at := int(key) - 1; uint(at) < uint(len(t.array)) && lua.LNumber(at+1) == key && !isNil(t.array[at]) {
		return t.array[at]
	}
	return nil
}

func (t *rawTable) length() int {
	n := len(t.array)
	for n > 0 && isNil(t.array[n-1]) {
		n--
	}
	return n
}

func getField(table *lua.LTable, key string) lua.LValue {
	if value := raw(table).strdict[key]; value != nil {
		return value
	}
	return inheritField(table, key)
}

// inheritField is getField for a table that lacks the key itself.
func inheritField(table *lua.LTable, key string) lua.LValue {
	for range maxInherited {
		switch index := metamethod(table.Metatable, "__index").(type) {
		case nil:
			return lua.LNil
		case *lua.LTable:
			if value := raw(index).strdict[key]; value != nil {
				return value
			}
			table = index
		default:
			return nil
		}
	}
	return nil
}

func getNumbered(table *lua.LTable, key lua.LNumber) lua.LValue {
	for range maxInherited {
		if value := table.RawGet(key); !isNil(value) {
			return value
		}
		switch index := metamethod(table.Metatable, "__index").(type) {
		case nil:
			return lua.LNil
		case *lua.LTable:
			table = index
		default:
			return nil
		}
	}
	return nil
}

// set does table[key] = value if that is a plain write to its list or to a name.
func set(table *lua.LTable, key, value lua.LValue) bool {
	t := raw(table)
	switch k := key.(type) {
	case lua.LNumber:
		at := int(k) - 1
		if uint(at) > uint(len(t.array)) || lua.LNumber(at+1) != k || at >= maxListLength ||
			t.item(k) == nil && metamethod(t.Metatable, "__newindex") != nil {
			return false
		}
		if at == len(t.array) {
			t.array = append(t.array, value)
		} else {
			t.array[at] = value
		}
		return true
	case lua.LString:
		if t.strdict == nil || isNil(value) || metamethod(t.Metatable, "__newindex") != nil {
			return false
		}
		t.setField(string(k), key, value)
		return true
	}
	return false
}

// setField takes the name as a Lua value too, so that it need not make one. The table has a strdict, and value is not nil.
func (t *rawTable) setField(name string, key, value lua.LValue) {
	count := len(t.strdict)
	if t.strdict[name] = value; len(t.strdict) == count {
		return
	}
	if t.keys == nil {
		t.keys, t.k2i = make([]lua.LValue, 0, 4), map[lua.LValue]int{}
	}
	if len(t.keys) > count+len(t.dict) { // some have been deleted, and keep their places
		if _, known := t.k2i[key]; known {
			return
		}
	}
	t.k2i[key] = len(t.keys)
	t.keys = append(t.keys, key)
}

// FieldReader may be implemented by a userdata's value, to have its named keys read without the cost of a call to __index.
type FieldReader interface {
	// ReadField returns what __index would. It may raise an error on L, but has no frame there.
	ReadField(L *lua.LState, name string) lua.LValue
}

// askReader runs a read from a FieldReader.
func (t *rawThread) askReader(L *lua.LState, i compile.Instruction) bool {
	frame := t.currentFrame
	to := frame.LocalBase + i.A()
	data, ok := t.reg.array[frame.LocalBase+i.B()].(*lua.LUserData)
	if !ok || i.C() < compile.ConstantBit || to+1 >= len(t.reg.array) {
		return false
	}
	reader, isReader := data.Value.(FieldReader)
	name, named := frame.Fn.Proto.Constants[i.C()-compile.ConstantBit].(lua.LString)
	if !isReader || !named {
		return false
	}
	value := reader.ReadField(L, string(name))
	t.reg.array[to] = value
	if i.Op() == lua.OP_SELF {
		to++
		t.reg.array[to] = data
	}
	t.reg.reach(to)
	return true
}
