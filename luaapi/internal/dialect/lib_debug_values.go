package dialect

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// This part of debug reads and changes values. All of it passes over what belongs to the host.

// isHosts reports whether fn is written in Go, or is part of the host's Lua library.
func isHosts(fn *lua.LFunction) bool { return fn.IsG || isHostFile(fn.Proto.SourceName) }

// local reads the arguments ([thread,] level, n), and returns the register of that local variable.
// The compiler's own variables, whose names are in brackets, do not count.
func (s *State) local(L *lua.LState) (f frame, name string, register int) {
	f, ok := s.inspected(L).frameAt(checkInt(L, 1))
	if !ok {
		L.ArgError(1, "level out of range")
	}
	n := checkInt(L, 2)
	if isHosts(f.fn) {
		return f, "", 0
	}
	for _, local := range f.fn.Proto.DbgLocals {
		if local.StartPc >= f.pc || local.EndPc <= f.pc {
			continue
		}
		if !strings.HasPrefix(local.Name, "(") {
			if n--; n == 0 {
				return f, local.Name, register
			}
		}
		register++
	}
	return f, "", 0
}

func (s *State) debugGetlocal(L *lua.LState) int {
	if fn, ok := L.Get(1).(*lua.LFunction); ok {
		if n := checkInt(L, 2); !isHosts(fn) && n >= 1 && n <= int(fn.Proto.NumParameters) {
			return push(L, lua.LString(fn.Proto.DbgLocals[n-1].Name))
		}
	} else if f, name, register := s.local(L); name != "" {
		return push(L, lua.LString(name), f.register(register))
	}
	return push(L, lua.LNil)
}

func (s *State) debugSetlocal(L *lua.LState) int {
	f, name, register := s.local(L)
	if value := L.CheckAny(3); name != "" {
		stackOf(f.L)[f.base+register] = value
		return push(L, lua.LString(name))
	}
	return push(L, lua.LNil)
}

// upvalue reads a function and an index from argument n on. The slot is nil if the mod has no such upvalue.
func upvalue(L *lua.LState, n int) (name lua.LString, slot **lua.Upvalue) {
	fn, i := L.CheckFunction(n), checkInt(L, n+1)-1
	if isHosts(fn) || i < 0 || i >= len(fn.Upvalues) {
		return "", nil
	}
	return lua.LString(fn.Proto.DbgUpvalues[i]), &fn.Upvalues[i]
}

func checkUpvalue(L *lua.LState, n int) **lua.Upvalue {
	_, slot := upvalue(L, n)
	if slot == nil {
		L.ArgError(n+1, "index out of range")
	}
	return slot
}

func debugGetupvalue(L *lua.LState) int {
	if name, slot := upvalue(L, 1); slot != nil {
		return push(L, name, orNil((*slot).Value()))
	}
	return 0
}

func debugSetupvalue(L *lua.LState) int {
	if name, slot := upvalue(L, 1); slot != nil {
		(*slot).SetValue(L.CheckAny(3))
		return push(L, name)
	}
	return 0
}

func debugUpvaluejoin(L *lua.LState) int {
	*checkUpvalue(L, 1) = *checkUpvalue(L, 3)
	return 0
}

func newUpvalueid() lua.LGFunction {
	ids := map[*lua.Upvalue]*lua.LUserData{}
	return func(L *lua.LState) int {
		shared := *checkUpvalue(L, 1)
		if ids[shared] == nil {
			ids[shared] = L.NewUserData()
		}
		return push(L, ids[shared])
	}
}

// debugSetmetatable, unlike LuaJIT's, respects __metatable, which is how the host keeps tables read-only.
func debugSetmetatable(L *lua.LState) int {
	value, metatable := L.CheckAny(1), L.CheckAny(2)
	if metatable != lua.LNil && metatable.Type() != lua.LTTable {
		L.ArgError(2, "nil or table expected")
	}
	if data, ok := value.(*lua.LUserData); ok && data.Value != nil {
		raisef(L, "cannot change the metatable of one of the host's objects")
	}
	refuseProtected(L, value)
	L.SetMetatable(value, metatable)
	return push(L, lua.LTrue)
}

func refuseProtected(L *lua.LState, value lua.LValue) {
	if L.GetMetaField(value, "__metatable") != lua.LNil {
		failf(L, "cannot change a protected metatable")
	}
}

func (s *State) debugGetfenv(L *lua.LState) int {
	if L.CheckAny(1).Type() != lua.LTFunction {
		return push(L, lua.LNil)
	}
	return s.getfenv(L)
}

func (s *State) debugSetfenv(L *lua.LState) int {
	L.CheckFunction(1)
	return s.setfenv(L)
}

// debugSethook can only clear the hook, which code does to tidy up.
func debugSethook(L *lua.LState) int {
	if L.Get(1).Type() == lua.LTFunction || L.Get(2).Type() == lua.LTFunction {
		raisef(L, "debug.sethook is not supported: the only hook is the one that stops endless loops")
	}
	return 0
}
