package dialect

import (
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"
)

// FormatNumber writes n as LuaJIT does, with at most 14 digits.
func FormatNumber(n float64) string {
	switch {
	case n != 0 && math.Abs(n) < 1e14 && n == math.Trunc(n):
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// ToString is Lua's tostring. If a __tostring metamethod fails, the error is raised on L; but the
// main thread has no caller to catch it, so there the result is the value's plain name.
func ToString(L *lua.LState, v lua.LValue) string {
	if text, ok := asString(v); ok {
		return text
	}
	method := L.GetMetaField(v, "__tostring")
	if method == lua.LNil {
		return v.String()
	}
	if s := Of(L); L == s.L {
		result, _ := s.Call1(method, v)
		if text, ok := asString(result); ok {
			return text
		}
		return v.String()
	}
	text, ok := asString(call1(L, method, v))
	if !ok {
		raisef(L, "'__tostring' must return a string")
	}
	return text
}

// asString converts a string or a number.
func asString(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return FormatNumber(float64(v)), true
	}
	return "", false
}
