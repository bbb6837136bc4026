package syntax

import "github.com/yuin/gopher-lua/ast"

// Node is a statement or an expression.
type Node = ast.PositionHolder

// Inspect calls visit for each node in the order of the source, and for a node's parts if it returns true.
func Inspect[N Node](nodes []N, visit func(Node) bool) {
	for _, node := range nodes {
		if visit(node) {
			Inspect(Parts(node), visit)
		}
	}
}

// Parts returns the statements and expressions directly inside a node, in the order of the source.
func Parts(node Node) []Node {
	switch n := node.(type) {
	case *ast.AssignStmt:
		return with(with(nil, n.Lhs...), n.Rhs...)
	case *ast.LocalAssignStmt:
		return with(nil, n.Exprs...)
	case *ast.FuncCallStmt:
		return with(nil, n.Expr)
	case *ast.DoBlockStmt:
		return with(nil, n.Stmts...)
	case *ast.WhileStmt:
		return with(with(nil, n.Condition), n.Stmts...)
	case *ast.RepeatStmt:
		return with(with(nil, n.Stmts...), n.Condition)
	case *ast.IfStmt:
		return with(with(with(nil, n.Condition), n.Then...), n.Else...)
	case *ast.NumberForStmt:
		return with(with(nil, n.Init, n.Limit, n.Step), n.Stmts...)
	case *ast.GenericForStmt:
		return with(with(nil, n.Exprs...), n.Stmts...)
	case *ast.FuncDefStmt:
		return with(nil, n.Name.Func, n.Name.Receiver, ast.Expr(n.Func))
	case *ast.ReturnStmt:
		return with(nil, n.Exprs...)
	}
	return operands(node)
}

func operands(node Node) (parts []Node) {
	switch n := node.(type) {
	case *ast.AttrGetExpr:
		return with(nil, n.Object, n.Key)
	case *ast.TableExpr:
		for _, field := range n.Fields {
			parts = with(parts, field.Key, field.Value)
		}
	case *ast.FuncCallExpr:
		return with(with(nil, n.Func, n.Receiver), n.Args...)
	case *ast.LogicalOpExpr:
		return with(nil, n.Lhs, n.Rhs)
	case *ast.RelationalOpExpr:
		return with(nil, n.Lhs, n.Rhs)
	case *ast.StringConcatOpExpr:
		return with(nil, n.Lhs, n.Rhs)
	case *ast.ArithmeticOpExpr:
		return with(nil, n.Lhs, n.Rhs)
	case *ast.UnaryMinusOpExpr:
		return with(nil, n.Expr)
	case *ast.UnaryNotOpExpr:
		return with(nil, n.Expr)
	case *ast.UnaryLenOpExpr:
		return with(nil, n.Expr)
	case *ast.FunctionExpr:
		return with(nil, n.Stmts...)
	}
	return parts
}

// with appends the nodes that are present.
func with[N Node](parts []Node, nodes ...N) []Node {
	for _, node := range nodes {
		if Node(node) != nil {
			parts = append(parts, node)
		}
	}
	return parts
}
