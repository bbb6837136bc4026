package dialect

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/pattern"
)

const (
	maxCachedPatterns = 256
	maxCachedPattern  = 256 // bytes
)

// matching implements the string functions that take a pattern.
type matching struct {
	state *State
	cache map[string]*pattern.Pattern
}

func (s *State) patternFunctions() functions {
	m := &matching{state: s, cache: map[string]*pattern.Pattern{}}
	return functions{"find": m.find, "match": m.match, "gmatch": m.gmatch, "gfind": m.gmatch, "gsub": m.gsub}
}

func (m *matching) compile(source string) *pattern.Pattern {
	if compiled, ok := m.cache[source]; ok {
		return compiled
	}
	m.state.Spend(len(source))
	compiled := pattern.Compile(source)
	if len(source) <= maxCachedPattern {
		if len(m.cache) == maxCachedPatterns {
			clear(m.cache)
		}
		m.cache[strings.Clone(source)] = compiled
	}
	return compiled
}

// searchArguments reads what find and match have in common. from counts from 0.
func searchArguments(L *lua.LState) (subject, source string, from int) {
	subject, source, from = checkString(L, 1), checkString(L, 2), optInt(L, 3, 1)
	if from < 0 {
		from += len(subject) + 1
	}
	return subject, source, max(0, min(from-1, len(subject)))
}

func (m *matching) find(L *lua.LState) int {
	subject, source, from := searchArguments(L)
	if lua.LVAsBool(L.Get(4)) || pattern.IsPlain(source) {
		offset := strings.Index(subject[from:], source)
		if offset < 0 {
			m.state.Spend((len(subject) - from + len(source)) / bytesPerStep)
			return push(L, lua.LNil)
		}
		m.state.Spend((offset + len(source)) / bytesPerStep)
		return push(L, lua.LNumber(from+offset+1), lua.LNumber(from+offset+len(source)))
	}
	var matcher pattern.Matcher
	compiled := m.compile(source)
	if matcher.Reset(compiled, subject, m.state); !search(L, &matcher, from) {
		return push(L, lua.LNil)
	}
	return push(L, lua.LNumber(matcher.Start+1), lua.LNumber(matcher.End)) + pushCaptures(L, &matcher, compiled.Captures())
}

func (m *matching) match(L *lua.LState) int {
	subject, source, from := searchArguments(L)
	var matcher pattern.Matcher
	compiled := m.compile(source)
	if matcher.Reset(compiled, subject, m.state); !search(L, &matcher, from) {
		return push(L, lua.LNil)
	}
	return pushCaptures(L, &matcher, max(1, compiled.Captures()))
}

func (m *matching) gmatch(L *lua.LState) int {
	subject, source, from := checkString(L, 1), checkString(L, 2), 0
	if strings.HasPrefix(source, "^") { // here it is no anchor
		source = "%" + source
	}
	var matcher pattern.Matcher
	compiled := m.compile(source)
	matcher.Reset(compiled, subject, m.state)
	return push(L, L.NewFunction(func(L *lua.LState) int {
		if !search(L, &matcher, from) {
			from = len(subject) + 1
			return 0
		}
		from = max(matcher.End, matcher.Start+1)
		return pushCaptures(L, &matcher, max(1, compiled.Captures()))
	}))
}

func (m *matching) gsub(L *lua.LState) int {
	subject, compiled, replacement := checkString(L, 1), m.compile(checkString(L, 2)), L.Get(3)
	most := optInt(L, 4, len(subject)+1)
	template, isTemplate := asString(replacement)
	if !isTemplate && replacement.Type() != lua.LTFunction && replacement.Type() != lua.LTTable {
		L.ArgError(3, "string/function/table expected")
	}
	if compiled.Anchored() {
		most = min(most, 1)
	}
	var matcher pattern.Matcher
	matcher.Reset(compiled, subject, m.state)
	out, copied, count := make([]byte, 0, 128), 0, 0
	for from := 0; count < most && search(L, &matcher, from); count++ {
		out = appendText(L, out, subject[copied:matcher.Start])
		if whole := subject[matcher.Start:matcher.End]; isTemplate {
			m.state.Spend(1 + len(template)/2)
			out = expand(L, out, template, whole, &matcher)
		} else {
			out = appendText(L, out, lookUp(L, replacement, whole, &matcher, compiled.Captures()))
		}
		copied, from = matcher.End, max(matcher.End, matcher.Start+1)
	}
	if count == 0 {
		return push(L, lua.LString(subject), lua.LNumber(0))
	}
	return push(L, finishText(L, appendText(L, out, subject[copied:])), lua.LNumber(count))
}

// expand appends a replacement string, in which %0 is the whole match and %1 the first capture.
func expand(L *lua.LState, out []byte, template, whole string, matcher *pattern.Matcher) []byte {
	for {
		plain, rest, found := strings.Cut(template, "%")
		if out = appendText(L, out, plain); !found {
			return out
		}
		if rest == "" {
			rest = "\x00" // LuaJIT reads the end of a C string
		}
		piece := rest[:1]
		if c := rest[0]; c == '0' {
			piece = whole
		} else if '1' <= c && c <= '9' {
			piece, _ = asString(capture(L, matcher, int(c-'1')))
		}
		out, template = appendText(L, out, piece), rest[1:]
	}
}

// lookUp asks a function or a table what should replace a match.
func lookUp(L *lua.LState, replacer lua.LValue, whole string, matcher *pattern.Matcher, captures int) string {
	var value lua.LValue
	if replacer.Type() == lua.LTTable {
		value = L.GetTable(replacer, capture(L, matcher, 0))
	} else {
		L.Push(replacer)
		L.Call(pushCaptures(L, matcher, max(1, captures)), 1)
		value = L.Get(-1)
		L.Pop(1)
	}
	if !lua.LVAsBool(value) {
		return whole
	}
	text, ok := asString(value)
	if !ok {
		failf(L, "invalid replacement value (a %s)", value.Type())
	}
	return text
}

func search(L *lua.LState, matcher *pattern.Matcher, from int) bool {
	found, err := matcher.Find(from)
	if err != nil {
		failf(L, "%w", err)
	}
	return found
}

func capture(L *lua.LState, matcher *pattern.Matcher, i int) lua.LValue {
	text, position, err := matcher.Capture(i)
	if err != nil {
		failf(L, "%w", err)
	}
	if position > 0 {
		return lua.LNumber(position)
	}
	return lua.LString(text)
}

func pushCaptures(L *lua.LState, matcher *pattern.Matcher, count int) int {
	for i := range count {
		L.Push(capture(L, matcher, i))
	}
	return count
}
