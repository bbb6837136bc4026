package love

import (
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// changeable are the types that a thread may use, and that need their latch held for it.
var changeable = []string{"Data", "BezierCurve", "Decoder", "File", "RandomGenerator", "Source", "Transform"}

// sharedObject is an object as it passes between states: the same Go value under another userdata.
type sharedObject struct {
	value object
	latch *latch
}

// visitor stands in a thread for an object of the main one, such as an Image. It can only be passed on.
type visitor struct {
	value object
	names []string
}

func (v visitor) types() []string { return v.names }

func (v visitor) methods(h *Host) functions {
	refusals := functions{}
	for name := range v.value.methods(h) {
		refusals[name] = refusing(v.names[0] + ":" + name + " works only in the main thread")
	}
	return refusals
}

func (h *Host) share(handle *lua.LUserData, value object) sharedObject {
	if v, ok := value.(visitor); ok {
		value = v.value
	} else if needsLatch(value) {
		h.guard(value)
	}
	return sharedObject{value, h.threading.handles.latchOf(handle)}
}

// handleOf gives the userdata that this state already has for an object, or else a new one.
func (h *Host) handleOf(shared sharedObject) *lua.LUserData {
	if known := h.threading.handles.handle(shared.latch); known != nil {
		return known
	}
	value, latched := shared.value, needsLatch(shared.value)
	if h.threading.inThread && !latched && !threadSafe(value) {
		value = visitor{value, value.types()}
	}
	handle := h.wrap(value)
	h.threading.handles.add(handle, shared.latch)
	if latched {
		h.guard(value)
	}
	h.claimSource(handle, value)
	return handle
}

func threadSafe(value object) bool {
	switch value.(type) {
	case blob, *channel, *thread:
		return true
	}
	return false
}

func needsLatch(value object) bool {
	return !threadSafe(value) && slices.ContainsFunc(value.types(), func(name string) bool { return slices.Contains(changeable, name) })
}

// guards makes bindings hold the latches of their arguments. A game that shares nothing pays nothing for it.
type guards struct {
	types     []reflect.Type // of the objects that may have a latch to hold
	functions map[*lua.LFunction]bool
	classes   int // how many there were when last guarded
}

// guard readies the state for an object like this one being used by another.
func (h *Host) guard(value object) {
	g := &h.threading.guards
	if kind := reflect.TypeOf(value); !slices.Contains(g.types, kind) {
		g.types = append(g.types, kind)
	}
	if len(h.classes) != g.classes {
		h.guardBindings()
	}
}

func (h *Host) guardBindings() {
	g := &h.threading.guards
	if g.classes = len(h.classes); g.functions == nil {
		g.functions = map[*lua.LFunction]bool{}
	}
	guardAll := func(_, members lua.LValue) {
		if table, ok := members.(*lua.LTable); ok {
			table.ForEach(func(_, member lua.LValue) {
				if f, ok := member.(*lua.LFunction); ok && f.IsG && !g.functions[f] {
					g.functions[f], f.GFunction = true, h.guarded(f.GFunction)
				}
			})
		}
	}
	h.love.ForEach(guardAll)
	for name, class := range h.classes {
		if name != "Channel" && name != "Thread" { // they only pass objects on, and may wait long
			guardAll(nil, class)
		}
	}
}

func (h *Host) guarded(binding lua.LGFunction) lua.LGFunction {
	g := &h.threading.guards
	return func(L *lua.LState) int {
		var room [2]*latch
		latches := room[:0]
		for n := 1; n <= L.GetTop(); n++ {
			if handle, ok := L.Get(n).(*lua.LUserData); ok && slices.Contains(g.types, reflect.TypeOf(handle.Value)) {
				if l := h.threading.handles.find(handle); l != nil && l.holder.Load() != h.state && !slices.Contains(latches, l) {
					latches = append(latches, l)
				}
			}
		}
		h.holdAll(latches)
		defer releaseAll(latches)
		results := binding(L)
		if results == 1 && h.threading.inThread {
			disownSource(L.Get(-1))
		}
		if len(h.classes) != g.classes {
			h.guardBindings()
		}
		return results
	}
}

// holdAll never waits while it holds one of them, so a:paste(b) cannot deadlock with b:paste(a).
func (h *Host) holdAll(latches []*latch) {
	for held := 0; held < len(latches); held++ {
		if !latches[held].try(h.state) {
			releaseAll(latches[:held])
			latches[0], latches[held] = latches[held], latches[0]
			latches[0].hold(h.state)
			held = 0
		}
	}
}

func releaseAll(latches []*latch) {
	for _, l := range latches {
		l.release(true)
	}
}
