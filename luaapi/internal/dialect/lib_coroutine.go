package dialect

import (
	"context"
	"errors"
	"iter"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

var errClosed = errors.New("the coroutine was closed")

// A coroutine runs on a goroutine of its own, in lockstep with its resumer, and so can yield from
// inside pcall, a metamethod or an iterator. Lua holds it by a handle: an LState that never runs,
// whose context is the coroutine.
type coroutine struct {
	context.Context
	handle    weak.Pointer[lua.LState] // weak, so that an abandoned coroutine can be noticed
	body      *lua.LFunction
	status    string
	base, top *thread      // its outermost thread, and the innermost while it is suspended
	values    []lua.LValue // passing in or out
	failure   *Error
	next      func() (struct{}, bool)
	stop      func()
	yield     func(struct{}) bool
}

type coroutines struct {
	running *coroutine
	started map[*coroutine]struct{}
	sweepAt int // how many may start before the next search for abandoned ones
}

// Body returns the function that a coroutine was made of, or nil for any other thread.
func Body(handle *lua.LState) *lua.LFunction {
	if co, ok := handle.Context().(*coroutine); ok {
		return co.body
	}
	return nil
}

// Adopt makes another state's coroutine this one's, with a new body. Unless it has ended, it starts again.
func (s *State) Adopt(handle *lua.LState, body *lua.LFunction) {
	status := "suspended"
	if co, ok := handle.Context().(*coroutine); ok && co.status == "dead" {
		status = co.status
	}
	handle.G, handle.Env = s.L.G, s.L.Env
	handle.SetContext(&coroutine{Context: &s.limits, handle: weak.Make(handle), body: body, status: status})
}

func (s *State) openCoroutine() {
	s.library("coroutine", functions{
		"create":      func(L *lua.LState) int { return push(L, s.newCoroutine(L.CheckFunction(1))) },
		"status":      func(L *lua.LState) int { return push(L, lua.LString(checkCoroutine(L, 1).status)) },
		"isyieldable": func(L *lua.LState) int { return push(L, lua.LBool(s.cannotYield() == "")) },
		"resume":      s.coroutineResume,
		"running":     s.coroutineRunning,
		"wrap":        s.coroutineWrap,
		"yield":       s.coroutineYield,
	})
}

func (s *State) newCoroutine(body *lua.LFunction) *lua.LState {
	handle := &lua.LState{G: s.L.G, Env: s.L.Env}
	handle.SetContext(&coroutine{Context: &s.limits, handle: weak.Make(handle), body: body, status: "suspended"})
	return handle
}

func checkCoroutine(L *lua.LState, n int) *coroutine {
	if handle, ok := L.Get(n).(*lua.LState); ok {
		if co, ok := handle.Context().(*coroutine); ok {
			return co
		}
	}
	L.ArgError(n, "coroutine expected")
	return nil
}

func (s *State) coroutineResume(L *lua.LState) int {
	values, failure := s.resume(checkCoroutine(L, 1), valuesFrom(L, 2))
	if failure != nil {
		return s.pushCaught(L, failure)
	}
	return push(L, lua.LTrue) + push(L, values...)
}

// coroutineWrap keeps the handle as an upvalue, where a walk of the heap will find it.
func (s *State) coroutineWrap(L *lua.LState) int {
	return push(L, L.NewClosure(func(L *lua.LState) int {
		owner := Of(L) // not s, for another state may have adopted it
		values, failure := owner.resume(checkCoroutine(L, lua.UpvalueIndex(1)), valuesFrom(L, 1))
		if failure != nil {
			panic(owner.passOn(failure))
		}
		return push(L, values...)
	}, s.newCoroutine(L.CheckFunction(1))))
}

// passOn returns a wrapped coroutine's failure for its caller, whose line Lua puts before the message.
func (s *State) passOn(failure *Error) *Error {
	passed := *failure
	if text, ok := failure.Value.(lua.LString); ok {
		if caller, ok := s.current.frameAt(1); ok {
			passed.Value = lua.LString(prefix(caller.place())) + text
		}
	}
	return &passed
}

func (s *State) coroutineRunning(L *lua.LState) int {
	if co := s.coroutines.running; co != nil {
		return push(L, co.handle.Value())
	}
	return push(L, lua.LNil)
}

func (s *State) coroutineYield(L *lua.LState) int {
	if reason := s.cannotYield(); reason != "" {
		raisef(L, "attempt to yield across C-call boundary (%s)", reason)
	}
	co := s.coroutines.running
	co.values, co.top, co.base.parent = valuesFrom(L, 1), s.current, nil
	resumed := co.yield(struct{}{})
	co.base.parent, s.current, co.top = s.current, co.top, nil
	if !resumed {
		Abort(L, errClosed)
	}
	return push(L, co.values...)
}

// cannotYield gives the reason, if there is one.
func (s *State) cannotYield() string {
	co := s.coroutines.running
	if co == nil {
		return "no coroutine is running"
	}
	for t := s.current; t != co.base; t = t.parent {
		if t.entry == byHost {
			return "the host is waiting for this function to return"
		}
	}
	return ""
}

// resume runs co until it yields, returns or fails.
func (s *State) resume(co *coroutine, args []lua.LValue) ([]lua.LValue, *Error) {
	all := &s.coroutines
	switch {
	case co.status == "dead":
		return nil, s.refusal("cannot resume dead coroutine")
	case co.status != "suspended":
		return nil, s.refusal("cannot resume running coroutine")
	case co.next == nil:
		if !s.roomForCoroutine() {
			return nil, s.newError(errTooManyCoroutines)
		}
		s.start(co)
	}
	resumer := all.running
	if resumer != nil {
		resumer.status = "normal"
	}
	all.running, co.status, co.values = co, "running", args
	from := s.current
	_, suspended := co.next()
	s.current = from
	all.running, co.status = resumer, "suspended"
	if resumer != nil {
		resumer.status = "running"
	}
	if !suspended {
		all.end(co)
	}
	return co.values, co.failure
}

// refusal is an error whose Lua value has no place in it.
func (s *State) refusal(message string) *Error { return s.valueError(lua.LString(message)) }

func (s *State) start(co *coroutine) {
	all := &s.coroutines
	if all.started == nil {
		all.started = map[*coroutine]struct{}{}
	}
	all.started[co] = struct{}{}
	co.next, co.stop = iter.Pull(func(yield func(struct{}) bool) {
		co.yield = yield
		co.base = s.prepare(byCoroutine, co.body, co.values)
		defer s.release(co.base)
		if co.failure = s.run(co.base); co.failure == nil {
			co.values = valuesFrom(co.base.L, 1)
		}
	})
}

// end unwinds co if it is suspended. No Lua code runs meanwhile.
func (all *coroutines) end(co *coroutine) {
	co.stop()
	co.status, co.base = "dead", nil
	delete(all.started, co)
}
