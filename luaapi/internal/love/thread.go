package love

import (
	"cmp"
	"errors"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// minCodeLength is the length from which a string is code even with no newline in it, and not a file's name.
const minCodeLength = 1024

// threading is one state's part in the game's threads.
type threading struct {
	crew     *crew
	inThread bool
	handles  handles
	guards   guards
}

// thread is a Thread. Each start runs its code in a new Lua state, on a goroutine of its own.
type thread struct {
	name, code string
	latch      *latch

	mu      sync.Mutex
	done    chan struct{} // nil unless it is running
	failure string
}

func (h *Host) threadModule() functions {
	if h.threading.crew == nil {
		h.gatherCrew()
	}
	return functions{
		"newThread":  h.threadNewThread,
		"newChannel": func(L *lua.LState) int { return h.pushChannel(L, newChannel()) },
		"getChannel": func(L *lua.LState) int { return h.pushChannel(L, h.threading.crew.channel(checkString(L, 1))) },
	}
}

// threadsHeldBack reports whether threads only seem to start, so that waiting for one would be in vain.
func (h *Host) threadsHeldBack() bool { return h.options.NewState == nil || h.reloading.holdsThreads() }

// threadNewThread takes code, a file's name, a File or a Data.
func (h *Host) threadNewThread(L *lua.LState) int {
	t := &thread{name: "string", latch: newLatch()}
	name, named := toString(L.Get(1))
	named = named && len(name) < minCodeLength && !strings.Contains(name, "\n")
	if f, ok := toObject[*gameFile](L, L.Get(1)); ok {
		name, named = f.name, true
	}
	if named {
		code, err := h.readFile(name)
		must(L, err)
		t.name, t.code = name, string(code)
	} else {
		data, _ := toObject[blob](L, L.Get(1))
		t.name, t.code = cmp.Or(data.name, t.name), h.checkBytes(L, 1)
	}
	return push(L, h.handleOf(sharedObject{t, t.latch}))
}

func checkThread(L *lua.LState) *thread { return checkObject[*thread](L, 1, "Thread") }

func (*thread) types() []string { return []string{"Thread", "Threadable"} }

func (*thread) methods(h *Host) functions {
	return functions{
		"start": h.threadStart,
		"wait": func(L *lua.LState) int {
			if done, _ := checkThread(L).status(); done != nil && !h.threadsHeldBack() {
				h.state.Await(done, nil, "the thread of Thread:wait to end")
			}
			return 0
		},
		"isRunning": func(L *lua.LState) int {
			done, _ := checkThread(L).status()
			return pushBool(L, done != nil)
		},
		"getError": func(L *lua.LState) int {
			if _, failure := checkThread(L).status(); failure != "" {
				return pushString(L, failure)
			}
			return push(L, lua.LNil)
		},
	}
}

func (t *thread) status() (done <-chan struct{}, failure string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.done, t.failure
}

func (h *Host) threadStart(L *lua.LState) int {
	t, args := checkThread(L), h.checkParcels(L, 2, L.GetTop())
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.done != nil {
		return pushBool(L, false)
	}
	h.noteStart(t, args)
	if !h.threadsHeldBack() {
		worker, err := h.newWorker()
		must(L, err)
		go worker.runThread(t, args)
	}
	t.done, t.failure = make(chan struct{}), ""
	return pushBool(L, true)
}

// runThread is the whole life of a thread's Host.
func (h *Host) runThread(t *thread, args []parcel) {
	// Within a call, the limits apply to unpacking and compiling too.
	_, err := h.state.Call(h.state.L.NewFunction(func(L *lua.LState) int {
		t.mu.Lock()
		code := t.code // a reload may change it
		t.mu.Unlock()
		chunk, err := h.state.Load(t.name, []byte(code))
		must(L, err)
		_, err = h.state.Call(chunk, h.unpackParcels(args)...)
		must(L, err)
		return 0
	}))
	h.state.Close()
	crew, failure := h.threading.crew, ""
	if status, exits := errors.AsType[dialect.Exit](err); exits {
		crew.game.Interrupt(status)
	} else if err != nil && !errors.Is(err, errGameOver) {
		failure = describeFailure(err)
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if failure != "" {
		crew.post(letter{"threaderror", []parcel{sharedObject{t, t.latch}, lua.LString(failure)}})
	}
	crew.leave(h.state)
	close(t.done)
	t.done, t.failure = nil, failure
}

// describeFailure gives the message as Lua would have seen it, then the traceback.
func describeFailure(err error) string {
	text := err.Error()
	if failure, ok := errors.AsType[*dialect.Error](err); ok {
		if raised, ok := failure.Value.(lua.LString); ok {
			text = string(raised)
		}
		if failure.Traceback != "" {
			text += "\n" + failure.Traceback
		}
	}
	return text
}
