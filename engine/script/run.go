package script

import (
	"cmp"
	"slices"

	"hotdeck/engine/plain"
)

// Run is a Call that has reached its owner, and how far its script has got. It must not be kept.
type Run struct {
	*Engine
	Call
	Owner Member
	// Seat is who "you" is: the owner's seat, or else the one whose turn it is.
	Seat int

	// Task is the one in progress, and Subjects are its subjects.
	Task     *Task
	Subjects []Member
	// Previous are the subjects of the latest task that ran.
	Previous []Member
	// Stored is the number that store_integer writes.
	Stored float64

	found    []finding // for the costs still to come
	claimed  []Member  // by costs that will use them up
	blind    bool      // tests are to know only what Seat sees
	checking bool      // nothing matters beyond the last cost
	lastCost bool      // and that is the one in progress
	saw      string    // the latest comparison, for a trace
}

func (e *Engine) newRun(owner Member, call Call) *Run {
	var r *Run
	if last := len(e.spare) - 1; last >= 0 {
		r, e.spare = e.spare[last], e.spare[:last]
	} else {
		r = new(Run)
	}
	*r = Run{Engine: e, Call: call, Owner: owner, Seat: cmp.Or(SeatOf(owner), e.World.Turn()), found: r.found[:0], claimed: r.claimed[:0]}
	return r
}

func (r *Run) release() { r.spare = append(r.spare, r) }

// SeatOf returns the seat in whose zone a member is, or 0.
func SeatOf(m Member) int {
	if m == nil || m.Object() == nil {
		return 0
	}
	return m.Object().Zone().Seat()
}

// Detail returns one of the event's, or nil.
func (r *Run) Detail(name string) Value {
	if r.Details == nil {
		return nil
	}
	return r.Details.Get(name)
}

// Claimed reports whether an earlier cost is about to use a member up.
func (r *Run) Claimed(m Member) bool { return slices.Contains(r.claimed, m) }

// Sees reports whether a test may look at a member's face.
func (r *Run) Sees(m Member) bool {
	return !r.blind || m.Object() == nil || m.Object().VisibleTo(r.Seat)
}

// Openly is test, but tells the seat nothing of a card that it cannot see.
func (r *Run) Openly(test Test, m Member) (bool, error) {
	was := r.blind
	r.blind = true
	passed, err := test(r, m)
	r.blind = was
	return passed, err
}

// OnlyChecks reports whether all that matters of the task in progress is whether it can be done.
func (r *Run) OnlyChecks() bool { return r.lastCost }

// Tags are what a change carries in its signal.
type Tags struct {
	Own, All *plain.Table // All starts with Scripted
}

// newTags returns those of a task.
func newTags(own ...string) Tags {
	list := plain.ListOf(own, func(tag string) plain.Value { return tag })
	return Tags{list, plain.List(append([]plain.Value{"Scripted"}, list.Items()...)...)}
}

// pass reports whether all the filters hold, and otherwise which is the first that does not.
func (r *Run) pass(filters []Filter) (passed bool, stopper string, err error) {
	if len(filters) == 0 {
		return true, "", nil
	}
	err = r.Pure(func() (err error) {
		for _, filter := range filters {
			r.saw = ""
			if passed, err = filter.Holds(r); !passed || err != nil {
				passed, stopper = false, filter.Key
				break
			}
		}
		return err
	})
	if r.saw != "" {
		stopper += ": " + r.saw
	}
	return passed, stopper, err
}
