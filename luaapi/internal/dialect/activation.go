package dialect

import (
	"iter"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Activation is a call of a Lua function that has not returned. It is valid until Lua runs again.
type Activation struct {
	thread *lua.LState
	frame  *callFrame
}

// Local is a variable of an Activation.
type Local struct {
	Name string
	Slot *lua.LValue
}

// Function returns the function that is running.
func (a Activation) Function() *lua.LFunction { return a.frame.Fn }

// Redirect has the call go on in another closure, whose code must be of the same shape.
func (a Activation) Redirect(to *lua.LFunction) { a.frame.Fn = to }

// Line returns where in its function's file the call has got to.
func (a Activation) Line() int { return a.frame.Fn.Proto.DbgSourcePositions[a.pc()] }

func (a Activation) pc() int { return max(0, a.frame.Pc-1) }

// Locals returns the named variables in scope, in the order of their declarations.
func (a Activation) Locals() (locals []Local) {
	registers := stackOf(a.thread)[a.frame.LocalBase:]
	for i := range registers {
		name, ok := a.frame.Fn.LocalName(i+1, a.pc())
		if !ok {
			break
		}
		if !strings.HasPrefix(name, "(") && registers[i] != nil {
			locals = append(locals, Local{name, &registers[i]})
		}
	}
	return locals
}

// activations yields those of t and its callers, innermost first.
func (t *thread) activations(yield func(Activation) bool) {
	for ; t != nil; t = t.parent {
		for frame := innermostFrame(t.L); frame != nil; frame = frame.Parent {
			if !frame.Fn.IsG && !yield(Activation{t.L, frame}) {
				return
			}
		}
	}
}

// Running yields the calls that lead to the running function, innermost first.
func (s *State) Running(yield func(Activation) bool) { s.current.activations(yield) }

// ActivationsOf is Running for a suspended coroutine, or for the main thread's handle, L.
func (s *State) ActivationsOf(handle *lua.LState) iter.Seq[Activation] {
	if co, ok := handle.Context().(*coroutine); ok {
		return co.top.activations
	}
	return s.Running
}

// Activations yields every call, running or suspended.
func (s *State) Activations(yield func(Activation) bool) {
	tops := []*thread{s.current}
	for co := range s.coroutines.started {
		tops = append(tops, co.top)
	}
	for _, top := range tops {
		for a := range top.activations {
			if !yield(a) {
				return
			}
		}
	}
}

// Locals returns the variables of the call that failed on the error's line, and then those that it captures.
// The error must be the latest that Call returned.
func (e *Error) Locals() []Local {
	for a := range e.origin.activations {
		if fn := a.Function(); fn.Proto.SourceName == e.File && a.Line() == e.Line {
			locals := a.Locals()
			for i, upvalue := range fn.Upvalues {
				locals = append(locals, Local{fn.Proto.DbgUpvalues[i], new(upvalue.Value())})
			}
			return locals
		}
	}
	return nil
}
