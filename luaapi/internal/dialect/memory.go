package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"slices"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

// defaultMemoryLimit is what a zero Options.MemoryLimit stands for.
const defaultMemoryLimit = 2 << 30

// ErrMemory is wrapped by the abort that ends code which has passed Options.MemoryLimit.
var ErrMemory = errors.New("not enough memory")

const (
	maxStringBytes = 256 << 20
	bytesPerStep   = 64      // copying so many takes about as long as an instruction
	largeBytes     = 1 << 20 // anything smaller can wait for the watchdog
)

// holdings is the memory outside Go's heap that a state's objects stand for.
type holdings struct {
	all     []holding
	bytes   int64
	pruneAt int
}

type holding struct {
	gone  func() bool
	bytes int64
}

// Reserve comes before building a string of that length. It raises an error if no string may be so long,
// and otherwise is Allocate.
func (s *State) Reserve(bytes int) {
	if bytes > maxStringBytes || bytes < 0 {
		panic(s.newError(fmt.Errorf("not enough memory (a string may hold %d MB)", maxStringBytes>>20)))
	}
	s.Allocate(bytes)
}

// Allocate comes before taking that much memory. It spends the steps that filling it is worth, and aborts
// if it would pass the memory limit.
func (s *State) Allocate(bytes int) {
	s.Spend(bytes / bytesPerStep)
	if bytes >= largeBytes {
		if err := s.admit(int64(bytes)); err != nil {
			s.limits.abort(err)
		}
	}
}

// Hold counts bytes outside Go's heap, such as a texture's, against the limit until owner is collected.
func Hold[T any](s *State, owner *T, bytes int) {
	h, pointer := &s.holdings, weak.Make(owner)
	if len(h.all) >= h.pruneAt {
		h.prune()
	}
	h.all = append(h.all, holding{func() bool { return pointer.Value() == nil }, int64(bytes)})
	h.bytes += int64(bytes)
}

func (h *holdings) prune() {
	h.all = slices.DeleteFunc(h.all, func(held holding) bool { return held.gone() })
	h.bytes, h.pruneAt = 0, 2*len(h.all)
	for _, held := range h.all {
		h.bytes += held.bytes
	}
}

// checkSize holds the heap and the stack to their limits.
func (s *State) checkSize() error {
	if s.current.totalFrames() > maxTotalFrames {
		return errOverflow
	}
	return s.admit(0)
}

// admit fails if what is in use leaves no room for more bytes. Only a collection tells that from garbage,
// so the heap may go a quarter over first: a game close to the limit must not collect at every step.
// The heap is the whole process's, for Go keeps no account by owner.
func (s *State) admit(more int64) error {
	limit := cmp.Or(s.options.MemoryLimit, defaultMemoryLimit)
	excess := func() int64 { return heapBytes() + s.holdings.bytes + more - limit }
	if limit < 0 || excess() <= limit/4 {
		return nil
	}
	for again := true; again; again = s.stopUnreachable() {
		runtime.GC()
		if s.holdings.prune(); excess() <= 0 {
			return nil
		}
	}
	return fmt.Errorf("%w: the game needs more than %d MiB (does something grow without end? --memory-limit allows more)",
		ErrMemory, limit>>20)
}

// heapBytes includes garbage, and the stacks of coroutines.
func heapBytes() int64 {
	samples := [...]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples[:])
	return int64(samples[0].Value.Uint64() + samples[1].Value.Uint64())
}

// newCollectgarbage leaves collecting to Go, where one takes a whole frame. Its count is the process's.
func newCollectgarbage() lua.LGFunction {
	running, settings := true, map[string]int{"setpause": 200, "setstepmul": 200}
	return func(L *lua.LState) int {
		result := 0
		switch option := optString(L, 1, "collect"); option {
		case "collect":
		case "count":
			return push(L, lua.LNumber(heapBytes())/1024)
		case "step":
			return push(L, lua.LTrue)
		case "isrunning":
			return push(L, lua.LBool(running))
		case "stop", "restart":
			running = option == "restart"
		case "setpause", "setstepmul":
			result, settings[option] = settings[option], optInt(L, 2, 0)
		default:
			L.ArgError(1, "invalid option '"+option+"'")
		}
		return push(L, lua.LNumber(result))
	}
}
