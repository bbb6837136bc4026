package love

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// maxPolls is how often a rehearsal may ask after its threads before it is taken to be waiting for one.
const maxPolls = 200

// How much of that each function uses up.
var threadPolls = map[binding]int{
	{"Thread", "wait"}: maxPolls, {"Channel", "demand"}: maxPolls, {"Channel", "supply"}: maxPolls, {"love.timer", "sleep"}: maxPolls / 10,
	{"Thread", "isRunning"}: 1, {"Channel", "pop"}: 1, {"Channel", "peek"}: 1, {"Channel", "getCount"}: 1, {"Channel", "hasRead"}: 1,
}

// threadStarts follows the threads that loading starts. A rehearsal's only seem to start, unless it waits for them.
// Then they run with its files and its silent mixer, until it has loaded.
type threadStarts struct {
	starts map[*thread][]lua.LValue // the arguments
	held   []heldThread
	polls  int
	ended  []*thread // in the rehearsal, which has taken their results
	due    []*thread // adopted, and not yet started
}

type heldThread struct {
	*thread
	args []parcel
}

// holdingThreads returns a rehearsal's version of a binding.
func (h *Host) holdingThreads(key binding, function lua.LGFunction) lua.LGFunction {
	r, cost := h.reloading, threadPolls[key]
	if r.live == nil || cost == 0 {
		return function
	}
	return func(L *lua.LState) int {
		if r.polls += cost; !h.threadsHeldBack() {
			for _, t := range r.held {
				worker, err := h.newWorker()
				must(L, err)
				r.held = r.held[1:]
				go worker.runThread(t.thread, t.args)
			}
		}
		return function(L)
	}
}

// holdsThreads reports whether this is a rehearsal that has not begun to wait.
func (r *reloading) holdsThreads() bool { return r != nil && r.live != nil && r.polls < maxPolls }

// noteStart is given the arguments of Thread:start.
func (h *Host) noteStart(t *thread, args []parcel) {
	if !h.following() {
		return
	}
	r := h.reloading
	r.starts[t] = h.unpackParcels(args)
	if h.threadsHeldBack() {
		r.held = append(r.held, heldThread{t, args})
	}
}

// endThreads comes as a boot ends.
func (h *Host) endThreads() {
	r := h.reloading
	if r.live != nil && h.threading.crew != nil {
		for t := range r.starts {
			if done, _ := t.status(); done == nil {
				r.ended = append(r.ended, t)
			}
		}
		h.threading.crew.dismiss()
	}
	r.starts = nil
}

// renew takes effect at the thread's next start.
func (t *thread) renew(other *thread) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.code = other.code
}

func (h *Host) adoptThread(made *lua.LUserData, t *thread) {
	own := &thread{name: t.name, code: t.code, latch: newLatch()}
	made.Value = own
	h.threading.handles.add(made, own.latch)
	r := h.reloading
	if !slices.ContainsFunc(r.rehearsals, func(rehearsal *Host) bool { return slices.Contains(rehearsal.reloading.ended, t) }) {
		r.due = append(r.due, own)
	}
}

// startAdopted has the thread twice among its arguments, and then those of its start. It never starts an old thread again.
func (h *Host) startAdopted(L *lua.LState, t *thread) {
	if slices.Contains(h.reloading.due, t) {
		L.Remove(1)
		h.threadStart(L)
	}
}

// adoptChannel makes a named channel the running game's of that name.
func (h *Host) adoptChannel(made *lua.LUserData, c *channel) {
	for _, rehearsal := range h.reloading.rehearsals {
		if name := rehearsal.threading.crew.nameOf(c); name != "" && h.threading.crew != nil {
			c = h.threading.crew.channelOr(name, c)
		}
	}
	made.Value = c
	h.threading.handles.add(made, c.latch)
}

// nameOf is "" for a channel that has none.
func (c *crew) nameOf(wanted *channel) string {
	if c == nil {
		return ""
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for name, named := range c.channels {
		if named == wanted {
			return name
		}
	}
	return ""
}
