package compile

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) whileLoop(line int, stmt *ast.WhileStmt) ast.Stmt {
	if is[*ast.TrueExpr](stmt.Condition) {
		place(r, line, stmt.Condition)
	} else {
		stmt.Condition = r.condition(stmt.Condition)
	}
	r.statements(stmt.Stmts, false)
	return place(r, line, stmt)
}

func (r *rewriter) repeatLoop(line int, stmt *ast.RepeatStmt) ast.Stmt {
	r.statements(stmt.Stmts, true)
	stmt.Condition = r.condition(stmt.Condition)
	return place(r, line, stmt)
}

func (r *rewriter) numberLoop(line int, stmt *ast.NumberForStmt) ast.Stmt {
	stmt.Init, stmt.Limit = r.bound(stmt.Init, "initial value"), r.bound(stmt.Limit, "limit")
	if stmt.Step != nil {
		stmt.Step = r.bound(stmt.Step, "step")
	}
	r.declare("(for index)", "(for limit)", "(for step)")
	place(r, line, stmt)
	r.declare(stmt.Name)
	r.statements(stmt.Stmts, false)
	return stmt
}

// bound adds 0 to a part of a numeric for that may be a string, which the loop itself does not convert.
func (r *rewriter) bound(expr ast.Expr, role string) ast.Expr {
	line := expr.Line()
	switch expr.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryLenOpExpr, *ast.UnaryMinusOpExpr:
		return r.expression(expr)
	}
	sum := &ast.ArithmeticOpExpr{Operator: "+", Lhs: single(r.expression(expr)), Rhs: place(r, line, &ast.NumberExpr{Value: "0"})}
	return placeApart(r, site{line: line, bound: role}, sum)
}

// boundNote starts the name under which a function's list of calls notes such an addition.
const boundNote = "(for) "

func (r *rewriter) noteBounds(proto *lua.FunctionProto) {
	for pc, i := range Instructions(proto) {
		if role := r.siteAt(proto, pc).bound; role != "" && i.Op() == lua.OP_ADD {
			proto.DbgCalls = append(proto.DbgCalls, lua.DbgCall{Name: boundNote + role, Pc: pc})
		}
	}
}

// Bound returns which part of a numeric for the instruction at pc converts to a number, if any.
func Bound(proto *lua.FunctionProto, pc int) (role string, ok bool) {
	for _, note := range proto.DbgCalls {
		if note.Pc == pc {
			return strings.CutPrefix(note.Name, boundNote)
		}
	}
	return "", false
}

// genericLoop lets a plain call such as pairs(t) stand. For anything else the compiler miscounts the
// three values, so they are found beforehand.
func (r *rewriter) genericLoop(line int, stmt *ast.GenericForStmt) ast.Stmt {
	call, isCall := stmt.Exprs[0].(*ast.FuncCallExpr)
	isCall = isCall && len(stmt.Exprs) == 1 && !call.AdjustRet
	if isCall && r.canInline(stmt.Names, call) {
		return r.ipairsLoop(line, stmt)
	}
	block := place(r, line, &ast.DoBlockStmt{})
	if !isCall || !isPath(call.Func) && !isPath(call.Receiver) {
		step, held := r.temporaries(line, 3, stmt.Exprs...)
		block.Stmts, stmt.Exprs = append(block.Stmts, step), held
	}
	r.expressions(stmt.Exprs)
	r.declare("(for generator)", "(for state)", "(for control)")
	place(r, line, stmt)
	r.declare(stmt.Names...)
	r.statements(stmt.Stmts, false)
	block.Stmts = append(block.Stmts, stmt)
	return block
}

// maxLocalsToInline leaves room for the four more registers that an inlined loop takes.
const maxLocalsToInline = 100

func (r *rewriter) canInline(names []string, call *ast.FuncCallExpr) bool {
	callee, named := call.Func.(*ast.IdentExpr)
	return named && callee.Value == "ipairs" && r.locals.live() < maxLocalsToInline &&
		(len(names) == 1 || len(names) == 2 && names[0] != names[1])
}

