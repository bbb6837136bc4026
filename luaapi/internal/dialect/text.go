package dialect

import (
	"math"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
)

const maxNumberBytes = 32

// FormatNumber writes n as LuaJIT does, with at most 14 digits.
func FormatNumber(n float64) string {
	if isShortInteger(n) {
		return strconv.FormatInt(int64(n), 10)
	}
	return string(AppendNumber(make([]byte, 0, maxNumberBytes), n))
}

// AppendNumber is FormatNumber into a buffer.
func AppendNumber(buffer []byte, n float64) []byte {
	buffer = slices.Grow(buffer, maxNumberBytes)
	switch {
	case isShortInteger(n):
		return strconv.AppendInt(buffer, int64(n), 10)
	case math.IsNaN(n):
		return append(buffer, "nan"...)
	case math.Signbit(n):
		buffer = append(buffer, '-')
	}
	if math.IsInf(n, 0) {
		return append(buffer, "inf"...)
	}
	return append(buffer, appendGeneral(buffer[len(buffer):], math.Abs(n), 14, false)...)
}

func isShortInteger(n float64) bool { return n != 0 && math.Abs(n) < 1e14 && n == math.Trunc(n) }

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

// appendText is append for a string that Lua code is building, and so may grow without end.
func appendText(L *lua.LState, out []byte, text string) []byte {
	if len(text) > cap(out)-len(out) {
		Of(L).Reserve(len(out) + len(text))
		out = slices.Grow(out, max(len(text), min(len(out), maxStringBytes-len(out))))
	}
	return append(out, text...)
}

// finishText makes the string that appendText has built.
func finishText(L *lua.LState, out []byte) lua.LValue {
	reserve(L, len(out))
	return lua.LString(out)
}

// smallWork is what a library function may do for the price of its call, in bytes or items.
const smallWork = 256

// reserve is State.Reserve, at no cost for a short string.
func reserve(L *lua.LState, bytes int) {
	if bytes > smallWork {
		Of(L).Reserve(bytes)
	}
}

// spendOn counts the work of a Go loop over that many bytes or items.
func spendOn(L *lua.LState, items int) {
	const itemsPerStep = 4
	if items > smallWork {
		Of(L).Spend(items / itemsPerStep)
	}
}
