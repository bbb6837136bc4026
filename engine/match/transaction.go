package match

import (
	"cmp"
	"errors"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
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
	drew    bool // it has drawn a random number
	loan    *loan

	justAnswered bool // its last answer is new
	bundled      bool // it is one of several ticks, which are hashed once
}

// run runs an attempt from the last commit, to its end or to a question with no answer.
func (m *Match) run(a *attempt) error {
	g := m.game
	g.World.Rollback(0)
	if m.history != nil {
		m.keepBase()
	}
	var deed Deed
	if m.history.tells() {
		deed = m.deedOf(a)
	}
	g.begin(a.answers, !m.IsTick(a.action))
	if g.loan = a.loan; a.loan != nil {
		g.ownDice = g.World.SwapDice(a.loan.dice)
	}
	before, reveals, draws := m.base, g.World.Reveals(a.seat), g.World.Reveals(0)

	var err error
	if a.seat == 0 {
		err = g.referee.Setup()
	} else {
		err = g.referee.Apply(a.seat, a.action)
	}
	g.mayAsk = false
	ran, told := *a, a.told
	if ran.justAnswered = false; a.justAnswered && g.standing < told { // as when a cost is declined
		m.announce("undone")
		told = g.standing
	}
	ran.answers, ran.told = a.answers[:g.answered], len(g.events)
	ran.exposed, ran.drew = a.exposed || g.World.Reveals(a.seat) > reveals, g.World.Reveals(0) > draws

	if errors.Is(err, ErrAsking) && g.eventErr == nil {
		m.deliver(g.events[min(told, len(g.events)):])
		waiting := ran // a copy, so that only an action that asks allocates one
		m.waiting, m.fault = &waiting, nil
		m.changed()
		return nil
	}
	if err := m.finish(cmp.Or(g.eventErr, err), told); err != nil {
		m.abandon()
		m.fault = m.newFault(err, a)
		m.fault.retry = &attempt{seat: a.seat, action: a.action, answers: a.answers, exposed: a.exposed}
		return m.fault
	}
	if m.record(&ran, before); m.history.tells() {
		m.tellAction(deed, &ran)
	}
	return nil
}

// record puts an attempt that has just been committed in the log and the history.
func (m *Match) record(a *attempt, before *world.Snapshot) {
	if m.IsTick(a.action) {
		m.ticks++
	}
	if !m.prolong(a) {
		m.remember(a, before)
		if a.seat != 0 {
			m.log.add(Entry{Seat: a.seat, Action: a.action, Answers: choicesOf(a.answers)})
		}
	}
	if !a.bundled {
		m.hashLastStep()
	}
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
	m.result, m.waiting, m.fault, m.base = result, nil, nil, nil
	m.changed()
	return nil
}

// abandon goes back to the last commit, and tells any view that saw part of the action.
func (m *Match) abandon() {
	m.game.World.Rollback(0)
	if m.waiting != nil {
		m.announce("undone")
	}
	m.waiting = nil
	m.changed()
}

// keepBase takes the snapshot of a world that stands at its last commit.
func (m *Match) keepBase() {
	if m.base == nil {
		snapshot := m.game.World.Snapshot()
		m.base = &snapshot
	}
}

// committed returns the world as it was at the last commit, which the caller must not change.
// A match with no history does not pay for that in advance: if an action waits, it runs once more, muted.
func (m *Match) committed() (*world.Snapshot, error) {
	if m.base != nil || m.waiting == nil {
		m.keepBase()
		return m.base, nil
	}
	g := m.game
	defer func(was bool) { g.Muted = was }(g.Muted)
	g.Muted = true
	g.World.Rollback(0)
	m.keepBase()
	base := m.base
	return base, m.run(m.waiting)
}

func choicesOf(answers []answer) []plain.Value {
	var choices []plain.Value
	for _, a := range answers {
		choices = append(choices, a.choice)
	}
	return choices
}
