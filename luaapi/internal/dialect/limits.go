package dialect

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"
)

// ErrRunaway is wrapped by the abort that ends code which has passed LimitSteps or LimitTime.
var ErrRunaway = errors.New("this code does not finish")

const (
	// The limits are checked after so many steps, or after so long if the steps are slow ones.
	checkSteps  = 4096
	checkPeriod = 10 * time.Millisecond
	// stepsPatience ends code that is within its budget of steps only because each takes very long.
	stepsPatience = 30 * time.Second * Slowness
)

// limits counts the instructions that dispatch runs. It poses as the context of every thread, which is how Of finds the state.
type limits struct {
	fuel int64 // steps until the next check
	// A check is due when the fuel falls below the floor. That is 0 until another goroutine or a profiler raises it.
	floor atomic.Int64

	state       *State
	steps       int64 // the budget, or 0
	stepsLeft   int64 // not counting the fuel
	stepsFrom   time.Duration
	timeout     time.Duration
	deadline    time.Duration
	interrupt   atomic.Pointer[error]
	interrupted chan struct{} // wakes Await
	watchdog    *time.Timer
	jitter      rand.PCG
	profiler    *Profiler // or nil
}

var processStart = time.Now()

// uptime is the clock of the limits. It takes half as long to read as time.Now.
func uptime() time.Duration { return time.Since(processStart) - timeAway() }

// LimitSteps allows n more VM instructions, or any number if n is 0. Past that, all Lua code aborts
// with ErrRunaway until the limit is set again.
func (s *State) LimitSteps(n int64) {
	l := &s.limits
	l.steps, l.stepsLeft, l.stepsFrom = n, n, 0
	l.grant()
}

// LimitTime is LimitSteps for the time from now. It stops a Go function only where that calls Spend.
func (s *State) LimitTime(d time.Duration) {
	s.limits.timeout, s.limits.deadline = d, uptime()+d
}

// Interrupt aborts the running Lua code with err. It may be called from any goroutine. So that it cannot
// be lost between two calls, it also aborts later ones, until Interrupt(nil).
func (s *State) Interrupt(err error) {
	if err == nil {
		s.limits.interrupt.Store(nil)
		return
	}
	s.limits.interrupt.Store(&err)
	s.limits.alert()
	select {
	case s.limits.interrupted <- struct{}{}:
	default:
	}
}

// Spend counts a Go function's work as so many VM instructions, and aborts if that passes a limit.
// Only a function that Lua called may use it.
func (s *State) Spend(steps int) {
	l := &s.limits
	if l.fuel -= int64(steps); l.fuel < l.floor.Load() {
		l.refuel()
	}
}

// alert makes the next step check the limits.
func (l *limits) alert() { l.floor.Store(math.MaxInt64) }

// refuel checks the limits, and grants more steps.
func (l *limits) refuel() {
	if l.profiler != nil {
		if l.profiler.step(l.state.current); l.fuel >= 0 && l.floor.Load() == profilingFloor {
			return
		}
	}
	shareProcessor()
	left := l.fuel
	spent := left < 0
	l.stepsLeft += l.fuel
	l.fuel = 0
	alerted := l.floor.Swap(l.restingFloor()) == math.MaxInt64
	if alerted {
		l.armWatchdog()
	}
	err := l.exceeded()
	if err != nil {
		l.alert() // later code must abort too, even after LimitSteps
	} else if alerted {
		err = l.state.checkSize()
	}
	if err == nil && spent {
		err = l.state.tendTable()
	}
	if err != nil {
		l.abort(err)
	}
	if spent {
		l.grant()
	} else { // or slow code, which the watchdog keeps interrupting, would never have its tables tended
		l.fuel, l.stepsLeft = left, l.stepsLeft-left
	}
}

// armWatchdog asks for one alert, so that a state which is not running costs nothing.
func (l *limits) armWatchdog() {
	if l.watchdog == nil {
		l.watchdog = time.AfterFunc(checkPeriod, l.alert)
	} else {
		l.watchdog.Reset(checkPeriod)
	}
}

// grant varies its amount, or tendTable would meet the same instruction of a loop every time.
func (l *limits) grant() {
	l.fuel = checkSteps - int64(l.jitter.Uint64()%(checkSteps/4))
	if l.steps > 0 {
		l.fuel = min(l.fuel, l.stepsLeft)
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
	now := uptime()
	if l.stepsFrom == 0 {
		l.stepsFrom = now
	}
	switch {
	case l.steps > 0 && l.stepsLeft < 0:
		return runaway(fmt.Sprint(l.steps, " steps"))
	case l.steps > 0 && now-l.stepsFrom > stepsPatience:
		return runaway(stepsPatience)
	case l.late(now):
		return runaway(l.timeout)
	}
	return nil
}

func (l *limits) late(now time.Duration) bool { return l.timeout > 0 && now > l.deadline }

func runaway(after any) error {
	return fmt.Errorf("%w: stopped after %v (is there an endless loop?)", ErrRunaway, after)
}

type stateKey struct{}

func (l *limits) Value(key any) any {
	if key == (stateKey{}) {
		return l.state
	}
	return nil
}

func (*limits) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*limits) Done() <-chan struct{}       { return nil }
func (*limits) Err() error                  { return nil }
