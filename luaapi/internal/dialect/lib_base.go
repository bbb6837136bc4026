package dialect

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/syntax"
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
		"collectgarbage": newCollectgarbage(),
		"error":          s.error,
		"gcinfo":         baseGcinfo,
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
		"tostring":       baseTostring,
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
		text := printed(L, L.Get(i))
		s.Reserve(len(line) + len(text))
		line = append(line, text...)
	}
	_, _ = s.options.Stdout.Write(append(line, '\n')) // a closed pipe must not end the game
	return 0
}

// printed asks the global tostring, which a mod may have replaced.
func printed(L *lua.LState, value lua.LValue) string {
	tostring, ok := L.G.Global.RawGetString("tostring").(*lua.LFunction)
	if !ok || tostring.IsG {
		return ToString(L, value)
	}
	text, ok := asString(call1(L, tostring, value))
	if !ok {
		failf(L, "'tostring' must return a string to 'print'")
	}
	return text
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
	if text, ok := L.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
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
	table, metatable := checkTable(L, 1), L.Get(2)
	if L.GetTop() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable {
		L.ArgError(2, "nil or table expected")
	}
	refuseProtected(L, table)
	table.Metatable = metatable
	return push(L, table)
}

// baseGcinfo is Lua 5.0's way to ask for collectgarbage("count").
func baseGcinfo(L *lua.LState) int {
	count, _ := asNumber(call1(L, L.G.Global.RawGetString("collectgarbage"), lua.LString("count")))
	return push(L, lua.LNumber(math.Floor(count)))
}

// baseTostring returns whatever __tostring does.
func baseTostring(L *lua.LState) int {
	value := L.CheckAny(1)
	if method := L.GetMetaField(value, "__tostring"); method != lua.LNil && value.Type() != lua.LTString {
		return push(L, call1(L, method, value))
	}
	return push(L, lua.LString(ToString(L, value)))
}

func baseTonumber(L *lua.LState) int {
	base := optInt(L, 2, 10)
	if base == 10 {
		if text, ok := L.Get(1).(lua.LString); ok {
			spendOn(L, len(text))
		}
		if n, ok := asNumber(L.CheckAny(1)); ok {
			return push(L, lua.LNumber(n))
		}
		return push(L, lua.LNil)
	}
	if base < 2 || base > 36 {
		L.ArgError(2, "base out of range")
	}
	text := checkString(L, 1)
	spendOn(L, len(text))
	if n, ok := syntax.Integer(text, base); ok {
		return push(L, lua.LNumber(n))
	}
	return push(L, lua.LNil)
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
	if isHosts(fn) {
		raisef(L, "'setfenv' cannot change environment of given object")
	}
	fn.Env = env
	return push(L, fn)
}
