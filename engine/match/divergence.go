package match

import (
	"errors"
	"fmt"
)

// Divergence is a step of a replay that goes differently under the present rules, or fails.
type Divergence struct {
	Number int // of the action, from 1, or 0 for the setup. A run of ticks counts as one
	Seat   int // 0 if it is not the action that failed, but a view or a query after it
	Name   string
	Err    error
	// Played is the Playback's Progress before the action.
	Played int
	// Recorded is set if the replay was made of an error, and that step still fails.
	Recorded bool
	// Reloaded is set if the rules were reloaded later in the match, so that the action was played under earlier ones.
	Reloaded bool
}

func (d *Divergence) Error() string { return d.Worded(fmt.Sprintf("%q", d.Name)) }

// Worded is Error with other words for the action.
func (d *Divergence) Worded(action string) string {
	verb, place := "differ", "at the setup"
	if _, failed := errors.AsType[*Fault](d.Err); failed {
		verb = "fail"
	}
	switch {
	case d.Seat != 0:
		place = fmt.Sprintf("at action %d, %s by seat %d", d.Number, action, d.Seat)
	case d.Number != 0:
		place = fmt.Sprintf("after action %d", d.Number)
	case d.Name == inView:
		place = "before the first action"
	}
	if refusal, ok := errors.AsType[Refusal](d.Err); ok {
		return fmt.Sprintf("the rules %s %s: it is refused: %s", verb, place, refusal)
	}
	return fmt.Sprintf("the rules %s %s: %v", verb, place, d.Err)
}

func (d *Divergence) Unwrap() error { return d.Err }

// inView is the Name of a Divergence in a view or a query.
const inView = "view"

var errOtherState = errors.New("it leaves another state")
