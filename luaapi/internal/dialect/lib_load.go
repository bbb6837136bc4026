package dialect

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// load implements load(chunk, name, mode, env) and loadstring, which LuaJIT makes the same.
func (s *State) load(L *lua.LState) int {
	source, ok := asString(L.Get(1))
	name := source
	if !ok {
		var failure *Error
		if source, failure = s.readChunk(L, L.CheckFunction(1)); failure != nil {
			s.pushCaught(L, failure)
			return push(L, lua.LNil, failure.Value)
		}
		name = "=(load)"
	}
	s.Spend(len(source))
	fn, err := s.LoadText(chunkName(optString(L, 2, name)), []byte(source))
	return pushChunk(L, fn, err, 3)
}

// pushChunk returns the outcome of load or loadfile, whose arguments from n on are a mode and an environment.
func pushChunk(L *lua.LState, fn *lua.LFunction, err error, n int) int {
	if err != nil {
		return push(L, lua.LNil, lua.LString(err.Error()))
	}
	if !strings.Contains(optString(L, n, "t"), "t") {
		return push(L, lua.LNil, lua.LString("attempt to load chunk with wrong mode"))
	}
	if env, ok := L.Get(n + 1).(*lua.LTable); ok {
		fn.Env = env
	}
	return push(L, fn)
}

// readChunk joins what reader returns, until that is nothing.
func (s *State) readChunk(L *lua.LState, reader *lua.LFunction) (string, *Error) {
	var source []byte
	for {
		result, err := s.Call1(reader)
		if err != nil {
			return "", s.newError(err)
		}
		piece, ok := asString(result)
		if !ok && result != lua.LNil {
			return "", s.errorAtLevel(lua.LString("reader function must return a string"), 1)
		}
		if piece == "" {
			return string(source), nil
		}
		s.Spend(1)
		source = appendText(L, source, piece)
	}
}

// chunkName is what messages call a chunk that load was told is named name.
func chunkName(name string) string {
	const longest, shortened = 48, 45
	if strings.HasPrefix(name, "@") || strings.HasPrefix(name, "=") {
		return name[1:]
	}
	end := strings.IndexFunc(name, func(r rune) bool { return r < ' ' })
	if end < 0 && len(name) <= longest {
		return `[string "` + name + `"]`
	}
	if end < 0 {
		end = len(name)
	}
	return `[string "` + name[:min(end, shortened)] + `..."]`
}
