package compile

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

const nop = uint32(lua.OP_NOP) << shiftOp

// patch mends a compiled function and those inside it, and turns their sites back into lines.
func (r *rewriter) patch(proto *lua.FunctionProto) {
	proto.LineDefined, proto.LastLineDefined = r.sites[proto.LineDefined].line, r.sites[proto.LastLineDefined].line
	if len(proto.DbgUpvalues) > math.MaxUint8 {
		r.fail(proto.LineDefined, "function has more than %d upvalues (group some in a table)", math.MaxUint8)
	}
	for _, inner := range proto.FunctionPrototypes {
		r.patch(inner)
	}
	for i, constant := range proto.Constants {
		switch constant {
		case lua.LString(concatMark):
			proto.Constants[i] = r.helpers.Concat
		case lua.LString(moduloMark):
			proto.Constants[i] = r.helpers.Modulo
		case lua.LString(plainStepMark):
			proto.Constants[i] = r.helpers.PlainStep
		}
	}
	r.patchStandIns(proto)
	r.noteBounds(proto)
	r.patchJumps(proto)
	r.patchConstructors(proto)
	r.foldKeys(proto)
	proto.DbgLocals = r.localRanges(proto)
	for pc, index := range proto.DbgSourcePositions {
		proto.DbgSourcePositions[pc] = r.sites[index].line
	}
	shrink(proto)
}

func (r *rewriter) siteAt(proto *lua.FunctionProto, pc int) site {
	return r.sites[proto.DbgSourcePositions[pc]]
}

func (r *rewriter) patchJumps(proto *lua.FunctionProto) {
	for pc, i := range Instructions(proto) {
		if target := r.siteAt(proto, pc).jump; target != nil && i.Op() == lua.OP_CLOSE {
			proto.Code[pc] = i.withA(target.live)
		}
	}
}

// emptyTableRoom is what {} starts with. Left with none, it would take room for 32 on its first use.
const emptyTableRoom = 4

// patchConstructors numbers the batches in which a constructor stores its items. The compiler repeats a
// full batch after each keyed field, stores a last call over a full batch, and loses those past the 511th.
func (r *rewriter) patchConstructors(proto *lua.FunctionProto) {
	var batches [maxA + 1]int // by the table's register
	var previous Instruction
	for pc, i := range Instructions(proto) {
		afterKey := previous.A() == i.A() && (previous.Op() == lua.OP_SETTABLE || previous.Op() == lua.OP_SETTABLEKS)
		switch {
		case i.Op() == lua.OP_NEWTABLE:
			batches[i.A()] = 0
			if i.Bx() == 0 {
				proto.Code[pc] = Instruction(i.withB(emptyTableRoom)).withC(emptyTableRoom)
			}
		case i.Op() != lua.OP_SETLIST:
		case afterKey && i.B() == lua.FieldsPerFlush:
			if proto.Code[pc] = nop; i.C() == 0 {
				proto.Code[pc+1] = nop
			}
		case i.C() == 0:
			batches[i.A()]++
			proto.Code[pc+1] = uint32(batches[i.A()])
		case batches[i.A()] == maxBC:
			r.fail(r.siteAt(proto, pc).line, "a table of this length cannot end with a call (put it in parentheses)")
		default:
			batches[i.A()]++
			proto.Code[pc] = i.withC(batches[i.A()])
		}
		previous = i
	}
}

// localRanges says where each local is in scope, which the compiler's own record gets wrong.
func (r *rewriter) localRanges(proto *lua.FunctionProto) []*lua.DbgLocalInfo {
	var all, open []*lua.DbgLocalInfo
	var current *local
	for pc := range proto.Code {
		next := r.siteAt(proto, pc).locals
		var entering []*lua.DbgLocalInfo
		for wanted := next; current != wanted; {
			if current.live() >= wanted.live() {
				open[len(open)-1].EndPc = pc
				open, current = open[:len(open)-1], current.outer
				continue
			}
			// LFunction.LocalName takes StartPc to be just before the range.
			entering = append(entering, &lua.DbgLocalInfo{Name: wanted.name, StartPc: pc - 1, EndPc: len(proto.Code)})
			wanted = wanted.outer
		}
		slices.Reverse(entering)
		all, open, current = append(all, entering...), append(open, entering...), next
	}
	return all
}

// shrink drops the 16 KB of spare room that the compiler leaves in each function.
func shrink(proto *lua.FunctionProto) {
	proto.Code = exact(proto.Code)
	proto.Constants = exact(proto.Constants)
	proto.FunctionPrototypes = exact(proto.FunctionPrototypes)
	proto.DbgSourcePositions = exact(proto.DbgSourcePositions)
	proto.DbgCalls = exact(proto.DbgCalls)
	proto.DbgUpvalues = exact(proto.DbgUpvalues)
}

func exact[T any](items []T) []T { return append(make([]T, 0, len(items)), items...) }
