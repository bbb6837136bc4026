package luaapi

import (
	"slices"
	"time"
)

const (
	// A frame waits so long in all for the server's replies: briefPatience as a rule, and longPatience for one that the view
	// cannot do without. That is well within frameTimeLimit.
	briefPatience = 200 * time.Millisecond
	longPatience  = 3 * time.Second
	// The player is told of a reply that takes longer than slowReply.
	slowReply = time.Second
	// maxOverdue is how many errands may be out at once.
	maxOverdue = 32
)

// errand is a request to the server, which runs on a goroutine of its own so that a window need not wait for it.
type errand struct {
	began time.Time
	done  chan struct{}
	// finish is called on the window's goroutine, with whether the frame had stopped waiting.
	finish func(late bool)
}

// errands are a window's requests. While any is overdue, frames wait for none.
type errands struct {
	overdue []*errand
	waited  time.Duration // in this frame
}

// run calls work and then finish, and reports whether that was within the frame's patience. If not, collect calls finish.
func (e *errands) run(patience time.Duration, work func(), finish func(late bool)) (inTime bool) {
	next := &errand{time.Now(), make(chan struct{}), finish}
	go func() {
		defer close(next.done)
		work()
	}()
	if len(e.overdue) == 0 {
		defer func() { e.waited += time.Since(next.began) }()
		select {
		case <-next.done:
			finish(false)
			return true
		case <-time.After(patience - e.waited):
		}
	}
	e.overdue = append(e.overdue, next)
	return false
}

// collect finishes the overdue errands that are done, and gives the next frame its patience.
func (e *errands) collect() {
	e.waited = 0
	e.overdue = slices.DeleteFunc(e.overdue, func(late *errand) bool {
		select {
		case <-late.done:
			late.finish(true)
			return true
		default:
			return false
		}
	})
}

func (e *errands) full() bool { return len(e.overdue) >= maxOverdue }

func (e *errands) slow() bool {
	return len(e.overdue) > 0 && time.Since(e.overdue[0].began) > slowReply
}
