package dialect

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openString() {
	library := s.library("string", s.patternFunctions(), functions{
		"byte":    stringByte,
		"char":    stringChar,
		"format":  stringFormat,
		"len":     func(L *lua.LState) int { return push(L, lua.LNumber(len(checkString(L, 1)))) },
		"lower":   shiftLetters('A', 'a'),
		"rep":     stringRep,
		"reverse": stringReverse,
		"sub":     stringSub,
		"upper":   shiftLetters('a', 'A'),
	})
	metatable := s.L.CreateTable(0, 8)
	metatable.RawSetString("__index", library)
	s.define(metatable, s.stringArithmetic())
	s.L.SetMetatable(lua.LString(""), metatable)
}

// substring takes Lua's positions: from 1, inclusive, and from the end if negative.
func substring(text string, first, last int) string {
	if first < 0 {
		first += len(text) + 1
	}
	if last < 0 {
		last += len(text) + 1
	}
	if first, last = max(first, 1), min(last, len(text)); first > last {
		return ""
	}
	return text[first-1 : last]
}

func stringSub(L *lua.LState) int {
	return push(L, lua.LString(substring(checkString(L, 1), checkInt(L, 2), optInt(L, 3, -1))))
}

func stringByte(L *lua.LState) int {
	text, first := checkString(L, 1), optInt(L, 2, 1)
	text = substring(text, first, optInt(L, 3, first))
	if len(text) > maxResults {
		failf(L, "string slice too long")
	}
	spendOn(L, len(text))
	for i := range len(text) {
		L.Push(Integer(int(text[i])))
	}
	return len(text)
}

func stringChar(L *lua.LState) int {
	text := make([]byte, L.GetTop())
	for i := range text {
		code := checkInt(L, i+1)
		if code < 0 || code > 255 {
			L.ArgError(i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return push(L, lua.LString(text))
}

func stringRep(L *lua.LState) int {
	text, count, separator := checkString(L, 1), checkInt(L, 2), optString(L, 3, "")
	if count <= 0 {
		return push(L, lua.LString(""))
	}
	reserve(L, int(min(int64(len(text)+len(separator))*int64(count), math.MaxInt32)))
	return push(L, lua.LString(strings.Repeat(separator+text, count)[len(separator):]))
}

// checkBytes returns a copy of a string argument, to be changed and returned.
func checkBytes(L *lua.LState, n int) []byte {
	text := checkString(L, n)
	reserve(L, len(text))
	spendOn(L, len(text))
	return []byte(text)
}

func stringReverse(L *lua.LState) int {
	text := checkBytes(L, 1)
	slices.Reverse(text)
	return push(L, lua.LString(text))
}

// shiftLetters changes the case of ASCII letters and leaves all other bytes alone.
func shiftLetters(from, to byte) lua.LGFunction {
	return func(L *lua.LState) int {
		text := checkBytes(L, 1)
		for i, c := range text {
			if c-from < 26 {
				text[i] = c - from + to
			}
		}
		return push(L, lua.LString(text))
	}
}
