package match

import (
	"cmp"
	"errors"

	"hotdeck/engine/plain"
)

// attempt is an action with the answers it has had so far. With no seat, it is the setup.
//
// A prompt does not suspend the rules: they stop, and after the answer run again from the state
// before the action. So a half-finished action is only data, and can be saved or moved.
type attempt struct {
	seat    int
	action  Action
	answers []answer
	told    int  // how many of its events earlier runs have delivered
	exposed bool // it has shown its seat a hidden card or a roll, so it cannot be cancelled
}

// run runs an attempt from the last commit, to its end or to a question with no answer.
func (m *Match) run(a *attempt) error {
	g := m.game
	g.World.Rollback(0)
	g.begin(a.answers, true)
	reveals := g.World.Reveals(a.seat)

	var err error
	if a.seat == 0 {
		err = g.referee.Setup()
	} else {
		err = g.referee.Apply(a.seat, a.action)
	}
	g.mayAsk = false
	used := a.answers[:g.answered]

	if errors.Is(err, ErrAsking) && g.eventErr == nil {
		m.deliver(g.events[min(a.told, len(g.events)):])
		m.waiting = &attempt{
			seat: a.seat, action: a.action, answers: used,
			told: len(g.events), exposed: a.exposed || g.World.Reveals(a.seat) > reveals,
		}
		m.fault = nil
		m.changed()
		return nil
	}
	if err := m.finish(cmp.Or(g.eventErr, err), a.told); err != nil {
		m.undo()
		m.fault = &Fault{Err: err, retry: &attempt{seat: a.seat, action: a.action, answers: a.answers, exposed: a.exposed}}
		return m.fault
	}
	if a.seat != 0 {
		m.log = append(m.log, Entry{Seat: a.seat, Action: a.action, Answers: choicesOf(used)})
	}
	return nil
}

// finish commits a run that ended with err, unless that or asking for the result failed.
func (m *Match) finish(err error, told int) error {
	g := m.game
	if err := cmp.Or(err, g.eventErr); err != nil {
		return err
	}
	result, err := g.referee.Result()
	if err != nil {
		return err
	}
	g.World.Commit()
	m.deliver(g.events[min(told, len(g.events)):])
	m.result, m.waiting, m.fault = result, nil, nil
	m.changed()
	return nil
}

// undo goes back to the last commit, and tells any view that saw part of the action.
func (m *Match) undo() {
	m.game.World.Rollback(0)
	if m.waiting != nil {
		m.announce("undone")
	}
	m.waiting = nil
	m.changed()
}

func choicesOf(answers []answer) []plain.Value {
	var choices []plain.Value
	for _, a := range answers {
		choices = append(choices, a.choice)
	}
	return choices
}
