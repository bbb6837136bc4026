package syntax

import "github.com/yuin/gopher-lua/ast"

func (p *parser) statement() ast.Stmt {
	switch p.token.kind {
	case "if":
		return p.ifStatement()
	case "for":
		return p.forStatement()
	case "function":
		return p.functionStatement()
	case "local":
		return p.localStatement()
	case "return":
		return p.returnStatement()
	case "do":
		stmt := &ast.DoBlockStmt{}
		stmt.Stmts = p.blockToEnd(p.advance(), stmt)
		return stmt
	case "while":
		opener := p.advance()
		stmt := &ast.WhileStmt{Condition: p.expression()}
		p.expect("do")
		stmt.Stmts = p.blockToEnd(opener, stmt)
		return stmt
	case "repeat":
		opener := p.advance()
		stmt := &ast.RepeatStmt{Stmts: p.block()}
		stmt.SetLastLine(p.closing("until", opener))
		stmt.Condition = p.expression()
		return stmt
	case "break":
		p.advance()
		return &ast.BreakStmt{}
	case "::":
		p.advance()
		stmt := &ast.LabelStmt{Name: p.expect(name).text}
		p.expect("::")
		return stmt
	}
	if p.token.text == "goto" && p.lookahead().kind == name {
		p.advance()
		return &ast.GotoStmt{Label: p.advance().text}
	}
	return p.callOrAssignment()
}

func (p *parser) ifStatement() ast.Stmt {
	opener := p.token
	first := p.branch()
	last := first
	for p.token.kind == "elseif" {
		next := p.branch()
		last.Else, last = []ast.Stmt{next}, next
	}
	if p.accept("else") {
		if p.token.kind == "if" && p.token.line == p.previous.line && p.elseIf == 0 {
			p.elseIf = p.token.line
		}
		last.Else = p.block()
	}
	first.SetLastLine(p.closing("end", opener))
	return first
}

func (p *parser) branch() *ast.IfStmt {
	stmt := at(p.advance().line, &ast.IfStmt{})
	stmt.Condition = p.expression()
	p.expect("then")
	stmt.Then = p.block()
	return stmt
}

func (p *parser) forStatement() ast.Stmt {
	opener := p.advance()
	names := p.names()
	if len(names) == 1 && p.accept("=") {
		stmt := &ast.NumberForStmt{Name: names[0], Init: p.expression()}
		p.expect(",")
		stmt.Limit = p.expression()
		if p.accept(",") {
			stmt.Step = p.expression()
		}
		p.expect("do")
		stmt.Stmts = p.blockToEnd(opener, stmt)
		return stmt
	}
	if !p.accept("in") {
		p.reject("'=' or 'in' expected", "write for i = 1, n do, or for key, value in pairs(t) do")
	}
	stmt := &ast.GenericForStmt{Names: names, Exprs: p.expressions()}
	p.expect("do")
	stmt.Stmts = p.blockToEnd(opener, stmt)
	return stmt
}

func (p *parser) names() []string {
	names := []string{p.expect(name).text}
	for p.accept(",") {
		names = append(names, p.expect(name).text)
	}
	return names
}

func (p *parser) functionStatement() ast.Stmt {
	opener := p.advance()
	var target ast.Expr = at(opener.line, &ast.IdentExpr{Value: p.expect(name).text})
	for p.accept(".") {
		target = p.field(target)
	}
	stmt := &ast.FuncDefStmt{Name: &ast.FuncName{Func: target}}
	if p.accept(":") {
		stmt.Name = &ast.FuncName{Receiver: target, Method: p.expect(name).text}
	}
	stmt.Func = p.function(opener)
	stmt.SetLastLine(stmt.Func.LastLine())
	return stmt
}

func (p *parser) localStatement() ast.Stmt {
	p.advance()
	if opener := p.token; p.accept("function") {
		stmt := &ast.LocalAssignStmt{Names: []string{p.expect(name).text}}
		stmt.Exprs = []ast.Expr{p.function(opener)}
		stmt.SetLastLine(p.previous.line)
		return stmt
	}
	stmt := &ast.LocalAssignStmt{Names: p.names()}
	if p.token.kind == "." {
		p.reject("unexpected symbol", "a field cannot be local: leave out 'local'")
	}
	if p.accept("=") {
		stmt.Exprs = p.expressions()
	}
	return stmt
}

func (p *parser) returnStatement() ast.Stmt {
	p.advance()
	stmt := &ast.ReturnStmt{}
	if !p.atBlockEnd() && p.token.kind != ";" {
		stmt.Exprs = p.expressions()
	}
	p.accept(";")
	return stmt
}

func (p *parser) callOrAssignment() ast.Stmt {
	first := p.token
	target := p.suffixed()
	if call, ok := target.(*ast.FuncCallExpr); ok && !call.AdjustRet {
		return &ast.FuncCallStmt{Expr: call}
	}
	stmt := &ast.AssignStmt{Lhs: []ast.Expr{p.assignable(target)}}
	for p.accept(",") {
		stmt.Lhs = append(stmt.Lhs, p.assignable(p.suffixed()))
	}
	if !p.accept("=") {
		p.reject("'=' expected", p.statementHint(first))
	}
	stmt.Rhs = p.expressions()
	return stmt
}

func (p *parser) assignable(target ast.Expr) ast.Expr {
	if p.previous.kind != name && p.previous.kind != "]" {
		p.reject("syntax error", "only a variable or a field can be assigned to")
	}
	return target
}
