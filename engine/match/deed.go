package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/plain"
)

// maxTickTraces bounds the traces that are kept of ticks that were sent together.
const maxTickTraces = 100

// Deed is something that has happened to a match, told for a developer: it names hidden objects.
type Deed struct {
	Entry // with no Seat, it is no action
	Text  string
	Trace Trace // nil if it has none
	Free  bool  // the action does not advance the game

	answers []*plain.Table
}

// Deeds returns what has happened since the last call. A match with Config.History starts to keep them at the first.
func (m *Match) Deeds() []Deed {
	h := m.history
	if h == nil {
		return nil
	}
	deeds := h.deeds
	h.deeds, h.telling = nil, true
	return deeds
}

// Unfinished returns the action that waits for an answer or for a fix, with its trace so far.
func (m *Match) Unfinished() (_ Deed, exists bool) {
	a, why := m.waiting, " (waits for an answer)"
	if a == nil && m.fault != nil {
		a, why = m.fault.retry, " (failed)"
	}
	if a == nil {
		return Deed{}, false
	}
	deed := m.deedOf(a)
	deed.Text, deed.Trace = deed.Text+why, m.LastTrace()
	return deed, true
}

// Repeat does an action of Deeds again, with the same answers for as long as it asks. The error says why that no longer works.
func (m *Match) Repeat(deed Deed) error {
	err := m.send(deed.Seat, deed.Action)
	for i := 0; err == nil && m.waiting != nil && i < len(deed.answers); i++ {
		err = m.send(answerOf(deed.answers[i]))
	}
	if err == nil && m.waiting != nil {
		return m.errAsksMore()
	}
	return err
}

func (h *history) tells() bool { return h != nil && h.telling }

func (h *history) tell(deed Deed) {
	if h.tells() {
		h.deeds = append(h.deeds, deed)
	}
}

// deedOf words an attempt. Call it before that runs, as the objects in its choice may not last.
func (m *Match) deedOf(a *attempt) Deed {
	if a.seat == 0 {
		return Deed{Text: "the setup"}
	}
	deed := Deed{Entry: Entry{Seat: a.seat, Action: a.action}, Text: a.action.Name}
	deed.Free = slices.ContainsFunc(m.offers[a.seat], func(offer Offer) bool { return offer.Free && offer.Name == a.action.Name })
	if a.action.Choice != nil {
		named := plain.ReplaceRefs(a.action.Choice, func(id plain.Ref) plain.Value {
			if object := m.game.World.Object(id); object != nil {
				return m.game.referee.Names(object)[0]
			}
			return fmt.Sprintf("#%d", id)
		})
		deed.Text = strings.TrimSpace(deed.Text + " " + wordChoice(named))
	}
	return deed
}

func wordChoice(choice plain.Value) string {
	words := plain.Format(choice)
	if _, isTable := choice.(*plain.Table); isTable {
		return words[1 : len(words)-1]
	}
	return words
}

// tellAction completes the deed of an attempt that has been committed. A tick joins the run before it, if that ran no script.
func (m *Match) tellAction(deed Deed, a *attempt) {
	h := m.history
	deed.Trace, deed.Answers, deed.answers = m.LastTrace(), choicesOf(a.answers), stepOf(a).Answers
	if n := len(h.deeds); n > 0 && m.IsTick(a.action) {
		last := h.deeds[n-1]
		if last.Seat == deed.Seat && last.Text == deed.Text && (last.Trace == nil || n >= maxTickTraces) {
			if deed.Action.Times, h.deeds = last.Action.Count()+1, h.deeds[:n-1]; deed.Trace == nil {
				deed.Trace = last.Trace
			}
		}
	}
	h.tell(deed)
}

// tellLog tells what a restored match has logged.
func (h *history) tellLog(entries []Entry) {
	for _, entry := range entries {
		h.tell(Deed{Text: cmp.Or(entry.Note, entry.Action.Name)})
	}
}
