package compile

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"hotdeck/luaapi/internal/dialect/syntax"
)

// statements rewrites a block. If an until follows, the block's locals are left in scope for it.
func (r *rewriter) statements(stmts []ast.Stmt, untilFollows bool) []ast.Stmt {
	outer := r.scope
	r.openBlock(stmts, untilFollows)
	for i, stmt := range stmts {
		r.block.live = r.locals.live()
		r.descend(stmt.Line())
		stmts[i] = r.statement(stmt)
		r.depth--
	}
	if untilFollows {
		outer.locals = r.locals
	}
	r.scope = outer
	return stmts
}

func (r *rewriter) statement(stmt ast.Stmt) ast.Stmt {
	line := stmt.Line()
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		return r.assignment(line, stmt.Lhs, stmt.Rhs)
	case *ast.FuncDefStmt:
		return r.functionStatement(line, stmt)
	case *ast.LocalAssignStmt:
		return r.localStatement(line, stmt)
	case *ast.GotoStmt:
		return r.gotoStatement(line, stmt.Label)
	case *ast.BreakStmt:
		return r.breakStatement(line)
	case *ast.WhileStmt:
		return r.loop(line, func() ast.Stmt { return r.whileLoop(line, stmt) })
	case *ast.RepeatStmt:
		return r.loop(line, func() ast.Stmt { return r.repeatLoop(line, stmt) })
	case *ast.NumberForStmt:
		return r.loop(line, func() ast.Stmt { return r.numberLoop(line, stmt) })
	case *ast.GenericForStmt:
		return r.loop(line, func() ast.Stmt { return r.genericLoop(line, stmt) })
	case *ast.LabelStmt:
		stmt.Name = r.block.labels[stmt.Name].id
	case *ast.FuncCallStmt:
		stmt.Expr = r.expression(stmt.Expr)
	case *ast.ReturnStmt:
		r.expressions(stmt.Exprs)
	case *ast.DoBlockStmt:
		r.statements(stmt.Stmts, false)
	case *ast.IfStmt:
		stmt.Condition = r.condition(stmt.Condition)
		r.statements(stmt.Then, false)
		r.statements(stmt.Else, false)
	}
	return place(r, line, stmt)
}

func (r *rewriter) localStatement(line int, stmt *ast.LocalAssignStmt) ast.Stmt {
	if syntax.IsLocalFunction(stmt) {
		r.declare(stmt.Names...)
		r.expressions(stmt.Exprs)
		return place(r, line, stmt)
	}
	return r.local(line, stmt.Names, stmt.Exprs)
}

func (r *rewriter) local(line int, names []string, values []ast.Expr) ast.Stmt {
	r.expressions(values)
	if len(values) == 1 && is[*ast.FunctionExpr](values[0]) {
		// Alone, it would be taken for a `local function`, which can see its own name.
		values = append(values, place(r, line, &ast.NilExpr{}))
	}
	stmt := place(r, line, &ast.LocalAssignStmt{Names: names, Exprs: values})
	r.declare(names...)
	return stmt
}

// temporaries declares n hidden locals, and returns the declaration and a fresh use of each.
func (r *rewriter) temporaries(line, n int, values ...ast.Expr) (ast.Stmt, []ast.Expr) {
	names, uses := make([]string, n), make([]ast.Expr, n)
	for i := range n {
		names[i] = fmt.Sprintf("(temporary %d)", r.locals.live()+i)
		uses[i] = at(line, &ast.IdentExpr{Value: names[i]})
	}
	return r.local(line, names, values), uses
}

func (r *rewriter) functionStatement(line int, stmt *ast.FuncDefStmt) ast.Stmt {
	target := stmt.Name.Func
	if target == nil {
		key := at(line, &ast.StringExpr{Value: stmt.Name.Method})
		target = at(line, &ast.AttrGetExpr{Object: stmt.Name.Receiver, Key: key})
		stmt.Func.ParList.Names = slices.Insert(stmt.Func.ParList.Names, 0, "self")
	}
	return r.assignment(line, []ast.Expr{target}, []ast.Expr{stmt.Func})
}

// assignment sends values through temporaries unless it is safe not to. The compiler builds each value
// right in its target's register, where it spoils whatever still has to read the old one.
func (r *rewriter) assignment(line int, targets, values []ast.Expr) ast.Stmt {
	if len(targets) == 1 && len(values) == 1 && r.assignsSafely(targets[0], values[0]) {
		return r.store(line, targets[0], values[0])
	}
	outer := r.locals
	var steps []ast.Stmt
	hold := func(value *ast.Expr) {
		step, uses := r.temporaries(line, 1, *value)
		steps, *value = append(steps, step), uses[0]
	}
	for _, target := range targets {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			hold(&field.Object)
			if !isLiteral(field.Key) {
				hold(&field.Key)
			}
		}
	}
	step, held := r.temporaries(line, len(targets), values...)
	steps = append(steps, step)
	for i, target := range slices.Backward(targets) {
		steps = append(steps, r.store(line, target, held[i]))
	}
	r.locals = outer
	return r.do(line, steps...)
}

func (r *rewriter) assignsSafely(target, value ast.Expr) bool {
	if field, ok := target.(*ast.AttrGetExpr); ok {
		return isPath(field.Object) || is[*ast.AttrGetExpr](field.Object)
	}
	if sum, ok := value.(*ast.ArithmeticOpExpr); ok && sum.Operator == "%" {
		return !r.isLocal(target.(*ast.IdentExpr).Value) // it becomes a call
	}
	switch value.(type) {
	case *ast.LogicalOpExpr, *ast.Comma3Expr, *ast.FuncCallExpr, *ast.StringConcatOpExpr:
		return !r.isLocal(target.(*ast.IdentExpr).Value)
	}
	return true
}

func (r *rewriter) store(line int, target, value ast.Expr) ast.Stmt {
	target = r.expression(target)
	if field, ok := target.(*ast.AttrGetExpr); ok && (is[*ast.IdentExpr](field.Key) || isLiteral(field.Key)) {
		placeApart(r, site{line: r.sites[field.Key.Line()].line, isKey: true}, field.Key)
	}
	return place(r, line, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{single(r.expression(value))}})
}
