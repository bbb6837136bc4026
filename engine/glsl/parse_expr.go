package glsl

import (
	"slices"
	"strings"
)

var precedence = map[string]int{
	"||": 1, "^^": 2, "&&": 3, "|": 4, "^": 5, "&": 6, "==": 7, "!=": 7, "<": 8, ">": 8, "<=": 8, ">=": 8,
	"<<": 9, ">>": 9, "+": 10, "-": 10, "*": 11, "/": 11, "%": 11,
}

var assignments = strings.Fields("= += -= *= /= %= <<= >>= &= |= ^=")

func node(f form, line int, text string, args ...*expr) *expr {
	e := &expr{form: f, line: line, text: text, args: args, effects: f == assignForm}
	if f == callForm {
		_, constructs := basicTypes[text]
		e.effects = !constructs && natives[text] == nil
	}
	for _, arg := range args {
		e.height, e.effects = max(e.height, arg.height+1), e.effects || arg.effects
	}
	if e.height > maxHeight {
		fail(line, "an expression has more than %d operations in a row; split it up", maxHeight)
	}
	return e
}

func increment(operator token, target *expr) *expr {
	return node(assignForm, operator.line, operator.text[:1], target, node(numberForm, operator.line, "1"))
}

func (p *parser) expression() *expr {
	e := p.assignment()
	for p.accept(",") {
		e = node(commaForm, e.line, "", e, p.assignment())
	}
	return e
}

func (p *parser) assignment() *expr {
	defer p.nest()()
	e := p.binary(1)
	switch t := p.peek(); {
	case p.accept("?"):
		yes := p.expression()
		p.expect(":")
		return node(ternaryForm, t.line, "", e, yes, p.assignment())
	case slices.Contains(assignments, t.text):
		p.next()
		return node(assignForm, t.line, strings.TrimSuffix(t.text, "="), e, p.assignment())
	}
	return e
}

func (p *parser) binary(lowest int) *expr {
	e := p.unary()
	for precedence[p.peek().text] >= lowest {
		t := p.next()
		e = node(binaryForm, t.line, t.text, e, p.binary(precedence[t.text]+1))
	}
	return e
}

func (p *parser) unary() *expr {
	switch t := p.peek(); t.text {
	case "++", "--":
		defer p.nest()()
		return increment(p.next(), p.unary())
	case "+", "-", "!", "~":
		defer p.nest()()
		return node(unaryForm, t.line, p.next().text, p.unary())
	}
	return p.postfix(p.primary())
}

func (p *parser) primary() *expr {
	t := p.peek()
	switch {
	case t.text == "(":
		return p.bracketed()
	case t.kind == numberToken || t.text == "true" || t.text == "false":
		return node(numberForm, t.line, p.next().text)
	}
	name := node(nameForm, t.line, p.word("a value"))
	array := p.brackets()
	if p.accept("(") {
		var args []*expr
		p.list(func() { args = append(args, p.assignment()) })
		call := node(callForm, t.line, t.text, args...)
		call.array = array
		return call
	}
	if array != nil {
		return indexed(name, array)
	}
	return name
}

func indexed(e *expr, b *brackets) *expr {
	if b.length == nil {
		fail(e.line, "an index is missing between [ and ]")
	}
	return node(indexForm, e.line, "", e, b.length)
}

func (p *parser) postfix(e *expr) *expr {
	for {
		switch t := p.peek(); t.text {
		case "[":
			e = indexed(e, p.brackets())
		case "++", "--":
			e = node(postfixForm, t.line, "", increment(p.next(), e))
		case ".":
			p.next()
			e = node(fieldForm, t.line, p.word("the name of a field"), e)
			if e.text == "length" && p.accept("(") {
				p.expect(")")
				e.form = lengthForm
			}
		default:
			return e
		}
	}
}
