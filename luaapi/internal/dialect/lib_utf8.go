package dialect

import (
	"unicode/utf16"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
)

// openUTF8 offers Lua 5.3's library to require. As in LÖVE, it is not a global.
func (s *State) openUTF8() {
	s.preload("utf8", func(L *lua.LState) int {
		library, step := L.CreateTable(0, 6), L.NewFunction(utf8Step)
		s.define(library, functions{
			"char":      utf8Char,
			"codepoint": utf8Codepoint,
			"codes":     func(L *lua.LState) int { return push(L, step, lua.LString(checkString(L, 1)), lua.LNumber(0)) },
			"len":       utf8Len,
			"offset":    utf8Offset,
		})
		library.RawSetString("charpattern", lua.LString("[%z\x01-\x7F\xC2-\xF4][\x80-\xBF]*"))
		return push(L, library)
	})
}

// decodeRune gives a size of 0 for what is not UTF-8. Unlike Go, Lua takes surrogates for characters.
func decodeRune(text string) (r rune, size int) {
	if r, size = utf8.DecodeRuneInString(text); r != utf8.RuneError || size > 1 {
		return r, size
	}
	if len(text) >= 3 && text[0] == 0xED && continues(text, 1) && continues(text, 2) {
		return 0xD000 | rune(text[1]&0x3F)<<6 | rune(text[2]&0x3F), 3
	}
	return 0, 0
}

// continues reports whether an offset is in the middle of a character.
func continues(text string, offset int) bool {
	return offset < len(text) && !utf8.RuneStart(text[offset])
}

// optPosition reads a position in text, which counts from the end if it is negative.
func optPosition(L *lua.LState, n int, text string, otherwise int) int {
	position := optInt(L, n, otherwise)
	if position < 0 {
		return max(0, len(text)+position+1)
	}
	return position
}

func utf8Char(L *lua.LState) int {
	text := make([]byte, 0, 16)
	for i := 1; i <= L.GetTop(); i++ {
		switch r := rune(checkInt(L, i)); {
		case r < 0 || r > utf8.MaxRune:
			L.ArgError(i, "value out of range")
		case utf16.IsSurrogate(r):
			text = append(text, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		default:
			text = utf8.AppendRune(text, r)
		}
	}
	return push(L, finishText(L, text))
}

func utf8Codepoint(L *lua.LState) int {
	text := checkString(L, 1)
	first := optPosition(L, 2, text, 1)
	last := optPosition(L, 3, text, first)
	switch {
	case first < 1:
		L.ArgError(2, "out of range")
	case last > len(text):
		L.ArgError(3, "out of range")
	case last-first >= maxResults:
		failf(L, "string slice too long")
	}
	count := 0
	for offset := first - 1; offset < last; count++ {
		r, size := decodeRune(text[offset:])
		if size == 0 {
			failf(L, "invalid UTF-8 code")
		}
		L.Push(lua.LNumber(r))
		offset += size
	}
	spendOn(L, count)
	return count
}

func utf8Len(L *lua.LState) int {
	text := checkString(L, 1)
	first, last := optPosition(L, 2, text, 1), optPosition(L, 3, text, -1)
	switch {
	case first < 1 || first > len(text)+1:
		L.ArgError(2, "initial position out of string")
	case last > len(text):
		L.ArgError(3, "final position out of string")
	}
	spendOn(L, last-first)
	count := 0
	for offset := first - 1; offset < last; count++ {
		_, size := decodeRune(text[offset:])
		if size == 0 {
			return push(L, lua.LNil, lua.LNumber(offset+1))
		}
		offset += size
	}
	return push(L, lua.LNumber(count))
}

// utf8Offset implements offset(text, n, position): where the n-th character from there starts.
func utf8Offset(L *lua.LState) int {
	text, n, start := checkString(L, 1), checkInt(L, 2), 1
	if n < 0 {
		start = len(text) + 1
	}
	start = optPosition(L, 3, text, start) - 1
	if start < 0 || start > len(text) {
		L.ArgError(3, "position out of range")
	}
	if n != 0 && continues(text, start) {
		failf(L, "initial position is a continuation byte")
	}
	offset := start
	if n > 0 {
		for n--; n > 0 && offset < len(text); n-- {
			offset = nextCharacter(text, offset)
		}
	} else {
		for offset = characterStart(text, offset); n < 0 && offset > 0; n++ {
			offset = characterStart(text, offset-1)
		}
	}
	if spendOn(L, max(offset-start, start-offset)); n != 0 {
		return push(L, lua.LNil)
	}
	return push(L, lua.LNumber(offset+1))
}

func characterStart(text string, offset int) int {
	for offset > 0 && continues(text, offset) {
		offset--
	}
	return offset
}

func nextCharacter(text string, offset int) int {
	for offset++; continues(text, offset); {
		offset++
	}
	return offset
}

func utf8Step(L *lua.LState) int {
	text, previous, offset := checkString(L, 1), optInt(L, 2, 0), 0
	if previous > 0 {
		offset = nextCharacter(text, previous-1)
		spendOn(L, offset-previous)
	}
	if offset >= len(text) {
		return 0
	}
	r, size := decodeRune(text[offset:])
	if size == 0 || continues(text, offset+size) {
		failf(L, "invalid UTF-8 code")
	}
	return push(L, lua.LNumber(offset+1), lua.LNumber(r))
}
