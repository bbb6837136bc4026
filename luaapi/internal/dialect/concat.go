package dialect

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// concatenate is what compiled code calls for a .. b .. c.
var concatenate = &lua.LFunction{IsG: true}

func init() {
	concatenate.GFunction = concat // set here because concat, in naming a culprit, refers back to it
}

func concat(L *lua.LState) int {
	pieces, length := make([]string, 0, 8), 0
	for i := range L.GetTop() {
		piece, ok := asString(L.Get(i + 1))
		if !ok {
			return push(L, concatObjects(L))
		}
		pieces, length = append(pieces, piece), length+len(piece)
	}
	reserve(L, length)
	return push(L, lua.LString(strings.Join(pieces, "")))
}

// concatObjects joins from the right, a pair at a time, through __concat where it must.
func concatObjects(L *lua.LState) lua.LValue {
	operands := valuesFrom(L, 1)
	right := operands[len(operands)-1]
	for i, left := range slices.Backward(operands[:len(operands)-1]) {
		leftText, leftOK := asString(left)
		rightText, rightOK := asString(right)
		if leftOK && rightOK {
			reserve(L, len(leftText)+len(rightText))
			right = lua.LString(leftText + rightText)
			continue
		}
		switch method := binaryMetamethod(L, "__concat", left, right); {
		case method != lua.LNil:
			right = call1(L, method, left, right)
		case leftOK:
			refuseOperand(Of(L), "concatenate", i+1, right)
		default:
			refuseOperand(Of(L), "concatenate", i, left)
		}
	}
	return right
}

func binaryMetamethod(L *lua.LState, name string, left, right lua.LValue) lua.LValue {
	if method := L.GetMetaField(left, name); method != lua.LNil {
		return method
	}
	return L.GetMetaField(right, name)
}

// refuseOperand raises the error for one operand, counted from 0, of the helper that is running.
func refuseOperand(s *State, action string, operand int, value lua.LValue) {
	var culprit variable
	if f, ok := s.current.frameAt(0); ok && !f.fn.IsG {
		culprit = f.variableIn(f.instruction().A()+1+operand, f.pc)
	}
	panic(s.operandError(attempt(action, culprit, value)))
}
