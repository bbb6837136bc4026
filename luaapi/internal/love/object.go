package love

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// object is the Go value of one of LÖVE's userdata.
type object interface {
	// types names the object's own type, then those that it descends from, short of Object.
	types() []string
	methods(*Host) functions
}

// wrap makes the userdata for an object. Each state has its own metatables, since games patch them.
func (h *Host) wrap(value object) *lua.LUserData {
	types := value.types()
	class := h.classes[types[0]]
	if class == nil {
		class = h.register(h.state.L.NewTable(), objectMethods(types), value.methods(h))
		class.RawSetString("__index", class)
		class.RawSetString("__name", lua.LString(types[0]))
		h.classes[types[0]] = class
	}
	return &lua.LUserData{Value: value, Env: h.state.L.Env, Metatable: class}
}

// rewrap is wrap for what the engine hands back: a game gets the userdata that it already has.
func (h *Host) rewrap(handle *any, value object) *lua.LUserData {
	known, ok := (*handle).(*lua.LUserData)
	if !ok || known.Value == nil {
		known = h.wrap(value)
		*handle = known
	}
	return known
}

func objectMethods(types []string) functions {
	return functions{
		"type": constant(lua.LString(types[0])),
		"typeOf": func(L *lua.LState) int {
			name := checkString(L, 2)
			return pushBool(L, name == "Object" || slices.Contains(types, name))
		},
		"release": func(L *lua.LState) int {
			self := L.CheckUserData(1)
			held := self.Value != nil
			self.Value = nil
			return pushBool(L, held)
		},
		"__tostring": func(L *lua.LState) int {
			return pushString(L, fmt.Sprintf("%s: %p", types[0], L.CheckUserData(1)))
		},
	}
}

const released = "Cannot use object after it has been released."

func toObject[T any](L *lua.LState, value lua.LValue) (found T, ok bool) {
	if data, isData := value.(*lua.LUserData); isData {
		if data.Value == nil {
			L.RaiseError(released)
		}
		found, ok = data.Value.(T)
	}
	return found, ok
}

// objectAt is toObject for a type switch, which is quicker than a generic assertion. It is nil for other values.
func objectAt(L *lua.LState, n int) any {
	data, ok := L.Get(n).(*lua.LUserData)
	if !ok {
		return nil
	}
	if data.Value == nil {
		L.RaiseError(released)
	}
	return data.Value
}

func checkObject[T any](L *lua.LState, n int, typeName string) T {
	found, ok := toObject[T](L, L.Get(n))
	if !ok {
		wrongType(L, n, typeName)
	}
	return found
}
