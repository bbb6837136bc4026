package dialect

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openDebug() {
	registry := s.L.CreateTable(0, 1) // the mod's own: the real one is the host's
	registry.RawSetString("_LOADED", s.modules.loaded)
	s.library("debug", borrow("_G", "getmetatable"), functions{
		"getfenv":      s.debugGetfenv,
		"gethook":      func(L *lua.LState) int { return push(L, lua.LNil, lua.LString(""), lua.LNumber(0)) },
		"getregistry":  func(L *lua.LState) int { return push(L, registry) },
		"getupvalue":   debugGetupvalue,
		"setfenv":      s.debugSetfenv,
		"sethook":      debugSethook,
		"setlocal":     s.debugSetlocal,
		"setmetatable": debugSetmetatable,
		"setupvalue":   debugSetupvalue,
		"upvalueid":    newUpvalueid(),
		"upvaluejoin":  debugUpvaluejoin,
		"getinfo":      s.debugGetinfo,
		"getlocal":     s.debugGetlocal,
		"traceback":    s.debugTraceback,
	})
}

// inspected takes an optional first argument, a coroutine, off the stack, and returns the thread to
// look at. That is nil for a coroutine with no stack.
func (s *State) inspected(L *lua.LState) *thread {
	if L.Get(1).Type() != lua.LTThread {
		return s.current
	}
	co := checkCoroutine(L, 1)
	L.Remove(1)
	if co == s.coroutines.running {
		return s.current
	}
	return co.top
}

func (s *State) debugTraceback(L *lua.LState) int {
	var failure *Error
	if L.Get(1).Type() == lua.LTThread {
		failure = checkCoroutine(L, 1).failure
	}
	t, level := s.inspected(L), 0
	if t == s.current {
		level = 1
	}
	message, ok := asString(L.Get(1))
	if ok {
		message += "\n"
	} else if L.Get(1) != lua.LNil {
		return push(L, L.Get(1))
	}
	if failure != nil {
		return push(L, lua.LString(message+failure.Traceback))
	}
	return push(L, lua.LString(message+traceback(t, optInt(L, 2, level))))
}

// debugGetinfo gives every field, whichever were asked for.
func (s *State) debugGetinfo(L *lua.LState) int {
	t, info := s.inspected(L), L.CreateTable(0, 12)
	line, called := -1, variable{}
	fn, ok := L.Get(1).(*lua.LFunction)
	if !ok {
		level := checkInt(L, 1)
		f, ok := t.frameAt(level)
		if !ok {
			return push(L, lua.LNil)
		}
		if fn = f.fn; !fn.IsG {
			_, line = f.place()
		}
		if caller, ok := t.frameAt(level + 1); ok {
			called = f.calledAs(caller)
		}
	}
	what, file, source, first, last := "C", "[C]", "=[C]", -1, -1
	if !fn.IsG {
		what, file, first, last = "Lua", fn.Proto.SourceName, fn.Proto.LineDefined, fn.Proto.LastLineDefined
		if source = "@" + file; strings.HasPrefix(file, "[string ") {
			source = "=" + file
		}
		if first == 0 {
			what = "main"
		}
	}
	if called.name != "" {
		info.RawSetString("name", lua.LString(called.name))
	}
	info.RawSetString("namewhat", lua.LString(called.kind))
	info.RawSetString("what", lua.LString(what))
	info.RawSetString("source", lua.LString(source))
	info.RawSetString("short_src", lua.LString(file))
	info.RawSetString("currentline", lua.LNumber(line))
	info.RawSetString("linedefined", lua.LNumber(first))
	info.RawSetString("lastlinedefined", lua.LNumber(last))
	info.RawSetString("nups", lua.LNumber(len(fn.Upvalues)))
	if ok || !isHosts(fn) { // the stack must not hand out the host's private functions
		info.RawSetString("func", fn)
	}
	return push(L, info)
}
