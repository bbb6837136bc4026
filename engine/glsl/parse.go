package glsl

import (
	"slices"
	"strings"
)

var (
	storageWords = strings.Fields("const uniform varying attribute in out inout")
	// ignoredWords ask for no more than a desktop GPU gives anyway.
	ignoredWords = strings.Fields("highp mediump lowp invariant centroid flat smooth noperspective")
	keywords     = slices.Concat(storageWords,
		strings.Fields("if else for while do switch case default break continue discard return struct true false"))
)

// parser reads tokens, the last of which is an endToken.
type parser struct {
	tokens   []token
	lastLine int
	depth    int
}

func parse(tokens []token) (all []statement) {
	p := &parser{tokens: tokens}
	for p.peek().kind != endToken {
		if !p.accept(";") && !p.acceptPrecision() {
			all = append(all, p.global())
		}
	}
	return all
}

func (p *parser) peek() token       { return p.tokens[0] }
func (p *parser) ahead(n int) token { return p.tokens[min(n, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.peek()
	if t.kind != endToken {
		p.tokens, p.lastLine = p.tokens[1:], t.line
	}
	return t
}

func (p *parser) accept(text string) bool {
	found := p.peek().text == text
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(text string) {
	switch {
	case p.accept(text):
	case text == ";":
		fail(p.lastLine, `a ";" is missing before %s`, p.peek())
	default:
		p.unexpected(`"` + text + `"`)
	}
}

func (p *parser) unexpected(want string) {
	fail(p.peek().line, "expected %s, found %s", want, p.peek())
}

func isName(t token) bool { return t.kind == wordToken && !slices.Contains(keywords, t.text) }

func (p *parser) word(what string) string {
	if !isName(p.peek()) {
		p.unexpected(what)
	}
	return p.next().text
}

// list reads items with commas between them, and the closing bracket.
func (p *parser) list(item func()) {
	if p.peek().text == "void" && p.ahead(1).text == ")" {
		p.next()
	}
	for more := p.peek().text != ")"; more; more = p.accept(",") {
		item()
	}
	p.expect(")")
}

// nest counts a level of nesting until its result is called.
func (p *parser) nest() func() {
	if p.depth++; p.depth > maxNesting {
		fail(p.peek().line, "the code nests more than %d deep", maxNesting)
	}
	return func() { p.depth-- }
}

func (p *parser) acceptPrecision() bool {
	if !p.accept("precision") {
		return false
	}
	p.qualifiedType()
	p.expect(";")
	return true
}

func (p *parser) global() statement {
	d := p.qualifiedType()
	if p.ahead(1).text != "(" {
		return p.declarators(d)
	}
	f := &functionSyntax{line: p.peek().line, result: d.typ}
	f.name = p.word("the name of a function")
	p.expect("(")
	p.list(func() {
		param := p.qualifiedType()
		name := declarator{line: p.peek().line}
		if isName(p.peek()) {
			name.name, name.array = p.next().text, p.brackets()
		}
		param.names = []declarator{name}
		f.params = append(f.params, param)
	})
	if !p.accept(";") {
		f.body = p.block()
	}
	return f
}

func (p *parser) qualifiedType() *declaration {
	defer p.nest()()
	d := &declaration{}
	for ; ; p.next() {
		if word := p.peek().text; slices.Contains(storageWords, word) {
			d.storage = word
		} else if !slices.Contains(ignoredWords, word) {
			break
		}
	}
	d.typ.line = p.peek().line
	if p.accept("struct") {
		if isName(p.peek()) {
			d.typ.name = p.next().text
		}
		p.expect("{")
		for more := true; more; more = !p.accept("}") {
			d.typ.fields = append(d.typ.fields, p.declarators(p.qualifiedType()))
		}
	} else {
		d.typ.name = p.word("a type")
	}
	d.typ.array = p.brackets()
	return d
}

func (p *parser) brackets() *brackets {
	if !p.accept("[") {
		return nil
	}
	b := &brackets{}
	if p.peek().text != "]" {
		b.length = p.expression()
	}
	p.expect("]")
	return b
}

func (p *parser) declarators(d *declaration) *declaration {
	for more := p.peek().text != ";"; more; more = p.accept(",") {
		name := declarator{line: p.peek().line}
		name.name, name.array = p.word("a name"), p.brackets()
		if p.accept("=") {
			name.init = p.assignment()
		}
		d.names = append(d.names, name)
	}
	p.expect(";")
	return d
}

func (p *parser) block() *block {
	line := p.peek().line
	p.expect("{")
	b := &block{}
	for !p.accept("}") {
		if p.peek().kind == endToken {
			fail(line, `this "{" has no "}"`)
		}
		b.statements = append(b.statements, p.statement())
	}
	return b
}

func (p *parser) statement() statement {
	defer p.nest()()
	t := p.peek()
	switch t.text {
	case "{":
		return p.block()
	case "if":
		p.next()
		s := &ifStatement{condition: p.bracketed(), then: p.statement()}
		if p.accept("else") {
			s.otherwise = p.statement()
		}
		return s
	case "for", "while", "do":
		return p.loop()
	case "switch":
		return p.switchStatement()
	case "break", "continue", "discard", "return":
		s := &jump{line: t.line, keyword: p.next().text}
		if t.text == "return" {
			s.result = p.optional(";")
		} else {
			p.expect(";")
		}
		return s
	}
	return p.simpleStatement()
}

func (p *parser) simpleStatement() statement {
	switch {
	case p.accept(";") || p.acceptPrecision():
		return &block{}
	case p.atDeclaration():
		return p.declarators(p.qualifiedType())
	}
	return p.optional(";")
}

// atDeclaration looks for two words in a row, perhaps with an array's brackets between them.
func (p *parser) atDeclaration() bool {
	if first := p.peek(); !isName(first) {
		return first.text == "struct" || first.text == "const"
	}
	n := 1
	if p.ahead(n).text == "[" {
		for p.ahead(n).text != "]" && p.ahead(n).kind != endToken {
			n++
		}
		n++
	}
	return p.ahead(n).kind == wordToken
}

// optional reads an expression, if there is one, and then end.
func (p *parser) optional(end string) (e *expr) {
	if p.peek().text != end {
		e = p.expression()
	}
	p.expect(end)
	return e
}

func (p *parser) bracketed() *expr {
	p.expect("(")
	e := p.expression()
	p.expect(")")
	return e
}

func (p *parser) loop() statement {
	s := &loopStatement{line: p.peek().line}
	switch p.next().text {
	case "for":
		p.expect("(")
		s.init, s.condition, s.step, s.body = p.simpleStatement(), p.optional(";"), p.optional(")"), p.statement()
	case "while":
		s.condition, s.body = p.bracketed(), p.statement()
	default:
		s.body, s.bodyFirst = p.statement(), true
		p.expect("while")
		s.condition = p.bracketed()
		p.expect(";")
	}
	return s
}

func (p *parser) switchStatement() statement {
	p.next()
	s := &switchStatement{subject: p.bracketed()}
	p.expect("{")
	for !p.accept("}") {
		switch {
		case p.accept("case"):
			s.cases = append(s.cases, switchCase{label: p.expression()})
			p.expect(":")
		case p.accept("default"):
			s.cases = append(s.cases, switchCase{})
			p.expect(":")
		case s.cases == nil:
			p.unexpected(`"case"`)
		default:
			last := &s.cases[len(s.cases)-1]
			last.body = append(last.body, p.statement())
		}
	}
	return s
}
