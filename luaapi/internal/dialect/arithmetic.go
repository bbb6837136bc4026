package dialect

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
)

// stringArithmetic returns the metamethods by which strings stand for numbers. Left to itself, gopher-lua
// reads them as Go does: "010" as 8, and "1_000" as a number. The operator % goes through modulo instead.
func (s *State) stringArithmetic() functions {
	methods := functions{}
	for event, operate := range map[string]func(x, y float64) float64{
		"__add": func(x, y float64) float64 { return x + y },
		"__sub": func(x, y float64) float64 { return x - y },
		"__mul": func(x, y float64) float64 { return x * y },
		"__div": func(x, y float64) float64 { return x / y },
		"__pow": math.Pow,
		"__unm": func(x, _ float64) float64 { return -x },
	} {
		methods[event] = func(L *lua.LState) int {
			left, right := L.Get(1), L.Get(max(1, L.GetTop()))
			x, leftOK := asNumber(left)
			y, rightOK := asNumber(right)
			if leftOK && rightOK {
				return push(L, lua.LNumber(operate(x, y)))
			}
			if method := L.GetMetaField(right, event); method != lua.LNil && right.Type() != lua.LTString {
				return push(L, call1(L, method, left, right))
			}
			if leftOK {
				panic(s.arithmeticError(right, true))
			}
			panic(s.arithmeticError(left, false))
		}
	}
	return methods
}

func (s *State) arithmeticError(value lua.LValue, onRight bool) *Error {
	var culprit variable
	if f, ok := s.current.frameAt(1); ok && !f.fn.IsG {
		if role, ok := compile.Bound(f.fn.Proto, f.pc); ok {
			return s.operandError("'for' "+role+" must be a number", culprit)
		}
		if i := f.instruction(); lua.OP_ADD <= i.Op() && i.Op() <= lua.OP_UNM {
			operand := i.B()
			if onRight {
				operand = i.C()
			}
			culprit = f.variableIn(operand, f.pc)
		}
	}
	return s.operandError(attempt("perform arithmetic on", culprit, value))
}
