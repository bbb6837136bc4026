package dialect

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// ErrRunaway is wrapped by the abort that ends code which has passed LimitSteps or LimitTime.
var ErrRunaway = errors.New("this code does not finish")

// checkEvery is how many instructions run between two looks at the clock and the interrupt.
const checkEvery = 256

// limits poses as the context of every thread, because the VM calls a context's Done before each
// instruction, and that is its only hook.
type limits struct {
	state     *State
	fuel      int64 // instructions until the next check
	steps     int64 // the budget, or 0
	stepsLeft int64 // not counting the fuel
	timeout   time.Duration
	deadline  time.Time
	interrupt atomic.Pointer[error]
}

// LimitSteps allows n more VM instructions, or any number if n is 0. Past that, all Lua code aborts
// with ErrRunaway until the limit is set again.
func (s *State) LimitSteps(n int64) {
	s.limits.steps, s.limits.stepsLeft, s.limits.fuel = n, n, 0
}

// LimitTime is LimitSteps for the time from now. It cannot stop a Go function.
func (s *State) LimitTime(d time.Duration) {
	s.limits.timeout, s.limits.deadline = d, time.Now().Add(d)
}

// Interrupt aborts the running Lua code with err. It may be called from any goroutine. So that it cannot
// be lost between two calls, it also aborts later ones, until Interrupt(nil).
func (s *State) Interrupt(err error) {
	if err == nil {
		s.limits.interrupt.Store(nil)
		return
	}
	s.limits.interrupt.Store(&err)
}

// Done counts an instruction. It aborts by itself, so the channel is never needed.
func (l *limits) Done() <-chan struct{} {
	if l.fuel--; l.fuel < 0 || l.interrupt.Load() != nil {
		l.refuel()
	}
	return nil
}

func (l *limits) refuel() {
	if err := l.exceeded(); err != nil {
		abort := l.state.newAbort(err)
		abort.Traceback = traceback(l.state.current, 0)
		panic(abort)
	}
	grant := int64(checkEvery)
	if l.steps > 0 {
		grant = min(grant, l.stepsLeft)
		l.stepsLeft -= grant
	}
	l.fuel = grant - 1
}

func (l *limits) exceeded() error {
	if err := l.interrupt.Load(); err != nil {
		return *err
	}
	if l.steps > 0 && l.stepsLeft == 0 {
		return fmt.Errorf("%w: stopped after %d steps (is there an endless loop?)", ErrRunaway, l.steps)
	}
	if l.timeout > 0 && time.Now().After(l.deadline) {
		return fmt.Errorf("%w: stopped after %v (is there an endless loop?)", ErrRunaway, l.timeout)
	}
	return nil
}

type stateKey struct{}

func (l *limits) Value(key any) any {
	if key == (stateKey{}) {
		return l.state
	}
	return nil
}

func (*limits) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*limits) Err() error                  { return nil }
