package compile

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// The compiler searches a function's whole pool for each constant, so a data file would take time
// quadratic in its size. Once the pool is past what an operand can name, every constant is loaded by
// an instruction of its own. From then on a constructor's literals all compile as one stand-in, and
// patch points each load at the real value.
const (
	directConstants = ConstantBit + 32
	standInText     = "\x00\xffliteral: 5f0c9a7e\xff\x00"
	standInNumber   = "5.0913874e-251"
)

// entry rewrites a key or a value of a table constructor.
func (r *rewriter) entry(expr ast.Expr) ast.Expr {
	value, line := constantOf(expr), expr.Line()
	if value == nil {
		return r.expression(expr)
	}
	if r.pooled == nil {
		r.pooled = map[lua.LValue]bool{}
	}
	if r.pooled[value] || len(r.pooled) < directConstants {
		r.pooled[value] = true
		return r.expression(expr)
	}
	if value.Type() == lua.LTString {
		return placeApart(r, site{line: line, constant: value}, &ast.StringExpr{Value: standInText})
	}
	return placeApart(r, site{line: line, constant: value}, &ast.NumberExpr{Value: standInNumber})
}

// constantOf returns the value of a string, or of a number with or without a sign, and otherwise nil.
func constantOf(expr ast.Expr) lua.LValue {
	sign := 1.0
	if negated, ok := expr.(*ast.UnaryMinusOpExpr); ok && is[*ast.NumberExpr](negated.Expr) {
		sign, expr = -1, negated.Expr
	}
	switch expr := expr.(type) {
	case *ast.StringExpr:
		return lua.LString(expr.Value)
	case *ast.NumberExpr:
		if n, err := strconv.ParseFloat(expr.Value, 64); err == nil && n != 0 { // as a key, -0 is 0
			return lua.LNumber(sign * n)
		}
	}
	return nil
}

func (r *rewriter) patchStandIns(proto *lua.FunctionProto) {
	added := map[lua.LValue]int{}
	for pc, i := range Instructions(proto) {
		at := r.siteAt(proto, pc)
		if at.constant == nil || i.Op() != lua.OP_LOADK {
			continue
		}
		if _, known := added[at.constant]; !known {
			if len(proto.Constants) > maxBx {
				r.fail(at.line, "function has more than %d different constants (split the data over several files)", maxBx)
			}
			added[at.constant], proto.Constants = len(proto.Constants), append(proto.Constants, at.constant)
		}
		proto.Code[pc] = i.withBx(added[at.constant])
	}
}
