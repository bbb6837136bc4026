package match

import (
	"cmp"
	"slices"

	"hotdeck/engine/plain"
)

const errPrompting Refusal = "a prompt is open: answer it first"

// basesKey holds Game.Bases among the overrides, and so in saves, replays and forks. No option can have this name.
const basesKey = "(values)"

// Edit changes the match from outside its rules, for tests and gifts, and notes it in the log.
// It is a transaction like an action, but cannot ask questions.
func (m *Match) Edit(note string, change func(Referee) error) error {
	if m.paused {
		return ErrPaused
	}
	if m.waiting != nil {
		return errPrompting
	}
	m.game.begin(nil, false)
	return m.commitEdit(note, change(m.game.referee))
}

func (m *Match) commitEdit(note string, err error) error {
	if err := m.finish(err, 0); err != nil {
		m.abandon()
		return err
	}
	m.history.close(undoEdited)
	m.note(note)
	m.history.tell(Deed{Text: note, Trace: m.LastTrace()})
	return nil
}

// Cheat is Edit for a developer at work. It runs while the match is paused, and tries again any action that had failed.
// If it changes nothing it leaves no mark, and may even run while a prompt is open.
func (m *Match) Cheat(note string, change func(Referee) error) error {
	world := m.game.World
	if m.waiting != nil {
		return m.Look(func(referee Referee) error {
			mark := world.Mark()
			if err := change(referee); err != nil || world.Mark() == mark {
				return err
			}
			return errPrompting
		})
	}
	m.game.begin(nil, false)
	if err := change(m.game.referee); err != nil || world.Mark() == 0 {
		world.Rollback(0)
		return err
	}
	fault := m.fault
	if err := m.commitEdit(note, nil); err != nil {
		return err
	}
	m.fault = fault
	_ = m.retry() // a fault is kept in m, and a refusal leaves the player to choose again
	return nil
}

// Look lends the referee to a developer's tool, and takes back whatever that does. Its error is not the match's Fault.
func (m *Match) Look(look func(Referee) error) (err error) {
	m.game.World.Rehearse(func() { err = look(m.game.referee) })
	return err
}

// SetOption changes an option in play, as a Cheat. With nil it has its default again. What the setup made of it stays.
func (m *Match) SetOption(note, name string, value plain.Value) error {
	_, err := m.spec.option(name)
	settled, misfit := m.spec.settle(Config{Options: plain.Record(name, value)})
	if err := cmp.Or(err, misfit); err != nil {
		return err
	}
	return m.override(note, m.overrides.With(name, settled.Options.Get(name)))
}

// SetBase sets or, with nil, removes one of Game.Bases, as a Cheat.
func (m *Match) SetBase(note, name string, value plain.Value) error {
	if bases := m.game.Bases.With(name, value); bases.Size() > 0 {
		return m.override(note, m.overrides.With(basesKey, bases))
	}
	return m.override(note, m.overrides.With(basesKey, nil))
}

func (m *Match) override(note string, overrides *plain.Table) error {
	if m.waiting != nil {
		return errPrompting
	}
	s, _ := m.store() // with no prompt open, it cannot fail
	s.Options, s.Disabled = overrides, slices.Clone(s.Disabled)
	next, _, err := restore(m.rules, s, m.config(), 0, note)
	if err == nil {
		err = next.checkViews()
	}
	if err != nil {
		return Refusal("the rules fail with that, so nothing has changed: " + err.Error())
	}
	m.history.close(undoEdited)
	m.become(next)
	_ = m.retry() // as in Cheat
	return nil
}
