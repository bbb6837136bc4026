package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// foldKeys has each store read its key where it lies. For t.x = v and t[i] = v the compiler first
// copies the constant or the local into a register of its own, which is a fifth of a typical store.
func (r *rewriter) foldKeys(proto *lua.FunctionProto) {
	var copied [maxA + 1]int // for each register, one more than the position of a key's copy into it
	dropped := make([]bool, len(proto.Code))
	for pc, i := range Instructions(proto) {
		switch op := i.Op(); {
		case r.siteAt(proto, pc).isKey && (op == lua.OP_MOVE || op == lua.OP_LOADK && i.Bx() < ConstantBit):
			copied[i.A()] = pc + 1
		case (op == lua.OP_SETTABLE || op == lua.OP_SETTABLEKS) && i.B() < ConstantBit && copied[i.B()] > 0:
			at := copied[i.B()] - 1
			copied[i.B()] = 0
			if source := Instruction(proto.Code[at]); source.Op() == lua.OP_LOADK {
				proto.Code[pc], dropped[at] = i.withB(source.Bx()|ConstantBit), true
			} else if !inMoveRun(proto, at) {
				proto.Code[pc], dropped[at] = i.withB(source.B()), true
			}
		}
	}
	if slices.Contains(dropped, true) {
		compact(proto, dropped)
	}
}

// inMoveRun reports whether a move is one of those that an OP_MOVEN before it runs.
func inMoveRun(proto *lua.FunctionProto, pc int) bool {
	for before := pc - 1; before >= 0; before-- {
		if i := Instruction(proto.Code[before]); i.Op() != lua.OP_MOVE {
			return i.Op() == lua.OP_MOVEN && before+i.C() >= pc
		}
	}
	return false
}

// compact removes instructions, and mends the jumps and the records that count them.
func compact(proto *lua.FunctionProto, dropped []bool) {
	moved := make([]int, len(proto.Code)+1) // where each position goes
	for pc := range proto.Code {
		if moved[pc+1] = moved[pc]; !dropped[pc] {
			moved[pc+1]++
		}
	}
	for pc, i := range Instructions(proto) {
		if op := i.Op(); op == lua.OP_JMP || op == lua.OP_FORPREP || op == lua.OP_FORLOOP {
			proto.Code[pc] = i.withJump(moved[pc+1+i.Jump()] - moved[pc+1])
		}
	}
	for pc := range proto.Code {
		if !dropped[pc] {
			proto.Code[moved[pc]], proto.DbgSourcePositions[moved[pc]] = proto.Code[pc], proto.DbgSourcePositions[pc]
		}
	}
	for i, call := range proto.DbgCalls {
		proto.DbgCalls[i].Pc = moved[call.Pc]
	}
	length := moved[len(proto.Code)]
	proto.Code, proto.DbgSourcePositions = proto.Code[:length], proto.DbgSourcePositions[:length]
}
