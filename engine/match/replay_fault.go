package match

import (
	"encoding/json"
	"errors"
	"slices"

	"hotdeck/engine/plain"
)

// faultReplay is the way to an error. Its steps stay packed until it is asked for.
type faultReplay struct {
	replay  replay // with no steps
	before  reel
	failing step
}

// encode writes the replay with those of its steps that keep returns.
func (f faultReplay) encode(keep func([]step) []step) ([]byte, error) {
	before, err := f.before.all()
	if err != nil {
		return nil, err
	}
	f.replay.Steps = keep(append(before, f.failing))
	return json.Marshal(f.replay)
}

// newFault keeps the way to an error, while the match is still as it was then. The attempt is the one that failed
// or was waiting, if there was one.
func (m *Match) newFault(err error, during *attempt) *Fault {
	fault, inSetup := &Fault{Err: err}, during != nil && during.seat == 0
	if m.history == nil && !inSetup {
		return fault
	}
	var failing step
	if during != nil {
		failing = stepOf(during)
	}
	failing.Error = err.Error()
	fault.replay = &faultReplay{replay: m.replayOf(nil), failing: failing}
	if !inSetup {
		m.hashLastStep() // a run of ticks ends here
		fault.replay.before = reel{m.history.steps.packed, slices.Clone(m.history.steps.loose)}
	}
	return fault
}

// failingStep returns the last step of the replay that err has, or nil.
func failingStep(err error) *step {
	if fault, ok := errors.AsType[*Fault](err); ok && fault.replay != nil {
		return &fault.replay.failing
	}
	return nil
}

// whileChecking adds to a fault's replay the action or answer that the rules were checking.
func (m *Match) whileChecking(err error, seat int, action Action) error {
	switch s := failingStep(err); {
	case s == nil:
	case m.waiting == nil:
		s.Seat, s.Action = seat, action.record()
	default:
		s.Answers = append(s.Answers, plain.Record("seat", float64(seat), "choice", action.Choice))
	}
	return err
}

// whileAsked adds to a fault's replay the query that the rules were answering.
func whileAsked(err error, seat int, name string, argument plain.Value) error {
	if s := failingStep(err); s != nil {
		s.Query = plain.Record("seat", float64(seat), "name", name, "argument", argument)
	}
	return err
}

// Record returns a replay that ends in the fault. It starts at the last checkpoint, since play before that may
// have been under other rules. A fault outside the setup needs Config.History.
func (f *Fault) Record() ([]byte, error) {
	if f.replay == nil {
		return nil, errNoHistory
	}
	return f.replay.encode(func(steps []step) []step {
		for i, s := range slices.Backward(steps) {
			if s.State != nil {
				return steps[i:]
			}
		}
		return steps
	})
}

// retrace goes on from a step's action to where it failed: its answers, as far as they are asked for, its query, and the views.
func (p *Playback) retrace(s step) error {
	m := p.match
	for i := 0; i < len(s.Answers) && m.waiting != nil; i++ {
		if err := p.answer(s.Answers[i]); err != nil {
			return err
		}
	}
	if s.Query != nil {
		seat, _ := s.Query.Get("seat").(float64)
		if _, err := m.Query(int(seat), s.Query.Text("name"), s.Query.Get("argument")); err != nil {
			return err
		}
	}
	return m.checkViews()
}
