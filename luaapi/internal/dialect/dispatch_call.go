package dialect

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
)

// call runs an OP_CALL of a function that takes no "...", if neither of the thread's stacks has to grow.
// A Go function has returned by the end of it, and a Lua one is the innermost frame.
func (t *rawThread) call(L *lua.LState, i compile.Instruction) bool {
	caller, stack, reg := t.currentFrame, t.stack.frames, t.reg
	at := caller.LocalBase + i.A()
	fn, ok := reg.array[at].(*lua.LFunction)
	if !ok || stack.segSp >= lua.FramesPerSegment-1 { // from a segment's last frame, a further call would move to the next
		return false
	}
	first, count := at+1, i.B()-1
	if count < 0 {
		count = reg.top - first
	}
	if fn.IsG {
		if first+count > reg.top || at+i.C() > len(reg.array) {
			return false
		}
		reg.cut(first + count)
	} else if !reg.openFrame(first, count, fn.Proto) {
		return false
	}
	frame := &stack.segments[stack.segIdx][stack.segSp]
	frame.Idx, frame.Fn, frame.Parent, frame.Pc, frame.TailCall = caller.Idx+1, fn, caller, 0, 0
	frame.Base, frame.LocalBase, frame.ReturnBase, frame.NArgs, frame.NRet = at, first, at, count, i.C()-1
	stack.segSp++
	t.currentFrame = frame
	if fn.IsG {
		results := fn.GFunction(L)
		if results < 0 {
			L.RaiseError("a Go function cannot yield")
		}
		t.pop(reg.top-results, results)
	}
	return true
}

// openFrame blanks a function's registers, all but its arguments.
func (r *registry) openFrame(first, arguments int, proto *lua.FunctionProto) bool {
	top := first + int(proto.NumUsedRegisters)
	if proto.IsVarArg != 0 || top > len(r.array) || first+arguments > top || proto.NumParameters > proto.NumUsedRegisters {
		return false
	}
	for slot := first + min(arguments, int(proto.NumParameters)); slot < top; slot++ {
		r.array[slot] = lua.LNil
	}
	r.top = top
	return true
}

// leave runs an OP_RETURN that closes no upvalue.
func (t *rawThread) leave(i compile.Instruction) bool {
	frame := t.currentFrame
	if t.stack.frames.segSp == 0 || t.hasOpenUpvalue(frame.LocalBase) || frame.ReturnBase+frame.NRet > len(t.reg.array) {
		return false
	}
	first, count := frame.LocalBase+i.A(), i.B()-1
	if count < 0 {
		count = t.reg.top - first
	}
	t.pop(first, count)
	return true
}

// pop ends the innermost frame, and gives its caller as many results as that wants.
func (t *rawThread) pop(first, count int) {
	frame, reg := t.currentFrame, t.reg
	wanted := frame.NRet
	if wanted == lua.MultRet {
		wanted = count
	}
	for n := range wanted {
		if n < count && first+n < reg.top {
			reg.array[frame.ReturnBase+n] = reg.array[first+n]
		} else {
			reg.array[frame.ReturnBase+n] = lua.LNil
		}
	}
	reg.cut(frame.ReturnBase + wanted)
	t.stack.frames.segSp--
	t.currentFrame = frame.Parent
}

// hasOpenUpvalue reports whether a closure shares a slot of the stack from first on.
func (t *rawThread) hasOpenUpvalue(first int) bool {
	for upvalue := t.uvcache; upvalue != nil; upvalue = upvalue.next {
		if upvalue.index >= first {
			return true
		}
	}
	return false
}
