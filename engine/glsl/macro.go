package glsl

import (
	"slices"
	"strconv"
)

type macro struct {
	takesArgs bool
	params    map[string]int
	body      []token
}

// expansion is a chain of macros being expanded, none of which may expand again inside itself.
type expansion struct {
	name  string
	depth int
	outer *expansion
}

func (e *expansion) within(name string) bool {
	for ; e != nil; e = e.outer {
		if e.name == name {
			return true
		}
	}
	return false
}

// parseMacro reads what follows the name in a #define.
func parseMacro(line int, tokens []token) *macro {
	if len(tokens) == 0 || tokens[0].text != "(" || tokens[0].spaced {
		return &macro{body: tokens}
	}
	m := &macro{takesArgs: true, params: map[string]int{}}
	p := &parser{tokens: slices.Concat(tokens[1:], []token{{line: line}})}
	p.list(func() {
		name := p.word("the name of a parameter")
		if _, taken := m.params[name]; taken {
			fail(line, "the macro has two parameters called %q", name)
		}
		m.params[name] = len(m.params)
	})
	m.body = p.tokens[:len(p.tokens)-1]
	return m
}

func (p *preprocessor) spend(line, tokens int) {
	if p.expanded += tokens; p.expanded > maxTokens {
		fail(line, "macros expand to more than %d tokens; use functions instead", maxTokens)
	}
}

// expand replaces every macro in tokens. What a macro produces has the line on which it was used.
func (p *preprocessor) expand(tokens []token, depth int) (out []token) {
	pending := slices.Clone(tokens)
	slices.Reverse(pending)
	for len(pending) > 0 {
		t := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if t.text == "__LINE__" {
			t.kind, t.text = numberToken, strconv.Itoa(t.line)
		}
		m := p.macros[t.text]
		if m == nil || t.from.within(t.text) || m.takesArgs && (len(pending) == 0 || pending[len(pending)-1].text != "(") {
			out = append(out, t)
			continue
		}
		var args [][]token
		if m.takesArgs {
			args, pending = p.arguments(t, m, pending[:len(pending)-1])
		}
		for _, produced := range slices.Backward(p.substitute(t, m, args, depth)) {
			pending = append(pending, produced)
		}
	}
	return out
}

// arguments pops a macro's arguments and their closing bracket from pending.
func (p *preprocessor) arguments(use token, m *macro, pending []token) (args [][]token, rest []token) {
	args = [][]token{nil}
	open := 0
	for i, t := range slices.Backward(pending) {
		p.spend(use.line, 1)
		switch {
		case t.text == ")" && open == 0:
			if len(m.params) == 0 && len(args) == 1 && args[0] == nil {
				args = nil
			}
			if len(args) != len(m.params) {
				fail(use.line, "macro %s takes %d arguments, not %d", use, len(m.params), len(args))
			}
			return args, pending[:i]
		case t.text == "," && open == 0:
			args = append(args, nil)
			continue
		case t.text == "(":
			open++
		case t.text == ")":
			open--
		}
		args[len(args)-1] = append(args[len(args)-1], t)
	}
	fail(use.line, "the arguments of macro %s have no closing )", use)
	return nil, nil
}

func (p *preprocessor) substitute(use token, m *macro, args [][]token, depth int) (out []token) {
	from := &expansion{name: use.text, outer: use.from}
	if use.from != nil {
		from.depth = use.from.depth + 1
	}
	if max(depth, from.depth) > maxMacroDepth {
		fail(use.line, "macros nest more than %d deep", maxMacroDepth)
	}
	isPaste := func(i int) bool { return 0 <= i && i < len(m.body) && m.body[i].text == "##" }
	for i, t := range m.body {
		piece := []token{t}
		if n, isParam := m.params[t.text]; isParam {
			piece = args[n]
			p.spend(use.line, len(piece))
			if !isPaste(i-1) && !isPaste(i+1) {
				piece = p.expand(piece, depth+1)
			}
		}
		p.spend(use.line, 1+len(piece))
		if isPaste(i-1) && len(out) > 0 && len(piece) > 0 {
			out[len(out)-1] = paste(use.line, out[len(out)-1], piece[0])
			piece = piece[1:]
		}
		if !isPaste(i) {
			out = append(out, piece...)
		}
	}
	for i := range out {
		out[i].line, out[i].from = use.line, from
	}
	return out
}

func paste(line int, left, right token) token {
	text := left.text + right.text
	kind, n := measure(text)
	if n != len(text) || n > maxName {
		fail(line, "## cannot make one token of %s and %s", left, right)
	}
	return token{kind: kind, text: text}
}
