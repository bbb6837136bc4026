package compile

import (
	"iter"

	lua "github.com/yuin/gopher-lua"
)

// An Instruction is one word of gopher-lua's bytecode, laid out as in its opcode.go.
type Instruction uint32

const (
	shiftOp, shiftA, shiftC = 26, 18, 9
	maxA, maxBC, maxBx      = 1<<8 - 1, 1<<9 - 1, 1<<18 - 1
)

// ConstantBit marks an operand that is a constant, not a register.
const ConstantBit = 1 << 8

// Op is one of the lua.OP_ constants.
func (i Instruction) Op() int { return int(i >> shiftOp) }

// A is the first operand, most often the register written.
func (i Instruction) A() int { return int(i>>shiftA) & maxA }

// B is the second operand.
func (i Instruction) B() int { return int(i) & maxBC }

// C is the third operand.
func (i Instruction) C() int { return int(i>>shiftC) & maxBC }

// Bx is B and C read as one operand.
func (i Instruction) Bx() int { return int(i) & maxBx }

// Jump is the distance of a jump, from the next instruction.
func (i Instruction) Jump() int { return i.Bx() - maxBx>>1 }

func (i Instruction) withA(a int) uint32 { return uint32(i)&^(maxA<<shiftA) | uint32(a)<<shiftA }
func (i Instruction) withB(b int) uint32 { return uint32(i)&^maxBC | uint32(b) }
func (i Instruction) withC(c int) uint32 { return uint32(i)&^(maxBC<<shiftC) | uint32(c)<<shiftC }

func (i Instruction) withBx(bx int) uint32         { return uint32(i)&^maxBx | uint32(bx) }
func (i Instruction) withJump(distance int) uint32 { return i.withBx(distance + maxBx>>1) }

// Instructions iterates over a function's code by position, passing over the words that are only data.
func Instructions(proto *lua.FunctionProto) iter.Seq2[int, Instruction] {
	return func(yield func(int, Instruction) bool) {
		for pc := 0; pc < len(proto.Code); pc++ {
			i := Instruction(proto.Code[pc])
			if !yield(pc, i) {
				return
			}
			switch {
			case i.Op() == lua.OP_CLOSURE:
				pc += int(proto.FunctionPrototypes[i.Bx()].NumUpvalues)
			case i.Op() == lua.OP_SETLIST && i.C() == 0:
				pc++
			}
		}
	}
}
