package match

import (
	"slices"
)

// Bookmark is a match at one moment, with its log, its replay and what it can undo. It holds nothing of the rules, so it outlasts a reload.
type Bookmark struct {
	stored stored
	failed *attempt
	ticks  int
	log    past[Entry]
	steps  past[step]
	moves  []move
	undone int

	// What came before log and steps:
	dropped int
	packed  *spool
}

// past is a list as it stood. It shares all but the last item, as only that is ever changed in place.
type past[T any] struct{ shared, last []T }

func pastOf[T any](list []T) past[T] {
	n := max(0, len(list)-1)
	return past[T]{list[:n], slices.Clone(list[n:])}
}

func (p past[T]) list() []T { return slices.Concat(p.shared, p.last) }

// Bookmark marks the present moment of a match with Config.History.
func (m *Match) Bookmark() *Bookmark {
	h := m.history
	s, _ := m.store() // with a history, it cannot fail
	b := &Bookmark{
		stored: s, ticks: m.ticks, log: pastOf(m.log.recent), steps: pastOf(h.steps.loose), dropped: m.log.dropped, packed: h.steps.packed,
		moves: slices.Clone(h.moves[max(0, len(h.moves)-m.spec.Undo):]), undone: h.undone,
	}
	if m.fault != nil {
		b.failed = m.fault.retry
	}
	return b
}

// Settled returns the bookmark without its unfinished action.
func (b Bookmark) Settled() *Bookmark {
	if b.failed = nil; b.stored.Waiting != nil && b.stored.Waiting.Seat != 0 {
		b.stored.Waiting = nil
	}
	return &b
}

// Entries returns how long the log was. It falls only by an undo.
func (b *Bookmark) Entries() int { return b.dropped + len(b.log.shared) + len(b.log.last) }

// At returns another match: this one as it was at a bookmark, but under its present rules, and with what is disabled now.
func (m *Match) At(b *Bookmark) (*Match, error) {
	s := b.stored
	s.Disabled, s.Waiting = m.game.disabled, nil
	settingUp := b.stored.Waiting != nil && b.stored.Waiting.Seat == 0
	if settingUp {
		s.Waiting = b.stored.Waiting
	}
	then, _, err := restore(m.rules, s, m.config(), 0, "")
	if err != nil {
		return nil, Refusal("the match as it was does not fit the edited rules: " + err.Error())
	}
	if then.history.telling, then.history.options = true, m.history.options; settingUp {
		return then, nil
	}
	h := then.history
	then.log, h.steps = logbook{b.dropped, b.log.list()}, reel{b.packed, b.steps.list()}
	then.ticks, h.moves, h.undone = b.ticks, slices.Clone(b.moves), b.undone
	if !sameState(then.Bookmark().stored, b.stored) {
		then.checkpoint("rewound")
	}
	clear(then.unread)
	// An unfinished action that is now refused is dropped, and one that fails leaves its Fault.
	if waiting := b.stored.Waiting; waiting != nil {
		_ = then.resume(waiting.attempt(0))
	} else if b.failed != nil {
		_ = then.resume(b.failed)
	}
	return then, nil
}

func sameState(a, b stored) bool {
	a.Waiting, b.Waiting = nil, nil
	first, err := a.hash()
	second, _ := b.hash()
	return err == nil && first == second
}

// Replace puts a match from At in this one's place. The views are told "undone", and then what has happened in it since.
func (m *Match) Replace(other *Match) {
	m.announce("undone")
	for seat, events := range other.unread {
		m.unread[seat] = append(m.unread[seat], events...)
	}
	other.unread, other.revision, other.paused = m.unread, m.revision, m.paused
	*m = *other
	m.changed()
}
