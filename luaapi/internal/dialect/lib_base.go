package dialect

import (
	"runtime/metrics"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openBase() {
	globals := s.L.G.Global
	globals.RawSetString("_G", globals)
	globals.RawSetString("_VERSION", lua.LString("Lua 5.1"))
	s.modules.loaded.RawSetString("_G", globals)
	next := s.L.NewFunction(baseNext)
	globals.RawSetString("next", next)
	s.define(globals, borrow("_G", "getmetatable", "module", "newproxy", "rawequal", "rawget", "type"), functions{
		"assert":         s.assert,
		"collectgarbage": baseCollectgarbage,
		"error":          s.error,
		"getfenv":        s.getfenv,
		"ipairs":         newIpairs(s.L),
		"load":           s.load,
		"loadstring":     s.load,
		"pairs":          func(L *lua.LState) int { return push(L, next, L.CheckTable(1), lua.LNil) },
		"pcall":          s.pcall,
		"print":          s.print,
		"rawset":         baseRawset,
		"select":         baseSelect,
		"setfenv":        s.setfenv,
		"setmetatable":   baseSetmetatable,
		"tonumber":       baseTonumber,
		"tostring":       func(L *lua.LState) int { return push(L, lua.LString(ToString(L, L.CheckAny(1)))) },
		"unpack":         tableUnpack,
		"xpcall":         s.xpcall,
	})
}

func (s *State) print(L *lua.LState) int {
	var line []byte
	for i := 1; i <= L.GetTop(); i++ {
		if i > 1 {
			line = append(line, '\t')
		}
		line = append(line, ToString(L, L.Get(i))...)
	}
	_, _ = s.options.Stdout.Write(append(line, '\n')) // a closed pipe must not end the game
	return 0
}

func baseNext(L *lua.LState) int {
	table, key := L.CheckTable(1), L.Get(2)
	// LTable.Next skips a key if table.remove has shortened the list to before the current index.
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n < lua.LNumber(lua.MaxArrayIndex) && n == lua.LNumber(int(n)) &&
		table.RawGetInt(int(n)) == lua.LNil {
		if length := table.Len(); length == 0 {
			key = lua.LNil
		} else if length < int(n) {
			key = lua.LNumber(length)
		}
	}
	key, value := table.Next(key)
	if key == lua.LNil {
		return push(L, lua.LNil)
	}
	return push(L, key, value)
}

func baseSelect(L *lua.LState) int {
	count := L.GetTop() - 1
	if L.Get(1) == lua.LString("#") {
		return push(L, lua.LNumber(count))
	}
	first := checkInt(L, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		L.ArgError(1, "index out of range")
	}
	return max(0, count-first+1)
}

func baseRawset(L *lua.LState) int {
	L.RawSet(L.CheckTable(1), L.CheckAny(2), L.CheckAny(3))
	return push(L, L.Get(1))
}

func baseSetmetatable(L *lua.LState) int {
	table, metatable := L.CheckTable(1), L.CheckAny(2)
	if metatable != lua.LNil && metatable.Type() != lua.LTTable {
		L.ArgError(2, "nil or table expected")
	}
	if L.GetMetaField(table, "__metatable") != lua.LNil {
		raisef(L, "cannot change a protected metatable")
	}
	table.Metatable = metatable
	return push(L, table)
}

func baseTonumber(L *lua.LState) int {
	base := optInt(L, 2, 10)
	if base == 10 {
		if n, ok := asNumber(L.CheckAny(1)); ok {
			return push(L, lua.LNumber(n))
		}
		return push(L, lua.LNil)
	}
	if base < 2 || base > 36 {
		L.ArgError(2, "base out of range")
	}
	digits := strings.ToLower(strings.TrimSpace(checkString(L, 1)))
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	if n, err := strconv.ParseInt(digits, base, 64); err == nil {
		return push(L, lua.LNumber(n))
	}
	return push(L, lua.LNil)
}

// baseCollectgarbage leaves collecting to Go, where one takes a whole frame. Its count is the process's.
func baseCollectgarbage(L *lua.LState) int {
	switch option := optString(L, 1, "collect"); option {
	case "count":
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(heap)
		return push(L, lua.LNumber(heap[0].Value.Uint64())/1024)
	case "step", "isrunning":
		return push(L, lua.LTrue)
	case "collect", "stop", "restart", "setpause", "setstepmul":
	default:
		L.ArgError(1, "invalid option '"+option+"'")
	}
	return push(L, lua.LNumber(0))
}

// load implements load(chunk, name, mode, env) and loadstring, which LuaJIT makes the same.
func (s *State) load(L *lua.LState) int {
	source, ok := asString(L.Get(1))
	name := source
	if !ok {
		source, name = readChunk(L, L.CheckFunction(1)), "=(load)"
	}
	proto, err := compileSource(chunkName(optString(L, 2, name)), []byte(source))
	if err != nil {
		return push(L, lua.LNil, lua.LString(err.Error()))
	}
	fn := s.L.NewFunctionFromProto(proto)
	if env, ok := L.Get(4).(*lua.LTable); ok {
		fn.Env = env
	}
	return push(L, fn)
}

func readChunk(L *lua.LState, reader *lua.LFunction) string {
	var source strings.Builder
	for {
		piece, _ := asString(call1(L, reader))
		if piece == "" {
			return source.String()
		}
		checkLength(L, source.Len()+len(piece))
		source.WriteString(piece)
	}
}

// chunkName is what messages call a chunk that load was told is named name.
func chunkName(name string) string {
	const longest = 45
	if strings.HasPrefix(name, "@") || strings.HasPrefix(name, "=") {
		return name[1:]
	}
	first, _, _ := strings.Cut(name[:min(len(name), longest)], "\n")
	if first != name {
		first += "..."
	}
	return `[string "` + first + `"]`
}

// subject returns the function that getfenv or setfenv is about, or nil for level 0, the state itself.
func (s *State) subject(L *lua.LState) *lua.LFunction {
	if fn, ok := L.Get(1).(*lua.LFunction); ok {
		return fn
	}
	level := optInt(L, 1, 1)
	if level == 0 {
		return nil
	}
	f, ok := s.current.frameAt(level)
	if !ok {
		L.ArgError(1, "invalid level")
	}
	return f.fn
}

func (s *State) getfenv(L *lua.LState) int {
	if fn := s.subject(L); fn != nil && !fn.IsG {
		return push(L, fn.Env)
	}
	return push(L, s.L.Env)
}

func (s *State) setfenv(L *lua.LState) int {
	fn, env := s.subject(L), L.CheckTable(2)
	if fn == nil {
		s.L.Env = env
		return 0
	}
	if fn.IsG {
		raisef(L, "'setfenv' cannot change environment of given object")
	}
	fn.Env = env
	return push(L, fn)
}
