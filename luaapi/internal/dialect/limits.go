package dialect

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// ErrRunaway is wrapped by the abort that ends code which has passed LimitSteps or LimitTime.
var ErrRunaway = errors.New("this code does not finish")

// checkEvery is how many steps run between two looks at the clock, the memory and the interrupt.
const checkEvery = 1024

// limits poses as the context of every thread, because the VM calls a context's Done before each
// instruction, and that is its only hook.
type limits struct {
	fuel      int64 // steps until the next check
	state     *State
	steps     int64 // the budget, or 0
	stepsLeft int64 // not counting the fuel
	timeout   time.Duration
	deadline  time.Duration // on the clock of uptime
	memory    memory
	interrupt atomic.Pointer[error]
}

var processStart = time.Now()

// uptime reads one clock, where time.Now reads two.
func uptime() time.Duration { return time.Since(processStart) }

// LimitSteps allows n more VM instructions, or any number if n is 0. Past that, all Lua code aborts
// with ErrRunaway until the limit is set again.
func (s *State) LimitSteps(n int64) {
	s.limits.steps, s.limits.stepsLeft, s.limits.fuel = n, n, 0
}

// LimitTime is LimitSteps for the time from now. It stops a Go function only where that calls Spend.
func (s *State) LimitTime(d time.Duration) {
	s.limits.timeout, s.limits.deadline = d, uptime()+d
}

// Interrupt aborts the running Lua code with err, within a thousand steps or so. It may be called from
// any goroutine. So that it cannot be lost between two calls, it also aborts later ones, until Interrupt(nil).
func (s *State) Interrupt(err error) {
	if err == nil {
		s.limits.interrupt.Store(nil)
		return
	}
	s.limits.interrupt.Store(&err)
}

// Spend counts a Go function's work as so many VM instructions, and aborts if that passes a limit.
// Only a function that Lua called may use it.
func (s *State) Spend(steps int) {
	if s.limits.fuel -= int64(steps); s.limits.fuel < 0 {
		s.limits.refuel()
	}
}

// Done counts an instruction. It aborts by itself, so the channel is never needed.
func (l *limits) Done() <-chan struct{} {
	if l.fuel--; l.fuel < 0 {
		l.refuel()
	}
	return nil
}

// refuel pays for the steps that were taken on credit, and grants the next ones.
func (l *limits) refuel() {
	l.stepsLeft, l.fuel = l.stepsLeft+l.fuel, 0
	if err := l.exceeded(); err != nil {
		l.abort(err)
	}
	l.fuel = checkEvery
	if l.steps > 0 {
		l.fuel = min(checkEvery, l.stepsLeft)
	}
	l.stepsLeft -= l.fuel
}

func (l *limits) abort(err error) {
	abort := l.state.newAbort(err)
	abort.Traceback = traceback(l.state.current, 0)
	panic(abort)
}

func (l *limits) exceeded() error {
	if err := l.interrupt.Load(); err != nil {
		return *err
	}
	if l.steps > 0 && l.stepsLeft < 0 {
		return fmt.Errorf("%w: stopped after %d steps (is there an endless loop?)", ErrRunaway, l.steps)
	}
	now := uptime()
	if l.timeout > 0 && now > l.deadline {
		return fmt.Errorf("%w: stopped after %v (is there an endless loop?)", ErrRunaway, l.timeout)
	}
	return l.memory.poll(now)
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
