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
	live := s.reach()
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

// stopWhere ends the suspended coroutines that are chosen.
func (all *coroutines) stopWhere(chosen func(*coroutine) bool) {
	for co := range all.started {
		if co.status == "suspended" && chosen(co) {
			all.end(co)
		}
	}
}
