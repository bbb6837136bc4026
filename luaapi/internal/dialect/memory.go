package dialect

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"
)

// DefaultMemoryLimit is what a zero Options.MemoryLimit stands for.
const DefaultMemoryLimit = 2 << 30

// ErrMemory is wrapped by the abort that ends code which has passed Options.MemoryLimit.
var ErrMemory = errors.New("not enough memory")

const (
	maxStringBytes = 256 << 20
	bytesPerStep   = 64 // copying so many takes about as long as an instruction
	largeBytes     = 1 << 20
	weighEvery     = 2 * time.Millisecond
)

// memory watches the heap of the whole process, for Go keeps no account by owner.
type memory struct {
	limit     int64 // negative for none
	weighedAt time.Duration
}

// Reserve comes before building a string of that length. It raises an error if no string may be so long,
// and otherwise is Allocate.
func (s *State) Reserve(bytes int) {
	if bytes > maxStringBytes || bytes < 0 {
		panic(s.newError(fmt.Errorf("not enough memory: a string cannot be longer than %d MiB", maxStringBytes>>20)))
	}
	s.Allocate(bytes)
}

// Allocate comes before taking that much memory. It spends the steps that filling it is worth, and aborts
// if it would pass the memory limit.
func (s *State) Allocate(bytes int) {
	s.Spend(bytes / bytesPerStep)
	if bytes >= largeBytes {
		if err := s.limits.memory.admit(int64(bytes)); err != nil {
			s.limits.abort(err)
		}
	}
}

func (m *memory) poll(now time.Duration) error {
	if now-m.weighedAt < weighEvery {
		return nil
	}
	m.weighedAt = now
	return m.admit(0)
}

// admit fails if what is in use leaves no room for more bytes. Only a collection tells that from garbage,
// so the heap may go a quarter over first: a game close to the limit must not collect at every step.
func (m *memory) admit(more int64) error {
	if m.limit < 0 || heapBytes()+more-m.limit <= m.limit/4 {
		return nil
	}
	if runtime.GC(); heapBytes()+more <= m.limit {
		return nil
	}
	return fmt.Errorf("%w: the game needs more than %d MiB (does something grow without end? --memory-limit allows more)",
		ErrMemory, m.limit>>20)
}

// heapBytes includes garbage, and the stacks of coroutines.
func heapBytes() int64 {
	samples := [...]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples[:])
	return int64(samples[0].Value.Uint64() + samples[1].Value.Uint64())
}
