package server

import (
	"cmp"
	"fmt"
	"reflect"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/wire"
)

// errRulesFailed is all that a client learns of a fault, whose text could name a hidden card.
var errRulesFailed = &wire.Error{Code: wire.RulesFailed, Text: "the game's rules failed; the server has the details"}

// screen is the latest view of a seat, or of the spectators.
type screen struct {
	view *match.View
	sent bool
}

// publish tells everyone how the table stands. Whatever has changed must be saved first.
func (t *table) publish() {
	t.noteStage()
	var failure error
	for number := 1; number <= t.Room; number++ {
		if number <= len(t.seats) {
			failure = cmp.Or(t.publishTo(number, &t.seats[number-1]), failure)
		} else if t.Started {
			t.match.Events(number) // a bot's, which would pile up
		}
	}
	if events := t.match.Events(match.Spectator); len(t.spectators) > 0 {
		failure = cmp.Or(t.refresh(match.Spectator, &t.public), failure)
		text := encode(t.update(&t.public, events))
		for p := range t.spectators {
			p.sendText(text)
		}
	} else {
		t.public = screen{}
	}
	if failure != nil { // last, as a newcomer's first update must follow its seat
		t.failedForAll(failure)
	}
}

// publishTo leaves the events of a person who is away with the match, for their return.
func (t *table) publishTo(number int, s *seat) error {
	if s.peer == nil {
		s.since = t.Revision
		return nil
	}
	before := s.view
	err := t.refresh(number, &s.screen)
	s.peer.send(t.update(&s.screen, t.match.Events(number)))
	if before != s.view && (before == nil || !sameChoices(before, s.view)) {
		s.since = t.Revision
	}
	return err
}

func sameChoices(a, b *match.View) bool {
	return reflect.DeepEqual(a.Actions, b.Actions) && reflect.DeepEqual(a.Prompt, b.Prompt)
}

// refresh brings a screen up to date. If the rules cannot give the view, it keeps the last.
func (t *table) refresh(seat int, s *screen) error {
	view, err := t.match.View(seat)
	if err == nil && view != s.view {
		*s = screen{view: view}
	}
	return err
}

func (t *table) update(s *screen, events []*plain.Table) wire.Message {
	update := &wire.Update{Revision: t.Revision, Waiting: !t.Started, Players: t.players(), Events: events}
	if !s.sent && s.view != nil {
		update.View, s.sent = wire.PackView(s.view), true
	}
	return wire.Message{Update: update}
}

func (t *table) tell(notice wire.Notice) {
	for p := range t.peers() {
		p.send(wire.Message{Notice: &notice})
	}
}

// announce tells everyone at the table, and the log.
func (t *table) announce(format string, args ...any) {
	t.logf(format, args...)
	t.tell(wire.Notice{Text: fmt.Sprintf(format, args...)})
}

// trouble logs what has gone wrong, and reports true, unless that is what it logged last.
func (t *table) trouble(format string, args ...any) bool {
	text := fmt.Sprintf(format, args...)
	if text == t.lastTrouble {
		return false
	}
	t.lastTrouble = text
	t.logf("%s", text)
	return true
}

// failed logs a fault of the rules that one client met, and returns what to tell that client.
func (t *table) failed(err error) *wire.Error {
	if t.trouble("the rules failed: %v", err) {
		t.server.host.Keep(err)
	}
	return errRulesFailed
}

// failedForAll is for a fault that holds up the table.
func (t *table) failedForAll(err error) {
	if t.trouble("the rules failed, and need a fix: %v", err) {
		t.server.host.Keep(err)
		t.tell(wire.Notice{Text: "The game's rules failed. Play goes on when they are mended on the server.", Trouble: true})
	}
}

func (t *table) warn(warnings []report.Problem) {
	for _, warning := range warnings {
		t.logf("warning: %v", warning)
	}
}
