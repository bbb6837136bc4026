package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hotdeck/engine/report"
	"hotdeck/engine/world"
)

// Move is a match that has been proved to work under new rules, but still plays by the old.
type Move struct {
	// Warnings says what did not fit the new rules.
	Warnings []report.Problem
	from, to *Match
}

// Prepare copies the match into edited rules, with the revived definitions no longer disabled.
// The match itself is unchanged until Commit, so that several can move together or not at all.
func (m *Match) Prepare(rules Rules, revived []string) (*Move, error) {
	s, err := m.store()
	if err := cmp.Or(err, rules.Spec().checkNoneOlder(s.Mods)); err != nil {
		return nil, err
	}
	s.Disabled = slices.DeleteFunc(slices.Clone(s.Disabled), func(id string) bool { return slices.Contains(revived, id) })
	told := 0
	if m.waiting != nil {
		told = m.waiting.told
	}
	next, warnings, err := restore(rules, s, m.config(), told, "reloaded")
	if err == nil {
		err = next.checkViews()
	}
	if err != nil {
		return nil, err
	}
	return &Move{Warnings: warnings, from: m, to: next}, nil
}

// checkViews proves a restored match by building what each seat would see.
func (m *Match) checkViews() error {
	for seat := 1; seat <= m.Seats(); seat++ {
		if _, err := m.View(seat); err != nil {
			return err
		}
	}
	if slices.Contains(m.game.audience, Spectator) {
		_, err := m.View(Spectator)
		return err
	}
	return nil
}

// View is what a seat will see after Commit, short of any action that is tried again.
func (move *Move) View(seat int) (*View, error) { return move.to.View(seat) }

// Commit switches the match to the new rules, and tries again any action that had failed.
// If that fails too, the match has a new Fault.
func (move *Move) Commit() {
	m := move.from
	m.become(move.to)
	m.announce("reloaded")
	_ = m.retry() // a fault is kept in m, and a refusal leaves the player to choose again
}

// become makes a restored match the continuation of this one.
func (m *Match) become(next *Match) {
	old := *m
	*m = *next
	m.log = old.log.first(old.log.count())
	m.log.add(next.log.recent...)
	m.revision, m.fault, m.paused, m.ticks = old.revision, old.fault, old.paused, old.ticks
	if m.history = old.history; m.history != nil {
		m.history.join(next.history, old.log.count())
		m.history.tellLog(next.log.recent)
	}
	for seat, events := range old.unread {
		m.unread[seat] = append(events, m.unread[seat]...)
	}
}

// restore rebuilds a match, whose log starts with the note. Its waiting action runs again, keeping quiet about told events.
func restore(rules Rules, s stored, config Config, told int, note string) (*Match, []report.Problem, error) {
	spec := rules.Spec()
	if err := spec.checkSeats(s.World.Seats); err != nil {
		return nil, nil, err
	}
	if s.Waiting != nil && (s.Waiting.Seat < 0 || s.Waiting.Seat > s.World.Seats) {
		return nil, nil, fmt.Errorf("the match waits on seat %d of %d", s.Waiting.Seat, s.World.Seats)
	}
	absent := spec.absent(s.Mods)
	w, err := world.Recall(spec.Layout, s.World, zonesOf(absent))
	if err != nil {
		return nil, nil, err
	}
	config.Options = s.Options
	m := bind(rules, w, config)
	m.game.disabled, m.mods = s.Disabled, slices.Concat(spec.Mods, absent)

	var warnings []report.Problem
	if setUp := s.Waiting == nil || s.Waiting.Seat != 0; setUp {
		warnings, err = m.adopt(s.Mods)
		if err := m.finish(err, 0); err != nil {
			return nil, nil, err
		}
		m.note(note)
	}
	if s.Waiting == nil {
		return m, warnings, nil
	}
	waiting := s.Waiting.attempt(told)
	err = m.resume(waiting)
	if refusal, ok := errors.AsType[Refusal](err); ok {
		m.announce("undone")
		message := fmt.Sprintf("the unfinished action %q was cancelled: %s", waiting.action.Name, refusal)
		return m, append(warnings, report.Problem{Message: message}), nil
	}
	if err != nil {
		return nil, nil, err
	}
	return m, warnings, nil
}
