package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"hotdeck/engine/report"
)

// The kind of a keyword or symbol is its text. These are the other kinds.
const (
	name   = "<name>"
	number = "<number>"
	str    = "<string>"
	eof    = "<eof>"
)

type token struct {
	kind   string
	text   string // as written
	value  string // of a string or number
	line   int
	offset int
}

// goto is a keyword only where a name follows it.
var keywords = map[string]bool{
	"and": true, "break": true, "do": true, "else": true, "elseif": true, "end": true, "false": true,
	"for": true, "function": true, "if": true, "in": true, "local": true, "nil": true, "not": true,
	"or": true, "repeat": true, "return": true, "then": true, "true": true, "until": true, "while": true,
}

// Longest first. Other languages' operators are read whole, so that the message can show them.
var longSymbols = []string{
	"...", "..=", "..", "==", "~=", "<=", ">=", "::", "!=", "+=", "-=", "*=", "/=", "++", "&&", "||", "//", "/*",
}

type lexer struct {
	file   string
	source string
	offset int
	line   int
}

// fail ends the parse; Parse recovers the problem.
func (l *lexer) fail(line int, message, near, hint string) {
	const longest = 40
	if runes := []rune(near[:min(len(near), 4*longest+1)]); len(runes) > longest {
		near = string(runes[:longest]) + "..."
	}
	near, _, _ = strings.Cut(near, "\n")
	message = fmt.Sprintf("%s near '%s'", message, report.Printable(near))
	if hint != "" {
		message += " (" + hint + ")"
	}
	panic(report.Problem{File: l.file, Line: line, Message: message})
}

func (l *lexer) rest() string { return l.source[l.offset:] }

// peek returns 0 at the end.
func (l *lexer) peek(ahead int) byte {
	if l.offset+ahead >= len(l.source) {
		return 0
	}
	return l.source[l.offset+ahead]
}

func (l *lexer) skip(n int) {
	l.line += strings.Count(l.rest()[:n], "\n")
	l.offset += n
}

func (l *lexer) skipSpace() { l.skip(len(l.rest()) - len(strings.TrimLeft(l.rest(), " \t\n\v\f"))) }

func (l *lexer) skipSpaceAndComments() {
	for l.skipSpace(); strings.HasPrefix(l.rest(), "--"); l.skipSpace() {
		l.offset += 2
		if l.atLongBracket() {
			l.longString("comment")
			continue
		}
		comment, _, _ := strings.Cut(l.rest(), "\n")
		l.offset += len(comment)
	}
}

func (l *lexer) scan() token {
	l.skipSpaceAndComments()
	t := token{line: l.line, offset: l.offset}
	switch c := l.peek(0); {
	case l.offset == len(l.source):
		t.kind, t.text = eof, eof
		return t
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		t.kind, t.value = number, l.number()
	case c == '"' || c == '\'':
		t.kind, t.value = str, l.quotedString()
	case l.atLongBracket():
		t.kind, t.value = str, l.longString("string")
	case l.nameCharacter() > 0:
		for size := l.nameCharacter(); size > 0; size = l.nameCharacter() {
			l.offset += size
		}
		if t.kind = l.source[t.offset:l.offset]; !keywords[t.kind] {
			t.kind = name
		}
	default:
		t.kind = l.symbol()
	}
	if t.text = l.source[t.offset:l.offset]; t.kind == name {
		t.text = strings.Clone(t.text) // as a table's key it would keep this whole version of the file
	}
	return t
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// nameCharacter returns the size of the next character if it may be in a name, or else 0.
// LuaJIT allows all that is not ASCII. Look-alike punctuation is refused here, as it is always a slip.
func (l *lexer) nameCharacter() int {
	if c := l.peek(0); c < utf8.RuneSelf {
		if c == '_' || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' {
			return 1
		}
		return 0
	}
	r, size := utf8.DecodeRuneInString(l.rest())
	if lookalike(r) != "" {
		return 0
	}
	return size
}

