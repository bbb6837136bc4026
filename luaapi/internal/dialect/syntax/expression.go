package syntax

import (
	"fmt"

	"github.com/yuin/gopher-lua/ast"
)

const unaryPriority = 8

// priorities gives how tightly each binary operator holds its left and right operands.
var priorities = map[string]struct{ left, right int }{
	"or": {1, 1}, "and": {2, 2},
	"<": {3, 3}, ">": {3, 3}, "<=": {3, 3}, ">=": {3, 3}, "~=": {3, 3}, "==": {3, 3},
	"..": {5, 4}, "+": {6, 6}, "-": {6, 6}, "*": {7, 7}, "/": {7, 7}, "%": {7, 7}, "^": {10, 9},
}

func (p *parser) expressions() []ast.Expr {
	list := []ast.Expr{p.expression()}
	for p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() ast.Expr { return p.above(0) }

// above reads an expression whose operators bind more tightly than priority.
func (p *parser) above(priority int) ast.Expr {
	p.descend()
	left := p.operand()
	for priorities[p.token.kind].left > priority {
		operator := p.advance()
		left = at(operator.line, binaryExpr(operator.kind, left, p.above(priorities[operator.kind].right)))
	}
	p.nesting--
	return left
}

func binaryExpr(operator string, left, right ast.Expr) ast.Expr {
	switch operator {
	case "and", "or":
		return &ast.LogicalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case "<", ">", "<=", ">=", "~=", "==":
		return &ast.RelationalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case "..":
		return &ast.StringConcatOpExpr{Lhs: left, Rhs: right}
	}
	return &ast.ArithmeticOpExpr{Operator: operator, Lhs: left, Rhs: right}
}

func (p *parser) operand() ast.Expr {
	t := p.token
	switch {
	case p.accept("not"):
		return at(t.line, &ast.UnaryNotOpExpr{Expr: p.above(unaryPriority)})
	case p.accept("-"):
		return at(t.line, &ast.UnaryMinusOpExpr{Expr: p.above(unaryPriority)})
	case p.accept("#"):
		return at(t.line, &ast.UnaryLenOpExpr{Expr: p.above(unaryPriority)})
	case p.accept(number):
		return at(t.line, &ast.NumberExpr{Value: t.value})
	case p.accept(str):
		return at(t.line, &ast.StringExpr{Value: t.value})
	case p.accept("nil"):
		return at(t.line, &ast.NilExpr{})
	case p.accept("true"):
		return at(t.line, &ast.TrueExpr{})
	case p.accept("false"):
		return at(t.line, &ast.FalseExpr{})
	case p.accept("function"):
		return p.function(t)
	case t.kind == "{":
		return p.table()
	case t.kind == "...":
		if !p.vararg {
			p.reject("cannot use '...' outside a vararg function", "")
		}
		return at(p.advance().line, &ast.Comma3Expr{})
	}
	return p.suffixed()
}

func (p *parser) primary() ast.Expr {
	t := p.token
	if p.accept(name) {
		return at(t.line, &ast.IdentExpr{Value: t.text})
	}
	if !p.accept("(") {
		p.reject("unexpected symbol", p.unexpectedHint())
	}
	inner := p.expression()
	p.closing(")", t)
	switch inner := inner.(type) {
	case *ast.FuncCallExpr:
		inner.AdjustRet = true
	case *ast.Comma3Expr:
		inner.AdjustRet = true
	}
	return inner
}

func (p *parser) suffixed() ast.Expr {
	expr := p.primary()
	for {
		switch t := p.token; {
		case p.accept("."):
			expr = p.field(expr)
		case p.accept("["):
			expr = at(t.line, &ast.AttrGetExpr{Object: expr, Key: p.expression()})
			p.expect("]")
		case p.accept(":"):
			if p.token.kind != name {
				p.reject("'<name>' expected", "':' calls a method; a field is written key = value")
			}
			expr = p.arguments(&ast.FuncCallExpr{Receiver: expr, Method: p.advance().text})
		case t.kind == "(" || t.kind == "{" || t.kind == str:
			expr = p.arguments(&ast.FuncCallExpr{Func: expr})
		default:
			return expr
		}
	}
}

func (p *parser) key() ast.Expr {
	t := p.expect(name)
	return at(t.line, &ast.StringExpr{Value: t.text})
}

func (p *parser) field(object ast.Expr) ast.Expr {
	key := p.key()
	return at(key.Line(), &ast.AttrGetExpr{Object: object, Key: key})
}

func (p *parser) arguments(call *ast.FuncCallExpr) ast.Expr {
	opener := p.token
	switch opener.kind {
	case "{", str:
		call.Args = []ast.Expr{p.operand()}
	case "(":
		if p.previous.kind != str && p.previous.line != opener.line {
			p.reject("ambiguous syntax (function call x new statement)", "join the two lines, or put ';' between them")
		}
		if p.advance(); p.token.kind != ")" {
			call.Args = p.expressions()
		}
		p.closing(")", opener)
	default:
		p.reject("function arguments expected", fmt.Sprintf("call it with :%s(), or read it with '.'", call.Method))
	}
	return at(opener.line, call)
}

func (p *parser) table() ast.Expr {
	opener := p.advance()
	table := at(opener.line, &ast.TableExpr{})
	for p.token.kind != "}" && p.token.kind != eof {
		table.Fields = append(table.Fields, p.tableField())
		if !p.accept(",") && !p.accept(";") {
			break
		}
	}
	table.SetLastLine(p.closing("}", opener))
	return table
}

func (p *parser) tableField() *ast.Field {
	field := &ast.Field{}
	switch {
	case p.accept("["):
		field.Key = p.expression()
		p.expect("]")
		p.expect("=")
	case (p.token.kind == name || keywords[p.token.kind]) && p.lookahead().kind == "=":
		field.Key = p.key()
		p.advance()
	}
	field.Value = p.expression()
	return field
}

// function reads from the parameters to the 'end'.
func (p *parser) function(opener token) *ast.FunctionExpr {
	params := &ast.ParList{}
	p.expect("(")
	for more := p.token.kind != ")"; more; more = p.accept(",") {
		if params.HasVargs = p.accept("..."); params.HasVargs {
			break
		}
		params.Names = append(params.Names, p.expect(name).text)
	}
	p.expect(")")
	outer := p.vararg
	p.vararg = params.HasVargs
	fn := at(opener.line, &ast.FunctionExpr{ParList: params})
	fn.Stmts = p.blockToEnd(opener, fn)
	p.vararg = outer
	return fn
}
