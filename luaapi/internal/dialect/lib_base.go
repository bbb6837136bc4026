package dialect

import (
	lua "github.com/yuin/gopher-lua"
)

var concatenate *lua.LFunction

type variable struct{ kind, name string }

func (f frame) calledAs(frame) variable    { return variable{} }
func (s *State) reword(text string) string { return text }

func (s *State) openBase() {
	s.define(s.L.G.Global, functions{"pcall": s.pcall, "print": s.print})
}

func (s *State) pcall(L *lua.LState) int {
	t := s.prepare(byPcall, L.CheckAny(1), valuesFrom(L, 2))
	defer s.release(t)
	if failure := s.run(t); failure != nil {
		return s.pushCaught(L, failure)
	}
	return push(L, lua.LTrue) + push(L, valuesFrom(t.L, 1)...)
}

func (s *State) pushCaught(L *lua.LState, failure *Error) int {
	if failure.aborts {
		panic(failure)
	}
	s.caught = failure
	return push(L, lua.LFalse, failure.Value)
}

func (s *State) print(L *lua.LState) int {
	var line []byte
	for i := 1; i <= L.GetTop(); i++ {
		if i > 1 {
			line = append(line, '\t')
		}
		line = append(line, ToString(L, L.Get(i))...)
	}
	_, _ = s.options.Stdout.Write(append(line, '\n'))
	return 0
}