func (l *lexer) symbol() string {
	r, size := utf8.DecodeRuneInString(l.rest())
	if hint := lookalike(r); hint != "" {
		l.fail(l.line, "unexpected symbol", string(r), hint)
	}
	for _, symbol := range longSymbols {
		if strings.HasPrefix(l.rest(), symbol) {
			size = len(symbol)
			break
		}
	}
	l.offset += size
	return l.source[l.offset-size : l.offset]
}

// number returns the numeral in a form that gopher-lua reads rightly.
func (l *lexer) number() string {
	start, exponent := l.offset, byte('e')
	if l.peek(1)|0x20 == 'x' {
		exponent = 'p'
	}
	for c := l.peek(0); c == '.' || l.nameCharacter() == 1; c = l.peek(0) {
		if l.offset++; c|0x20 == exponent && (l.peek(0) == '+' || l.peek(0) == '-') {
			l.offset++
		}
	}
	text := l.source[start:l.offset]
	n, ok := Number(text)
	if !ok {
		hint := ""
		if strings.Contains(text, "..") {
			hint = "put a space between the number and '..'"
		} else if strings.HasSuffix(strings.ToUpper(text), "LL") {
			hint = "there are no 64-bit integers, as there is no ffi"
		}
		l.fail(l.line, "malformed number", text, hint)
	}
	return strconv.FormatFloat(n, 'g', -1, 64)
}

func (l *lexer) atLongBracket() bool {
	return l.peek(0) == '[' && strings.HasPrefix(strings.TrimLeft(l.rest()[1:], "="), "[")
}

func (l *lexer) longString(what string) string {
	level, body, _ := strings.Cut(l.rest()[1:], "[")
	closer := "]" + level + "]"
	body, _, closed := strings.Cut(body, closer)
	if !closed {
		l.fail(l.line, "unfinished long "+what, eof, fmt.Sprintf("close it with '%s'", closer))
	}
	l.skip(len(body) + 2*len(closer))
	return strings.Clone(strings.TrimPrefix(body, "\n"))
}

func (l *lexer) quotedString() string {
	start, quote := l.offset, l.peek(0)
	var value []byte
	for l.offset++; l.peek(0) != quote; {
		switch c := l.peek(0); {
		case c == '\n' || l.offset == len(l.source):
			text := l.source[start:l.offset]
			l.fail(l.line, "unfinished string", text, unfinishedHint(text))
		case c == '\\':
			value = l.escape(value)
		default:
			value = append(value, c)
			l.offset++
		}
	}
	l.offset++
	return string(value)
}

// escape appends the meaning of the escape sequence that comes next.
func (l *lexer) escape(value []byte) []byte {
	const letters, meanings = "abfnrtv\\\"'\n", "\a\b\f\n\r\t\v\\\"'\n"
	rest, c := l.rest(), l.peek(1)
	switch i := strings.IndexByte(letters, c); {
	case i >= 0:
		l.skip(2)
		return append(value, meanings[i])
	case c == 'z':
		l.skip(2)
		l.skipSpace()
		return value
	case c == 'x' && len(rest) >= 4:
		if n, err := strconv.ParseUint(rest[2:4], 16, 8); err == nil {
			l.skip(4)
			return append(value, byte(n))
		}
	case c == 'u' && l.peek(2) == '{':
		digits, _, closed := strings.Cut(rest[3:], "}")
		if n, err := strconv.ParseUint(digits, 16, 31); closed && err == nil && utf8.ValidRune(rune(n)) {
			l.skip(len(digits) + 4)
			return utf8.AppendRune(value, rune(n))
		}
	case isDigit(c):
		size := 2
		for size < 4 && isDigit(l.peek(size)) {
			size++
		}
		if n, err := strconv.ParseUint(rest[1:size], 10, 8); err == nil {
			l.skip(size)
			return append(value, byte(n))
		}
	}
	_, size := utf8.DecodeRuneInString(rest[1:])
	l.fail(l.line, "invalid escape sequence", rest[:1+size], `write \\ for a backslash, and / in a path`)
	return nil
}
