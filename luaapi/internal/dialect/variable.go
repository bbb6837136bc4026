package dialect

import (
	"fmt"
	"iter"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect/compile"
)

// A variable is where a value came from, as the bytecode tells it. The zero value means unknown.
type variable struct {
	kind  string // local, upvalue, global, field or method
	name  string
	value lua.LValue // what it holds now, or nil if that is unknown
	owner lua.LValue // the table that it was looked up in, likewise
}

func (f frame) instruction() compile.Instruction { return compile.Instruction(f.fn.Proto.Code[f.pc]) }

func (f frame) operand(n int) lua.LValue {
	if n&compile.ConstantBit != 0 {
		return f.fn.Proto.Constants[n&^compile.ConstantBit]
	}
	return f.register(n)
}

// calledAs returns the variable through which caller called f.
func (f frame) calledAs(caller frame) variable {
	if f.tail || caller.fn.IsG {
		return variable{}
	}
	if i := caller.instruction(); i.Op() == lua.OP_CALL || i.Op() == lua.OP_TAILCALL {
		return caller.variableIn(i.A(), caller.pc)
	}
	return variable{}
}

// variableIn returns the variable whose value an operand holds just before the instruction at pc.
func (f frame) variableIn(operand, pc int) variable {
	if operand&compile.ConstantBit != 0 {
		return variable{}
	}
	if name, ok := f.fn.LocalName(operand+1, pc); ok && !strings.HasPrefix(name, "(") {
		return variable{kind: "local", name: name, value: f.register(operand)}
	}
	pc, i, ok := f.writer(operand, pc)
	if !ok {
		return variable{}
	}
	switch i.Op() {
	case lua.OP_MOVE, lua.OP_MOVEN:
		return f.variableIn(i.B(), pc)
	case lua.OP_GETUPVAL:
		return variable{kind: "upvalue", name: f.fn.Proto.DbgUpvalues[i.B()], value: f.fn.Upvalues[i.B()].Value()}
	case lua.OP_GETGLOBAL:
		return member("global", f.fn.Env, f.fn.Proto.Constants[i.Bx()].String())
	case lua.OP_GETTABLEKS:
		return member("field", f.variableIn(i.B(), pc).value, f.key(i.C(), pc))
	case lua.OP_SELF:
		return member("method", f.variableIn(i.B(), pc).value, f.key(i.C(), pc))
	}
	return variable{}
}

func member(kind string, owner lua.LValue, name string) variable {
	v := variable{kind: kind, name: name, owner: owner}
	if table, ok := owner.(*lua.LTable); ok {
		v.value = table.RawGetString(name)
	}
	return v
}

// key returns a constant key, which goes through a register in a function with many constants.
func (f frame) key(operand, pc int) string {
	if operand&compile.ConstantBit != 0 {
		return f.operand(operand).String()
	}
	if _, i, ok := f.writer(operand, pc); ok && i.Op() == lua.OP_LOADK {
		return f.fn.Proto.Constants[i.Bx()].String()
	}
	return "?"
}

// writer finds the last instruction before end that sets a register, unless a jump may have passed it by.
func (f frame) writer(register, end int) (at int, writer compile.Instruction, ok bool) {
	skippedTo := 0
	for pc, i := range compile.Instructions(f.fn.Proto) {
		if pc >= end {
			break
		}
		if target := pc + 1 + i.Jump(); i.Op() == lua.OP_JMP && target <= end {
			skippedTo = max(skippedTo, target)
		}
		if writes(i, register) {
			at, writer, ok = pc, i, pc >= skippedTo
		}
	}
	return at, writer, ok
}

func writes(i compile.Instruction, register int) bool {
	switch i.Op() {
	case lua.OP_SETGLOBAL, lua.OP_SETUPVAL, lua.OP_SETTABLE, lua.OP_SETTABLEKS, lua.OP_SETLIST, lua.OP_JMP,
		lua.OP_EQ, lua.OP_LT, lua.OP_LE, lua.OP_TEST, lua.OP_RETURN, lua.OP_CLOSE, lua.OP_NOP:
		return false
	case lua.OP_CALL, lua.OP_VARARG, lua.OP_TFORLOOP:
		return register >= i.A()
	case lua.OP_LOADNIL:
		return i.A() <= register && register <= i.B()
	}
	return register == i.A()
}

// AssignedUpvalues yields the line and the name of each assignment that fn makes to a local outside it.
func AssignedUpvalues(fn *lua.LFunction) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		if fn.IsG {
			return
		}
		for pc, i := range compile.Instructions(fn.Proto) {
			if i.Op() == lua.OP_SETUPVAL && !yield(fn.Proto.DbgSourcePositions[pc], fn.Proto.DbgUpvalues[i.B()]) {
				return
			}
		}
	}
}

// hint offers the nearest name that the variable's table, or one that it inherits from, does have.
func (v variable) hint() string {
	const maxAncestors = 8
	var known []string
	table, _ := v.owner.(*lua.LTable)
	for i := 0; table != nil && i < maxAncestors; i++ {
		table.ForEach(func(key, _ lua.LValue) {
			if name, ok := key.(lua.LString); ok {
				known = append(known, string(name))
			}
		})
		metatable, ok := table.Metatable.(*lua.LTable)
		if !ok {
			break
		}
		table, _ = metatable.RawGetString("__index").(*lua.LTable)
	}
	if meant := report.Nearest(v.name, known); meant != "" {
		return fmt.Sprintf(" (did you mean %q?)", meant)
	}
	return ""
}
