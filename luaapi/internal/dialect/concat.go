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
		checkLength(L, length)
	}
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
			checkLength(L, len(leftText)+len(rightText))
			right = lua.LString(leftText + rightText)
			continue
		}
		method := L.GetMetaField(left, "__concat")
		if method == lua.LNil {
			method = L.GetMetaField(right, "__concat")
		}
		switch {
		case method != lua.LNil:
			right = call1(L, method, left, right)
		case leftOK:
			cannotConcatenate(Of(L), i+1, right)
		default:
			cannotConcatenate(Of(L), i, left)
		}
	}
	return right
}

func cannotConcatenate(s *State, operand int, value lua.LValue) {
	var culprit variable
	if f, ok := s.current.frameAt(0); ok && !f.fn.IsG {
		culprit = f.variableIn(f.instruction().A()+1+operand, f.pc)
	}
	panic(s.operandError(attempt("concatenate", culprit, value)))
}
