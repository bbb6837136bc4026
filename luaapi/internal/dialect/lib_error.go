package dialect

import lua "github.com/yuin/gopher-lua"

func (s *State) pcall(L *lua.LState) int { return s.protect(L, nil, 2) }

func (s *State) xpcall(L *lua.LState) int { return s.protect(L, L.CheckFunction(2), 3) }

// protect calls L's first argument with those from firstArg on.
func (s *State) protect(L *lua.LState, handler lua.LValue, firstArg int) int {
	t := s.prepare(byPcall, L.CheckAny(1), nil)
	defer s.release(t)
	t.handler = handler
	for i := firstArg; i <= L.GetTop(); i++ {
		t.L.Push(L.Get(i))
	}
	if failure := s.run(t); failure != nil {
		return s.pushCaught(L, failure)
	}
	results := t.L.GetTop()
	L.Push(lua.LTrue)
	t.L.XMoveTo(L, results)
	return 1 + results
}

// pushCaught returns false and the error to Lua, unless it is an abort.
func (s *State) pushCaught(L *lua.LState, failure *Error) int {
	if failure.aborts {
		panic(failure)
	}
	if failure.origin = nil; failure.cause != nil {
		s.caught = failure
	}
	return push(L, lua.LFalse, failure.Value)
}

func (s *State) error(L *lua.LState) int { panic(s.errorAtLevel(L.Get(1), optInt(L, 2, 1))) }

// errorAtLevel blames the function at a level of the stack, and puts its place before a message.
func (s *State) errorAtLevel(value lua.LValue, level int) *Error {
	e := s.valueError(value)
	if text, ok := asString(value); ok && level > 0 {
		if f, ok := s.current.frameAt(level); ok && !f.fn.IsG {
			file, line := f.place()
			e.Value = lua.LString(prefix(file, line) + text)
			if e.Message == text && !isHostFile(file) { // a message that had a place keeps it
				e.File, e.Line = file, line
			}
		}
	}
	return e
}

func (s *State) assert(L *lua.LState) int {
	if lua.LVAsBool(L.CheckAny(1)) {
		return L.GetTop()
	}
	if L.Get(2) == lua.LNil {
		failure := s.errorAtLevel(lua.LString("assertion failed!"), 1)
		if L.GetTop() > 1 {
			failure.Value = lua.LNil
		}
		panic(failure)
	}
	panic(s.errorAtLevel(L.Get(2), 1))
}
