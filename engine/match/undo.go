package match

import (
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// ActionUndo is the reserved action that takes back a seat's latest. No view lists it: see View.Undo.
const ActionUndo = "undo"

// MaxUndo is how many actions a match can take back.
const MaxUndo = 100

// The reasons that undo is closed.
const (
	undoForbidden Refusal = "this game does not allow undo"
	undoNothing   Refusal = "you have no action to undo"
	undoSpent     Refusal = "this game lets you undo no further"
	undoExposed   Refusal = "you cannot undo an action that showed you a hidden card or drew a random number"
	undoOvertaken Refusal = "you cannot undo, as another seat has acted or answered since"
	undoEdited    Refusal = "you cannot undo, as the match has been edited since"
)

// history is what a match keeps of its past, if Config.History asks.
type history struct {
	moves  []move
	undone int  // how many moves it stands back from the furthest that it has been
	steps  reel // of the replay

	options *plain.Table // the overrides that the replay starts with

	telling bool // whether deeds are kept
	deeds   []Deed
}

// move is an action that can be taken back.
type move struct {
	seat   int
	before *world.Snapshot
	mods   []Mod   // that before belongs to
	closed Refusal // why its seat may not, if so
	// The lengths of the log and of the replay before it.
	entries, steps int
}

// remember notes an action that has just been committed.
func (m *Match) remember(a *attempt, before *world.Snapshot) {
	h := m.history
	if h == nil {
		return
	}
	if a.seat != 0 {
		h.push(move{seat: a.seat, before: before, mods: m.mods, closed: a.whyFinal(), entries: m.log.count(), steps: h.steps.count()})
	}
	h.steps.add(stepOf(a))
}

// lastStep returns nil if there is none, or no history.
func (h *history) lastStep() *step {
	if h == nil || len(h.steps.loose) == 0 {
		return nil
	}
	return &h.steps.loose[len(h.steps.loose)-1]
}

func (h *history) push(latest move) {
	if len(h.moves) > 0 && h.moves[len(h.moves)-1].seat != latest.seat {
		h.close(undoOvertaken)
	}
	h.moves, h.undone = append(slices.Delete(h.moves, 0, max(0, len(h.moves)+1-MaxUndo)), latest), max(0, h.undone-1)
}

// close ends undo for the moves so far.
func (h *history) close(why Refusal) {
	if h != nil && len(h.moves) > 0 {
		h.moves[len(h.moves)-1].closed = why
	}
}

// join continues the history with what a match has done since it was restored, when its log had so many entries.
func (h *history) join(later *history, entries int) {
	for _, latest := range later.moves {
		latest.entries, latest.steps = latest.entries+entries, latest.steps+h.steps.count()
		h.push(latest)
	}
	h.steps.add(later.steps.loose...) // too few to have been packed
}

// whyFinal returns why the attempt's seat may not take it back, or "".
func (a *attempt) whyFinal() Refusal {
	switch {
	case a.exposed:
		return undoExposed
	case slices.ContainsFunc(a.answers, func(given answer) bool { return given.seat() != a.seat }):
		return undoOvertaken
	}
	return ""
}

// whyNoUndo returns why a seat may not undo now, or "".
func (m *Match) whyNoUndo(seat int) Refusal {
	h := m.history
	switch {
	case m.paused:
		return ErrPaused
	case m.spec.Undo == 0:
		return undoForbidden
	case m.waiting != nil && m.waiting.seat == seat:
		return m.waiting.whyFinal()
	case h == nil || !slices.ContainsFunc(h.moves, func(past move) bool { return past.seat == seat }):
		return undoNothing
	case m.waiting != nil || h.moves[len(h.moves)-1].seat != seat:
		return undoOvertaken
	case h.undone >= m.spec.Undo:
		return undoSpent
	}
	return h.moves[len(h.moves)-1].closed
}

// Rewind is a developer's undo: it takes back the waiting action, or else the latest and any edit since, whoever has seen what.
func (m *Match) Rewind() error {
	h := m.history
	switch {
	case m.paused:
		return ErrPaused
	case m.waiting != nil && m.waiting.seat != 0:
		m.abandon()
		return nil
	case h == nil || len(h.moves) == 0:
		return Refusal("there is no action to undo")
	}
	latest := h.moves[len(h.moves)-1]
	before := m.storeAt(latest.before)
	before.Mods = latest.mods
	past, _, err := restore(m.rules, before, m.config(), 0, "rewound")
	if err != nil {
		return Refusal("the match as it was does not fit the edited rules: " + err.Error())
	}
	steps, undone, err := h.steps.cut(latest.steps)
	if err != nil {
		return err
	}
	changedOutside := slices.ContainsFunc(undone, func(s step) bool { return s.State != nil })
	h.moves, h.steps, h.undone = h.moves[:len(h.moves)-1], steps, h.undone+1
	past.history, past.log, past.unread, past.revision = h, m.log.first(latest.entries), m.unread, m.revision+1
	past.ticks = m.ticks
	*m = *past
	if changedOutside {
		m.checkpoint("rewound")
	}
	h.tell(Deed{Text: ActionUndo})
	m.announce("undone")
	return nil
}
