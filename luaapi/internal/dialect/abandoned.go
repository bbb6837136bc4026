package dialect

import (
	"fmt"
	"runtime"

	lua "github.com/yuin/gopher-lua"
)

const (
	// maxCoroutines bounds those that have started and not ended; each holds about 30 KB.
	maxCoroutines = 20000
	// fewCoroutines is how many are not worth a collection.
	fewCoroutines = 1024
)

var errTooManyCoroutines = fmt.Errorf("too many unfinished coroutines (a mod may keep %d)", maxCoroutines)

// roomForCoroutine reports whether another may start. A suspended coroutine holds a goroutine, which Go
// never collects, so each time their number has doubled it stops those that nothing can resume.
func (s *State) roomForCoroutine() bool {
	all := &s.coroutines
	if len(all.started) >= max(fewCoroutines, all.sweepAt) {
		runtime.GC()
		s.stopUnreachable()
		all.sweepAt = min(2*len(all.started), maxCoroutines)
	}
	return len(all.started) < maxCoroutines
}

// stopUnreachable follows a collection, and reports whether it stopped any coroutine.
func (s *State) stopUnreachable() bool {
	all := &s.coroutines
	before := len(all.started)
	all.stopWhere(func(co *coroutine) bool { return co.handle.Value() == nil })
	if len(all.started) >= fewCoroutines/2 {
		all.stopWhere(s.heldOnlyByCoroutines())
	}
	return len(all.started) < before
}

// heldOnlyByCoroutines finds those that Go cannot: the ones that their own stacks lead back to, as
// when an entity keeps the coroutine that moves it. Any other that Lua cannot reach is the host's.
func (s *State) heldOnlyByCoroutines() func(*coroutine) bool {
	live := reach{}
	live.visit(appendThreads([]lua.LValue{s.L.G.Global, s.L.G.Registry, s.L.Env, s.modules.table}, s.current))
	var stacks []lua.LValue
	for co := range s.coroutines.started {
		if handle := co.handle.Value(); handle != nil && !live[handle] {
			stacks = co.appendHeld(stacks)
		}
	}
	lost := reach{}
	for value := range live {
		lost[value] = false
	}
	lost.visit(stacks)
	return func(co *coroutine) bool { return lost[co.handle.Value()] }
}

// reach is a set of Lua values. A visit goes no further at one that is present, even as false.
type reach map[lua.LValue]bool

// visit adds the values, and all that they lead to.
func (r reach) visit(pending []lua.LValue) {
	for len(pending) > 0 {
		value := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch value.(type) {
		case *lua.LTable, *lua.LFunction, *lua.LUserData, *lua.LState:
			if _, seen := r[value]; !seen {
				r[value] = true
				pending = appendHeld(pending, value)
			}
		}
	}
}

// appendHeld appends the values that holder refers to.
func appendHeld(values []lua.LValue, holder lua.LValue) []lua.LValue {
	switch holder := holder.(type) {
	case *lua.LTable:
		values = append(values, holder.Metatable)
		holder.ForEach(func(key, value lua.LValue) { values = append(values, key, value) })
	case *lua.LFunction:
		if holder.Env != nil {
			values = append(values, holder.Env)
		}
		for _, upvalue := range holder.Upvalues {
			if upvalue != nil {
				values = append(values, upvalue.Value())
			}
		}
	case *lua.LUserData:
		values = append(values, holder.Metatable)
	case *lua.LState:
		if co, ok := holder.Context().(*coroutine); ok {
			values = co.appendHeld(values)
		}
	}
	return values
}

func (co *coroutine) appendHeld(values []lua.LValue) []lua.LValue {
	return appendThreads(append(append(values, co.body), co.values...), co.top)
}

// appendThreads appends the stacks of t and its callers.
func appendThreads(values []lua.LValue, t *thread) []lua.LValue {
	for ; t != nil; t = t.parent {
		values = append(values, t.handler)
		for _, value := range stackOf(t.L) {
			if value != nil {
				values = append(values, value)
			}
		}
	}
	return values
}

// stopWhere ends the suspended coroutines that are chosen.
func (all *coroutines) stopWhere(chosen func(*coroutine) bool) {
	for co := range all.started {
		if co.status == "suspended" && chosen(co) {
			all.end(co)
		}
	}
}
