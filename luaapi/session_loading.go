package luaapi

import (
	"strconv"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

// loadingTable is the match as a view has it. It notes what the view is told while it loads, and tells
// a rehearsal the same: the match has moved on since, and the two must differ only by the edit.
type loadingTable struct {
	venue
	loading    bool
	keepsMatch bool // the view has been restarted for the sake of an edit
	told       answers

	// In a rehearsal:
	script  answers
	present func(seat int) (*match.View, error) // for what the script lacks
	sent    int
}

// answers are by question, in order.
type answers map[string][]answer

type answer struct {
	value any
	err   error
}

func (t *loadingTable) rehearsing() bool { return t.loading && t.present != nil }

// tell answers from the match, or in a rehearsal from the script and then from harmless.
func tell[T any](t *loadingTable, question string, live, harmless func() (T, error)) (value T, err error) {
	switch nth := len(t.told[question]); {
	case !t.loading:
		return live()
	case nth < len(t.script[question]):
		value, _ = t.script[question][nth].value.(T)
		err = t.script[question][nth].err
	case t.rehearsing():
		value, err = harmless()
	default:
		value, err = live()
	}
	t.told[question] = append(t.told[question], answer{value, err})
	return value, err
}

func nothing[T any]() (none T, _ error) { return none, nil }

func bySeat(seat int, question string) string { return strconv.Itoa(seat) + " " + question }

func (t *loadingTable) seats() []int {
	ask := func() ([]int, error) { return t.venue.seats(), nil }
	seats, _ := tell(t, "seats", ask, ask) // it cannot fail
	return seats
}

func (t *loadingTable) Pause(on bool) {
	if t.sent++; !t.rehearsing() {
		t.venue.Pause(on)
	}
}

func (t *loadingTable) Revision() int {
	if t.rehearsing() {
		return -1 - t.sent
	}
	return t.venue.Revision()
}

func (t *loadingTable) View(seat int) (*match.View, error) {
	question := bySeat(seat, "view")
	return tell(t, question, func() (*match.View, error) { return t.venue.View(seat) }, func() (*match.View, error) {
		if views := t.script[question]; len(views) > 0 {
			return views[len(views)-1].value.(*match.View), views[len(views)-1].err
		}
		return t.present(seat)
	})
}

func (t *loadingTable) Send(seat int, action match.Action) error {
	t.sent++
	_, err := tell(t, bySeat(seat, "send "+action.Name), func() (any, error) { return nil, t.venue.Send(seat, action) }, nothing)
	return err
}

func (t *loadingTable) Events(seat int) []*plain.Table {
	events, _ := tell(t, bySeat(seat, "events"), func() ([]*plain.Table, error) { return t.venue.Events(seat), nil }, nothing) // neither fails
	return events
}

func (t *loadingTable) Query(seat int, name string, argument plain.Value) (plain.Value, error) {
	ask := func() (plain.Value, error) { return t.venue.Query(seat, name, argument) }
	return tell(t, bySeat(seat, "query "+name+" "+plain.Format(argument)), ask, ask)
}
