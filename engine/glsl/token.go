package glsl

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	symbolToken
)

type token struct {
	kind   tokenKind
	text   string
	line   int
	first  bool       // nothing comes before it on its line
	spaced bool       // space comes before it
	from   *expansion // the macros that produced it
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end"
	}
	return strconv.Quote(t.text)
}

var longSymbols = strings.Fields("<<= >>= ++ -- <= >= == != && || ^^ += -= *= /= %= &= |= ^= << >> ##")

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }

func normalize(source string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(source, "\ufeff"))
}

// scan splits source into tokens. A stray character is a symbol, and so no error until it is parsed.
func scan(source string) []token {
	rest := normalize(source)
	var tokens []token
	next := token{line: 1, first: true}
	for rest != "" {
		n := blankLength(rest, next.line)
		if n > 0 {
			next.line += strings.Count(rest[:n], "\n")
			next.first = next.first || rest[0] == '\n'
			next.spaced = true
		} else {
			next.kind, n = measure(rest)
			next.text = rest[:n]
			if n > maxName {
				fail(next.line, "a name or number is longer than %d characters", maxName)
			}
			tokens = append(tokens, next)
			next = token{line: next.line}
		}
		rest = rest[n:]
	}
	return tokens
}

// blankLength measures the space or comment that text starts with.
func blankLength(text string, line int) int {
	switch {
	case strings.IndexByte(" \t\n\v\f", text[0]) >= 0:
		return 1
	case strings.HasPrefix(text, "\\\n"):
		return 2
	case strings.HasPrefix(text, "//"):
		comment, _, _ := strings.Cut(text, "\n")
		return len(comment)
	case strings.HasPrefix(text, "/*"):
		comment, _, closed := strings.Cut(text[2:], "*/")
		if !closed {
			fail(line, "this comment never ends; close it with */")
		}
		return len(comment) + 4
	}
	return 0
}

// measure gives the kind and length of the token that text starts with.
func measure(text string) (kind tokenKind, n int) {
	switch {
	case isLetter(text[0]):
		for n < len(text) && (isLetter(text[n]) || isDigit(text[n])) {
			n++
		}
		return wordToken, n
	case isDigit(text[0]) || text[0] == '.' && len(text) > 1 && isDigit(text[1]):
		for n = 1; n < len(text); n++ {
			c := text[n]
			exponentSign := (c == '+' || c == '-') && text[n-1]|0x20 == 'e' && text[1]|0x20 != 'x'
			if !isLetter(c) && !isDigit(c) && c != '.' && !exponentSign {
				break
			}
		}
		return numberToken, n
	}
	for _, symbol := range longSymbols {
		if strings.HasPrefix(text, symbol) {
			return symbolToken, len(symbol)
		}
	}
	_, n = utf8.DecodeRuneInString(text)
	return symbolToken, n
}

func spell(tokens []token) string {
	words := make([]string, len(tokens))
	for i, t := range tokens {
		words[i] = t.text
	}
	return strings.Join(words, " ")
}