// ipairsLoop spares `for i, v in ipairs(t)` a call for each item. Whatever ipairs turns out to be,
// the loop does as it says:
//
//	local step, list, index = ipairs(t)
//	local items = list
//	if step ~= Helpers.PlainStep or index ~= 0 then items = {} end
//	for i = 1, huge do
//	  local v = items[i]
//	  if not v then
//	    if items == list then
//	      if v == nil then break end
//	    else
//	      i, v = step(list, index)
//	      index = i
//	      if i == nil then break end
//	    end
//	  end
//	  do BODY end
//	end
func (r *rewriter) ipairsLoop(line int, stmt *ast.GenericForStmt) ast.Stmt {
	const step, list, index, items = "(for generator)", "(for state)", "(for control)", "(for items)"
	b, names := builder(line), append(slices.Clip(stmt.Names), "(for value)")
	i, v := names[0], names[1]
	breakIfNil := func(name string) ast.Stmt {
		return b.when(b.compare(b.name(name), "==", at(line, &ast.NilExpr{})), b.leave())
	}
	callStep := at(line, &ast.FuncCallExpr{Func: b.name(step), Args: []ast.Expr{b.name(list), b.name(index)}})
	fetch := b.when(b.compare(b.name(items), "==", b.name(list)), breakIfNil(v))
	fetch.Else = []ast.Stmt{b.assign(callStep, i, v), b.assign(b.name(i), index), breakIfNil(i)}

	notPlain := at(line, &ast.LogicalOpExpr{
		Operator: "or",
		Lhs:      b.compare(b.name(step), "~=", at(line, &ast.StringExpr{Value: plainStepMark})),
		Rhs:      b.compare(b.name(index), "~=", b.number("0")),
	})
	setUp := []ast.Stmt{
		r.local(line, []string{step, list, index}, stmt.Exprs),
		r.local(line, []string{items}, []ast.Expr{b.name(list)}),
		r.statement(b.when(notPlain, b.assign(at(line, &ast.TableExpr{}), items))),
	}
	loop := &ast.NumberForStmt{Name: i, Init: b.number("1"), Limit: b.number("1e300"), Stmts: []ast.Stmt{
		at(line, &ast.LocalAssignStmt{Names: []string{v}, Exprs: []ast.Expr{at(line, &ast.AttrGetExpr{Object: b.name(items), Key: b.name(i)})}}),
		b.when(at(line, &ast.UnaryNotOpExpr{Expr: b.name(v)}), fetch),
		at(line, &ast.DoBlockStmt{Stmts: stmt.Stmts}),
	}}
	return r.do(line, append(setUp, r.numberLoop(line, loop))...)
}

// A builder makes nodes on one line that are yet to be rewritten.
type builder int

func (b builder) name(name string) ast.Expr     { return at(int(b), &ast.IdentExpr{Value: name}) }
func (b builder) number(digits string) ast.Expr { return at(int(b), &ast.NumberExpr{Value: digits}) }
func (b builder) leave() ast.Stmt               { return at(int(b), &ast.BreakStmt{}) }

func (b builder) compare(left ast.Expr, operator string, right ast.Expr) ast.Expr {
	return at(int(b), &ast.RelationalOpExpr{Operator: operator, Lhs: left, Rhs: right})
}

func (b builder) when(condition ast.Expr, then ast.Stmt) *ast.IfStmt {
	return at(int(b), &ast.IfStmt{Condition: condition, Then: []ast.Stmt{then}})
}

func (b builder) assign(value ast.Expr, names ...string) ast.Stmt {
	stmt := &ast.AssignStmt{Rhs: []ast.Expr{value}}
	for _, name := range names {
		stmt.Lhs = append(stmt.Lhs, b.name(name))
	}
	return at(int(b), stmt)
}
