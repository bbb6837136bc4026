package dialect

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
)

// takeOver puts a thread under the state's limits, and has dispatch run its code.
func (s *State) takeOver(L *lua.LState) {
	L.SetContext(&s.limits)
	threadOf(L).mainLoop = s.dispatch
}

// dispatch runs a call until its frame, base, returns. It stands in for gopher-lua's loop, which makes
// several calls for each instruction. All that runUsual leaves, every error included, is still gopher-lua's to do.
func (s *State) dispatch(L *lua.LState, base *callFrame) {
	t := threadOf(L)
	if t.currentFrame.Fn.IsG {
		stockLoop(L, base)
		return
	}
	for {
		i := s.runUsual(t)
		switch i.Op() {
		case lua.OP_CALL:
			if t.call(L, i) {
				continue
			}
		case lua.OP_RETURN:
			if returning := t.currentFrame; t.leave(i) {
				if returning == base {
					return
				}
				continue
			}
		case lua.OP_GETTABLEKS, lua.OP_GETTABLE, lua.OP_SELF:
			if t.askReader(L, i) {
				continue
			}
		}
		if stockSteps[i.Op()](L, uint32(i), base) == 1 {
			return
		}
	}
}

// runUsual runs the innermost frame's instructions while they need no call and cannot fail, and returns
// the first that it cannot run. That one has been counted, and the frame's Pc is past it.
func (s *State) runUsual(t *rawThread) compile.Instruction {
	frame := t.currentFrame
	code, constants, registers := frame.Fn.Proto.Code, frame.Fn.Proto.Constants, t.reg.array[frame.LocalBase:]
	operand := func(n int) lua.LValue {
		if n >= compile.ConstantBit {
			return constants[n-compile.ConstantBit]
		}
		return registers[n]
	}
	numbers := func(i compile.Instruction) (x, y lua.LNumber, ok bool) {
		x, isX := operand(i.B()).(lua.LNumber)
		y, isY := operand(i.C()).(lua.LNumber)
		return x, y, isX && isY
	}
	// decide passes over the instruction after a test, unless the outcome is as wanted. That is mostly a jump, so it is taken here.
	decide := func(pc int, outcome bool, wanted int) int {
		if outcome != (wanted != 0) {
			return pc + 1
		}
		if next := compile.Instruction(code[pc]); next.Op() == lua.OP_JMP {
			s.limits.fuel--
			return pc + 1 + next.Jump()
		}
		return pc
	}
	for pc := frame.Pc; ; {
		i := compile.Instruction(code[pc])
		pc++
		if s.limits.fuel--; s.limits.fuel < s.limits.floor.Load() {
			frame.Pc = pc
			s.limits.refuel()
		}
		a := i.A()
		if a+loopRegisters > len(registers) { // the stack may have to grow
			frame.Pc = pc
			return i
		}

		// A case that is done continues. Otherwise it leaves what goes in register A, or nil to give up.
		var result lua.LValue
		switch i.Op() {
		case lua.OP_MOVE:
			result = registers[i.B()]
		case lua.OP_LOADK:
			result = constants[i.Bx()]
		case lua.OP_LOADBOOL:
			if result = lua.LBool(i.B() != 0); i.C() != 0 {
				pc++
			}
		case lua.OP_LOADNIL:
			if i.B() == a {
				result = lua.LNil
			}
		case lua.OP_GETUPVAL:
			result = frame.Fn.Upvalues[i.B()].Value()
		case lua.OP_GETGLOBAL:
			result = getField(frame.Fn.Env, string(constants[i.Bx()].(lua.LString)))
		case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
			table, ok := registers[i.B()].(*lua.LTable)
			if !ok {
				break
			}
			switch key := operand(i.C()).(type) {
			case lua.LNumber:
				if result = raw(table).item(key); result == nil {
					result = getNumbered(table, key)
				}
			case lua.LString:
				if result = raw(table).strdict[string(key)]; result == nil {
					result = inheritField(table, string(key))
				}
			}
		case lua.OP_SELF:
			table, ok := registers[i.B()].(*lua.LTable)
			if key, named := operand(i.C()).(lua.LString); ok && named {
				if result = getField(table, string(key)); result != nil {
					registers[a+1] = table
					t.reg.reach(frame.LocalBase + a + 1)
				}
			}
		case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
			if table, ok := registers[a].(*lua.LTable); ok && set(table, operand(i.B()), operand(i.C())) {
				continue
			}
		case lua.OP_ADD:
			if x, y, ok := numbers(i); ok {
				result = s.numbers.box(x + y)
			}
		case lua.OP_SUB:
			if x, y, ok := numbers(i); ok {
				result = s.numbers.box(x - y)
			}
		case lua.OP_MUL:
			if x, y, ok := numbers(i); ok {
				result = s.numbers.box(x * y)
			}
		case lua.OP_DIV:
			if x, y, ok := numbers(i); ok {
				result = s.numbers.box(x / y)
			}
		case lua.OP_NOT:
			result = lua.LBool(!isTrue(registers[i.B()]))
		case lua.OP_LEN:
			if table, ok := operand(i.B()).(*lua.LTable); ok && metamethod(table.Metatable, "__len") == nil {
				result = s.numbers.box(lua.LNumber(raw(table).length()))
			}
		case lua.OP_JMP:
			pc += i.Jump()
			continue
		case lua.OP_EQ:
			if same, known := equal(operand(i.B()), operand(i.C())); known {
				pc = decide(pc, same, a)
				continue
			}
		case lua.OP_LT:
			if x, y, ok := numbers(i); ok {
				pc = decide(pc, x < y, a)
				continue
			}
		case lua.OP_LE:
			if x, y, ok := numbers(i); ok {
				pc = decide(pc, x <= y, a)
				continue
			}
		case lua.OP_TEST:
			pc = decide(pc, isTrue(registers[a]), i.C())
			continue
		case lua.OP_TESTSET:
			if result = registers[i.B()]; isTrue(result) != (i.C() != 0) {
				pc++
				continue
			}
		case lua.OP_FORPREP:
			start, isStart := registers[a].(lua.LNumber)
			if step, ok := registers[a+2].(lua.LNumber); ok && isStart {
				result, pc = s.numbers.box(start-step), pc+i.Jump()
			}
		case lua.OP_FORLOOP:
			index, isIndex := registers[a].(lua.LNumber)
			limit, isLimit := registers[a+1].(lua.LNumber)
			step, isStep := registers[a+2].(lua.LNumber)
			if !isIndex || !isLimit || !isStep {
				break
			}
			if index += step; step > 0 && index <= limit || step <= 0 && index >= limit {
				registers[a] = s.numbers.box(index)
				result, a, pc = registers[a], a+3, pc+i.Jump()
				break
			}
			t.reg.cut(frame.LocalBase + a + 1)
			continue
		case lua.OP_CALL:
			if fn, _ := registers[a].(*lua.LFunction); fn == modulo && i.B() == 3 && i.C() == 2 {
				if result = s.numbers.remainder(registers[a+1], registers[a+2]); result != nil {
					t.reg.cut(frame.LocalBase + a + 1) // as any call does, for `return a % b` gives all up to the top
				}
			}
		case lua.OP_MOVEN:
			if moves := code[pc-1 : pc+i.C()]; t.move(registers, moves) {
				pc += i.C()
				continue
			}
		case lua.OP_CLOSE:
			if !t.hasOpenUpvalue(frame.LocalBase + a) {
				continue
			}
		case lua.OP_NOP:
			continue
		}
		if result == nil {
			frame.Pc = pc
			return i
		}
		registers[a] = result
		t.reg.reach(frame.LocalBase + a)
	}
}

// loopRegisters is how many a numeric for takes, and the most that runUsual writes from A on.
const loopRegisters = 4

// move runs several OP_MOVE, unless the stack might have to grow.
func (t *rawThread) move(registers []lua.LValue, moves []uint32) bool {
	for _, i := range moves {
		if compile.Instruction(i).A() >= len(registers) {
			return false
		}
	}
	for _, word := range moves {
		i := compile.Instruction(word)
		registers[i.A()] = registers[i.B()]
		t.reg.reach(t.currentFrame.LocalBase + i.A())
	}
	return true
}

// reach raises the top over a slot that has been written.
func (r *registry) reach(slot int) {
	if slot >= r.top {
		r.top = slot + 1
	}
}

// cut sets the top, and lets go of any values above it.
func (r *registry) cut(top int) {
	for slot := r.top - 1; slot >= top; slot-- {
		r.array[slot] = nil
	}
	r.top = top
}
