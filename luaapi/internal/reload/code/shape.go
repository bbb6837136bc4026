package code

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
)

// SameShape reports whether two functions differ only in the constants, names and inner functions
// that they mention. A call under way in one can then go on in the other.
func SameShape(a, b *lua.FunctionProto) bool {
	return a.NumParameters == b.NumParameters && a.IsVarArg == b.IsVarArg && a.NumUsedRegisters == b.NumUsedRegisters &&
		slices.Equal(steps(a), steps(b))
}

// SameCode reports whether two functions differ only in their lines and in the functions inside them.
func SameCode(a, b *lua.FunctionProto) bool {
	own := func(proto *lua.FunctionProto) (all []compile.Instruction) {
		for _, i := range compile.Instructions(proto) {
			all = append(all, i)
		}
		return all
	}
	return slices.Equal(a.Constants, b.Constants) && slices.Equal(own(a), own(b))
}

// step is what an instruction does with registers and with the program counter.
type step struct{ pc, op, a, b, c int }

func steps(proto *lua.FunctionProto) []step {
	register := func(operand int) int { return min(operand, compile.ConstantBit) }
	all := make([]step, 0, len(proto.Code))
	for pc, i := range compile.Instructions(proto) {
		s := step{pc: pc, op: i.Op(), a: i.A()}
		switch i.Op() {
		case lua.OP_LOADK, lua.OP_LOADBOOL, lua.OP_GETGLOBAL, lua.OP_GETUPVAL:
			s.op = lua.OP_LOADK
		case lua.OP_SETGLOBAL, lua.OP_SETUPVAL, lua.OP_CLOSURE, lua.OP_NEWTABLE:
		case lua.OP_JMP, lua.OP_FORPREP, lua.OP_FORLOOP:
			s.b = i.Jump()
		default:
			s.b, s.c = register(i.B()), register(i.C())
		}
		all = append(all, s)
	}
	return all
}
