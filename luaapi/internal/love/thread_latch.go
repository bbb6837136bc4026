package love

import (
	"runtime"
	"sync"
	"sync/atomic"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// latch lets one Lua state at a time use an object, and is that object's identity among states.
// Unlike a mutex, its holder may take it again, and the limits end a wait for it.
type latch struct {
	free   chan struct{} // holds a token while no state has the latch
	holder atomic.Pointer[dialect.State]
}

func newLatch() *latch {
	l := &latch{free: make(chan struct{}, 1)}
	l.free <- struct{}{}
	return l
}

// hold waits for the latch. Give its result to release.
func (l *latch) hold(state *dialect.State) (taken bool) {
	if l.holder.Load() == state {
		return false
	}
	if !l.try(state) {
		state.Await(l.free, nil, "another thread to let go of an object")
		l.holder.Store(state)
	}
	return true
}

func (l *latch) try(state *dialect.State) bool {
	select {
	case <-l.free:
		l.holder.Store(state)
		return true
	default:
		return false
	}
}

func (l *latch) release(taken bool) {
	if taken {
		l.holder.Store(nil)
		l.free <- struct{}{}
	}
}

// handles pairs one state's userdata with the latches of their objects, and keeps neither alive.
type handles struct {
	mu      sync.Mutex // against the collector's cleanups
	latches map[weak.Pointer[lua.LUserData]]*latch
	byLatch map[*latch]weak.Pointer[lua.LUserData]
}

func (all *handles) add(handle *lua.LUserData, l *latch) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.latches == nil {
		all.latches, all.byLatch = map[weak.Pointer[lua.LUserData]]*latch{}, map[*latch]weak.Pointer[lua.LUserData]{}
	}
	key := weak.Make(handle)
	all.latches[key], all.byLatch[l] = l, key
	// The Host leads to both all and handle, so a strong pointer here would keep a finished game for ever.
	runtime.AddCleanup(handle, func(owner weak.Pointer[handles]) {
		if all := owner.Value(); all != nil {
			all.remove(key)
		}
	}, weak.Make(all))
}

func (all *handles) remove(key weak.Pointer[lua.LUserData]) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if l := all.latches[key]; all.byLatch[l] == key {
		delete(all.byLatch, l)
	}
	delete(all.latches, key)
}

// find returns nil for an object that has never left its state.
func (all *handles) find(handle *lua.LUserData) *latch {
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.latches[weak.Make(handle)]
}

// latchOf is find, but gives a latch to an object that has none.
func (all *handles) latchOf(handle *lua.LUserData) *latch {
	l := all.find(handle)
	if l == nil {
		l = newLatch()
		all.add(handle, l)
	}
	return l
}

// handle returns nil if the state has no usable userdata for the object.
func (all *handles) handle(l *latch) *lua.LUserData {
	all.mu.Lock()
	defer all.mu.Unlock()
	if known := all.byLatch[l].Value(); known != nil && known.Value != nil {
		return known
	}
	return nil
}
