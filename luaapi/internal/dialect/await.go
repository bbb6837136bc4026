package dialect

import (
	"errors"
	"fmt"
	"time"
)

// awaitPeriod is how often a waiting state that has a limit looks at it.
const awaitPeriod = 50 * time.Millisecond

// Await waits to receive from ready, and reports whether that came before expired, which may be nil.
// The limits and Interrupt end it as they end Lua code, and the error says what it was waiting for.
// Only a function that Lua called may use it.
func (s *State) Await(ready <-chan struct{}, expired <-chan time.Time, what string) bool {
	l := &s.limits
	for {
		if err := l.exceeded(); err != nil {
			if errors.Is(err, ErrRunaway) {
				err = fmt.Errorf("%w: stopped after %v, while waiting for %s", ErrRunaway, l.patience(), what)
			}
			l.alert()
			l.abort(err)
		}
		var look <-chan time.Time
		if l.timeout > 0 || l.steps > 0 {
			look = time.After(awaitPeriod)
		}
		select {
		case <-ready:
			return true
		case <-expired:
			return false
		case <-l.interrupted:
		case <-look:
		}
	}
}

func (l *limits) patience() time.Duration {
	if l.late(uptime()) {
		return l.timeout
	}
	return stepsPatience
}
