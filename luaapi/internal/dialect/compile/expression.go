package compile

import (
	"github.com/yuin/gopher-lua/ast"
)

// at gives a line to a node that is yet to be rewritten.
func at[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	return node
}

func is[Node ast.Expr](expr ast.Expr) bool {
	_, ok := expr.(Node)
	return ok
}

func isLiteral(expr ast.Expr) bool { return is[ast.ConstExpr](expr) }

func isTruthy(literal ast.Expr) bool {
	return !is[*ast.NilExpr](literal) && !is[*ast.FalseExpr](literal)
}

// isPath reports whether expr is like a or a.b.c.
func isPath(expr ast.Expr) bool {
	for {
		field, ok := expr.(*ast.AttrGetExpr)
		if !ok || !isLiteral(field.Key) {
			return is[*ast.IdentExpr](expr)
		}
		expr = field.Object
	}
}

// single cuts expr to one value, as parentheses do.
func single(expr ast.Expr) ast.Expr {
	switch expr := expr.(type) {
	case *ast.FuncCallExpr:
		expr.AdjustRet = true
	case *ast.Comma3Expr:
		expr.AdjustRet = true
	}
	return expr
}

func (r *rewriter) expressions(list []ast.Expr) {
	for i, expr := range list {
		list[i] = r.expression(expr)
	}
}

func (r *rewriter) expression(expr ast.Expr) ast.Expr {
	line := expr.Line()
	r.descend(line)
	defer func() { r.depth-- }()
	switch expr := expr.(type) {
	case *ast.FunctionExpr:
		return r.function(expr)
	case *ast.StringConcatOpExpr:
		return r.expression(concatCall(expr))
	case *ast.LogicalOpExpr:
		expr.Lhs, expr.Rhs = r.expression(expr.Lhs), r.expression(expr.Rhs)
		if isLiteral(expr.Lhs) { // see condition
			if isTruthy(expr.Lhs) == (expr.Operator == "or") {
				return expr.Lhs
			}
			return single(expr.Rhs)
		}
	case *ast.UnaryNotOpExpr:
		if expr.Expr = r.expression(expr.Expr); isLiteral(expr.Expr) {
			if isTruthy(expr.Expr) {
				return place(r, line, &ast.FalseExpr{})
			}
			return place(r, line, &ast.TrueExpr{})
		}
	case *ast.UnaryMinusOpExpr:
		expr.Expr = r.expression(expr.Expr)
	case *ast.UnaryLenOpExpr:
		expr.Expr = r.expression(expr.Expr)
	case *ast.ArithmeticOpExpr:
		if expr.Operator == "%" {
			return r.expression(helperCall(line, moduloMark, expr.Lhs, single(expr.Rhs)))
		}
		expr.Lhs, expr.Rhs = r.expression(expr.Lhs), r.expression(expr.Rhs)
	case *ast.RelationalOpExpr:
		expr.Lhs, expr.Rhs = r.expression(expr.Lhs), r.expression(expr.Rhs)
	case *ast.AttrGetExpr:
		expr.Object, expr.Key = r.expression(expr.Object), r.expression(expr.Key)
	case *ast.FuncCallExpr:
		if expr.Func != nil {
			expr.Func = r.expression(expr.Func)
		} else {
			expr.Receiver = r.expression(expr.Receiver)
		}
		r.expressions(expr.Args)
	case *ast.TableExpr:
		for _, field := range expr.Fields {
			if field.Key != nil {
				field.Key = r.entry(field.Key)
			}
			if field.Value = r.entry(field.Value); field.Key != nil {
				single(field.Value) // or a last field's call is taken for a list of items
			}
		}
	}
	return place(r, line, expr)
}

// condition turns a literal into a comparison. A literal compiles to a bare jump, and the compiler
// sends a loop astray when that is its first instruction.
func (r *rewriter) condition(expr ast.Expr) ast.Expr {
	line := expr.Line()
	if expr = r.expression(expr); !isLiteral(expr) {
		return expr
	}
	operator, zero := "~=", place(r, line, &ast.NumberExpr{Value: "0"})
	if isTruthy(expr) {
		operator = "=="
	}
	return place(r, line, &ast.RelationalOpExpr{Operator: operator, Lhs: zero, Rhs: zero})
}

func helperCall(line int, mark string, args ...ast.Expr) *ast.FuncCallExpr {
	return at(line, &ast.FuncCallExpr{Func: at(line, &ast.StringExpr{Value: mark}), Args: args, AdjustRet: true})
}

// concatCall turns a .. b .. c into one call, because OP_CONCAT writes numbers with 17 digits.
func concatCall(chain *ast.StringConcatOpExpr) ast.Expr {
	call := helperCall(chain.Line(), concatMark)
	for {
		call.Args = append(call.Args, chain.Lhs)
		next, ok := chain.Rhs.(*ast.StringConcatOpExpr)
		if !ok {
			call.Args = append(call.Args, single(chain.Rhs))
			return call
		}
		chain = next
	}
}

func (r *rewriter) function(fn *ast.FunctionExpr) ast.Expr {
	outer, pooled := r.scope, r.pooled
	r.scope, r.pooled = scope{}, nil
	r.declare(fn.ParList.Names...)
	r.statements(fn.Stmts, false)
	fn.SetLastLine(r.site(fn.LastLine()))
	r.scope, r.pooled = outer, pooled
	fn.SetLine(r.site(fn.Line()))
	return fn
}
