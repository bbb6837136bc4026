package syntax

import (
	"fmt"
	"strings"
	"unicode"

	"hotdeck/engine/report"
)

// lookalike gives the fix for a character that a word processor or an input method puts in place of ASCII.
func lookalike(r rune) string {
	switch {
	case r <= unicode.MaxASCII:
		return ""
	case strings.ContainsRune("“”„「」", r):
		return `use straight quotes: "`
	case strings.ContainsRune("‘’", r):
		return "use straight quotes: '"
	case strings.ContainsRune("–—−", r):
		return "use a plain '-', or '--' for a comment"
	case unicode.IsSpace(r) || r == '\u200B' || r == '\uFEFF':
		return fmt.Sprintf("this is the invisible character %U: replace it with a plain space", r)
	}
	plain, ok := map[rune]rune{'。': '.', '、': ',', '【': '[', '】': ']', '×': '*'}[r]
	if '！' <= r && r <= '～' && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		plain, ok = r-'！'+'!', true
	}
	if !ok {
		return ""
	}
	return fmt.Sprintf("use a plain '%c' in place of this full-width or special character", plain)
}

func unfinishedHint(text string) string {
	if strings.ContainsAny(text, "“”‘’") {
		return fmt.Sprintf("close it with a straight quote: %c", text[0])
	}
	return fmt.Sprintf("close it with %c on the same line", text[0])
}

// borrowed has the fixes for what other languages write.
var borrowed = map[string]string{
	"!=": "Lua writes \"not equal\" as '~='",
	"!":  "Lua writes '!' as 'not'",
	"&&": "Lua writes '&&' as 'and'",
	"||": "Lua writes '||' as 'or'",
	"++": "Lua has no '++': write x = x + 1",
	"//": "a comment starts with '--'; to divide and round down, use math.floor(a / b)",
	"/*": "a long comment is written --[[ like this ]]",
	"?":  "Lua writes a ? b : c as a and b or c",
	"`":  `a string is written in " or ' quotes`,

	"\x00": "this is not a text file, or not UTF-8",
	"\x1b": "this looks like compiled bytecode, which cannot be loaded: use the source",
}

// tokenHint gives the fix for a current token that is wrong wherever it stands.
func (p *parser) tokenHint() string {
	switch kind := p.token.kind; kind {
	case "+=", "-=", "*=", "/=", "..=":
		return fmt.Sprintf("Lua has no '%s': write x = x %s y", kind, strings.TrimSuffix(kind, "="))
	default:
		return borrowed[kind]
	}
}

// expectHint gives the likely fix when the token wanted is not the current one.
func (p *parser) expectHint(wanted string) string {
	found := p.token.kind
	switch {
	case found == "=" && (wanted == "then" || wanted == "do" || wanted == ")"):
		return "to compare, use '=='"
	case found == "{" && (wanted == "then" || wanted == "do"):
		return fmt.Sprintf("a block is written '%s ... end', without braces", wanted)
	case wanted == name && keywords[found]:
		return fmt.Sprintf("'%s' is a reserved word; as a table key, write [%q]", found, found)
	case wanted == "}" && found == "=":
		return `a key that is not a plain name goes in brackets: ["key"] = value`
	case wanted == "}" && found == ":":
		return "a field is written key = value"
	case (wanted == "}" || wanted == ")") && p.startsExpression():
		if p.previous.line < p.token.line {
			return fmt.Sprintf("is a comma missing at the end of line %d?", p.previous.line)
		}
		return "is a comma missing before it?"
	case wanted == "}" || wanted == ")":
		return fmt.Sprintf("is a '%s' missing?", wanted)
	case wanted == eof && found == "end":
		return "there is one 'end' too many"
	case wanted == "end" && p.elseIf != 0:
		return fmt.Sprintf("should the 'else if' at line %d be 'elseif'?", p.elseIf)
	case wanted == "end" && p.unclosed.kind != "":
		return fmt.Sprintf("by the indentation, the '%s' at line %d lacks its 'end'", p.unclosed.kind, p.unclosed.line)
	}
	return ""
}

// statementHint gives the fix for a statement that began with the token first and came to nothing.
func (p *parser) statementHint(first token) string {
	starters := []string{"local", "function", "return", "while", "for", "elseif", "else", "end", "break", "repeat"}
	switch first.text {
	case "continue":
		return "Lua has no 'continue': use 'goto continue', with '::continue::' at the end of the loop"
	case "var", "let", "const":
		return "declare a variable with 'local'"
	case "elif", "elsif":
		return `did you mean "elseif"?`
	}
	if p.token.kind == "==" {
		return "to assign, use '='"
	}
	if meant := report.Nearest(first.text, starters); meant != "" && p.previous == first {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return ""
}

func (p *parser) startsExpression() bool {
	switch p.token.kind {
	case name, number, str, "{", "[", "nil", "true", "false", "not", "#":
		return true
	case "function":
		return p.lookahead().kind == "("
	}
	return false
}

// noteEnd remembers the first block whose 'end' stands left of its opener: it probably took another's.
func (p *parser) noteEnd(opener token) {
	if p.unclosed.kind == "" && p.token.kind == "end" && p.token.line > opener.line &&
		p.indentation(p.token) < p.indentation(opener) {
		p.unclosed = opener
	}
}

func (p *parser) indentation(t token) int {
	line := p.source[strings.LastIndexByte(p.source[:t.offset], '\n')+1:]
	return len(line) - len(strings.TrimLeft(line, " \t"))
}

// unexpectedHint gives the likely fix when the current token cannot start a value or a statement.
func (p *parser) unexpectedHint() string {
	found, after := p.token.kind, p.previous.kind
	switch {
	case after == "=" || priorities[after].left > 0 && found != "=":
		return fmt.Sprintf("a value is missing after the '%s' at line %d", after, p.previous.line)
	case after == "," && (found == "," || found == ")"):
		return "there is one comma too many"
	case after == "," && keywords[found]:
		return "is a '}' or a value missing before it?"
	case found == "=" && (after == "==" || after == "~="):
		return fmt.Sprintf("to compare, use '%s' alone", after)
	case found == "}":
		return "a block closes with 'end': is one missing, or is this '}' one too many?"
	case found == "{":
		return "a block closes with 'end', and has no braces"
	}
	return ""
}
