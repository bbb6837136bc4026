package dialect

import (
	"errors"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxCallDepth   = 16000   // frames on one thread; LuaJIT gives out at about as many
	maxStackSlots  = 1 << 19 // values on one thread
	maxTotalFrames = 100_000 // on a thread and its callers, which share one Go stack
	maxNesting     = 1000    // protected calls inside one another
	maxIdleThreads = 64
)

var threadOptions = lua.Options{
	SkipOpenLibs:        true,
	MinimizeStackMemory: true,
	CallStackSize:       maxCallDepth,
	RegistrySize:        256,
	RegistryGrowStep:    4096,
	RegistryMaxSize:     maxStackSlots,
}

var errNesting = errors.New("stack overflow (calls are nested too deeply: is there an endless recursion?)")

// entry says who made a protected call.
type entry uint8

const (
	byHost entry = iota
	byPcall
	byCoroutine
)

// A thread runs one protected call. On any error gopher-lua detaches every closure from the locals
// of the whole thread, so a call that may fail must not share a thread with its caller.
type thread struct {
	L       *lua.LState
	parent  *thread // the caller, or the resumer of a coroutine
	depth   int
	entry   entry
	handler lua.LValue // xpcall's, or nil
}

func (t *thread) totalFrames() (count int) {
	for ; t != nil; t = t.parent {
		count += frameCount(t.L)
	}
	return count
}

// Call calls fn and returns its results. Any error is an *Error. A Go function that Lua called may
// use it too; a coroutine cannot yield across it.
func (s *State) Call(fn lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	t := s.prepare(byHost, fn, args)
	defer s.release(t)
	if failure := s.run(t); failure != nil {
		return nil, failure
	}
	return valuesFrom(t.L, 1), nil
}

// Call1 is Call for the first result alone, which is lua.LNil if there is none. It does not allocate.
func (s *State) Call1(fn lua.LValue, args ...lua.LValue) (lua.LValue, error) {
	t := s.prepare(byHost, fn, args)
	defer s.release(t)
	if failure := s.run(t); failure != nil {
		return lua.LNil, failure
	}
	return t.L.Get(1), nil
}

// prepare returns a thread loaded with a call, to be run and then released.
func (s *State) prepare(by entry, fn lua.LValue, args []lua.LValue) *thread {
	var t *thread
	if last := len(s.idle) - 1; last >= 0 {
		t, s.idle = s.idle[last], s.idle[:last]
	} else {
		t = &thread{L: lua.NewState(threadOptions)}
		t.L.G, t.L.Panic = s.L.G, throw
		s.takeOver(t.L)
	}
	t.entry, t.parent, t.depth = by, s.current, s.current.depth+1
	t.L.Env = s.L.Env
	t.L.Push(orNil(fn))
	for _, arg := range args {
		t.L.Push(orNil(arg))
	}
	return t
}

// run makes the prepared call, and leaves its results on the thread's stack.
func (s *State) run(t *thread) (failure *Error) {
	if t.depth > maxNesting {
		return s.newError(errNesting)
	}
	s.current = t
	defer func() {
		if thrown := recover(); thrown != nil {
			failure = s.fail(t, thrown)
		}
		if s.current = t.parent; s.limits.profiler != nil {
			s.limits.profiler.returnTo(s.current)
		}
	}()
	t.L.Call(t.L.GetTop()-1, lua.MultRet)
	return nil
}

// release keeps t for another call, unless a failure has left frames on it.
func (s *State) release(t *thread) {
	if t.L.Dead || len(s.idle) == maxIdleThreads {
		return
	}
	t.L.SetTop(0)
	t.parent, t.handler = nil, nil
	s.idle = append(s.idle, t)
}

// throw replaces gopher-lua's way of raising, which spends long on a traceback of one thread.
func throw(L *lua.LState) { panic(&lua.ApiError{Object: L.Get(-1)}) }

// fail reads a failure off t's stack, which is still as it was when thrown.
func (s *State) fail(t *thread, thrown any) *Error {
	s.current, t.L.Dead = t, true
	failure := s.errorOf(thrown)
	if !failure.origin.isWithin(t) {
		failure.origin = t
	}
	if !failure.aborts {
		if t.handler != nil {
			failure = s.handle(t.handler, failure)
		} else if t.entry != byPcall && failure.Traceback == "" {
			failure.Traceback = traceback(t, 0)
		}
	}
	// Only raising an error closes a thread's upvalues, so raise one that goes nowhere.
	t.L.Panic = func(*lua.LState) {}
	t.L.Error(lua.LString(""), 0)
	return failure
}

// handle runs xpcall's handler on top of the thread that failed first, where debug.traceback can see it.
func (s *State) handle(handler lua.LValue, failure *Error) *Error {
	s.current = failure.origin
	t := s.prepare(byPcall, handler, []lua.LValue{failure.Value})
	defer s.release(t)
	t.depth-- // the failure may be that no room is left
	if again := s.run(t); again != nil {
		return again
	}
	handled := *failure
	handled.Value = t.L.Get(1)
	return &handled
}

// Handle calls handler with a failure's value as xpcall would have, with the failed calls still
// beneath it for debug.traceback to see. The failure must be the latest that Call returned.
func (s *State) Handle(failure *Error, handler lua.LValue) (lua.LValue, error) {
	if caller := s.current; failure.origin != nil {
		s.current = failure.origin
		defer func() { s.current = caller }()
	}
	t := s.prepare(byHost, handler, []lua.LValue{failure.Value})
	defer s.release(t)
	t.depth = 1 // the failure may be that no room is left
	if again := s.run(t); again != nil {
		return lua.LNil, again
	}
	return t.L.Get(1), nil
}

// valuesFrom copies L's stack from the index first to its top.
func valuesFrom(L *lua.LState, first int) []lua.LValue {
	values := make([]lua.LValue, max(0, L.GetTop()-first+1))
	for i := range values {
		values[i] = L.Get(first + i)
	}
	return values
}

// push returns values from a Go function.
func push(L *lua.LState, values ...lua.LValue) int {
	for _, v := range values {
		L.Push(v)
	}
	return len(values)
}

func orNil(v lua.LValue) lua.LValue {
	if v == nil {
		return lua.LNil
	}
	return v
}
