package dialect

import (
	"crypto/rand"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// Exit is wrapped by the abort with which os.exit ends all Lua code. It is the status.
type Exit int

func (e Exit) Error() string { return fmt.Sprintf("os.exit(%d) was called", int(e)) }

const noPrograms = "a mod cannot run programs"

// openSandbox adds the functions that would reach the machine. Each works on the mod's files, or says why not.
func (s *State) openSandbox() {
	globals := s.L.G.Global
	s.openIO()
	s.define(globals, functions{"dofile": s.dofile, "loadfile": s.loadfile})
	s.define(globals.RawGetString("os").(*lua.LTable), functions{
		"execute":   refuse(noPrograms),
		"exit":      osExit,
		"getenv":    func(L *lua.LState) int { checkString(L, 1); return push(L, lua.LNil) },
		"remove":    s.osRemove,
		"rename":    s.osRename,
		"setlocale": osSetlocale,
		"tmpname":   func(L *lua.LState) int { return push(L, lua.LString("lua_"+rand.Text())) },
	})
	s.define(s.modules.table, functions{"loadlib": func(L *lua.LState) int {
		return push(L, lua.LNil, lua.LString(noNativeCode), lua.LString("absent"))
	}})
	s.define(globals.RawGetString("string").(*lua.LTable), functions{"dump": func(L *lua.LState) int {
		L.CheckFunction(1)
		raisef(L, "unable to dump given function (%s)", noBytecode)
		return 0
	}})
}

// refuse makes a function that fails as Lua's do, with nil and a reason.
func refuse(reason string) lua.LGFunction {
	return func(L *lua.LState) int { return push(L, lua.LNil, lua.LString(reason)) }
}

func osExit(L *lua.LState) int {
	status := 0
	if success, ok := L.Get(1).(lua.LBool); !ok {
		status = optInt(L, 1, 0)
	} else if !success {
		status = 1
	}
	Abort(L, Exit(status))
	return 0
}

func osSetlocale(L *lua.LState) int {
	if locale := optString(L, 1, "C"); locale == "C" || locale == "POSIX" || locale == "" {
		return push(L, lua.LString("C"))
	}
	return push(L, lua.LNil)
}

func (s *State) osRemove(L *lua.LState) int {
	name := checkString(L, 1)
	return pushOutcome(L, name, s.io.files.Remove(name))
}

func (s *State) osRename(L *lua.LState) int {
	name := checkString(L, 1)
	return pushOutcome(L, name, s.io.files.Rename(name, checkString(L, 2)))
}

// loadfile implements loadfile(name, mode, env).
func (s *State) loadfile(L *lua.LState) int {
	fn, err := s.compileFile(checkString(L, 1))
	return pushChunk(L, fn, err, 2)
}

func (s *State) dofile(L *lua.LState) int {
	fn, err := s.compileFile(checkString(L, 1))
	if err != nil {
		Raise(L, err)
	}
	L.SetTop(0)
	L.Push(fn)
	L.Call(0, lua.MultRet)
	return L.GetTop()
}

func (s *State) compileFile(name string) (*lua.LFunction, error) {
	source, err := s.readSource(name)
	if err != nil {
		reason, _ := explainFileError(err)
		return nil, fmt.Errorf("cannot open %s: %s", name, reason)
	}
	return s.Load(name, source)
}
