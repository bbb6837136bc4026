package luaapi

import (
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/internal/terminal"
)

// maxInputsNamed is how many of a run of ticks' inputs its text lists.
const maxInputsNamed = 6

// Moment is an entry of the timeline: the setup, an action, a run of ticks or a cheat.
type Moment struct {
	Number int // from 0, the start
	Seat   int // 0 unless it is an action
	Text   string
}

// stop is a Moment with the match as it then stood. Branches share it, so it does not change.
type stop struct {
	Moment
	deeds []match.Deed
	mark  *match.Bookmark
	dice  random.Stream

	ticks      int  // if it is a run of them
	idle       bool // it is a run of ticks with no input
	unfinished bool // its action waits for an answer or a fix

	cheat    func(*match.Match) error // does it again, if it is one
	original *stop                    // if it is a redo: as it was first played
}

// traced reports whether anything in the moment left a trace.
func (m *stop) traced() bool {
	return slices.ContainsFunc(m.deeds, func(deed match.Deed) bool { return deed.Trace != nil })
}

// newStop is the match as it stands after some deeds.
func (w *Workbench) newStop(deeds ...match.Deed) *stop {
	s := w.session
	m := &stop{deeds: deeds, mark: s.match.Bookmark(), dice: s.dice}
	var texts, inputs []string
	for _, deed := range deeds {
		if m.Seat = max(m.Seat, deed.Seat); !s.match.IsTick(deed.Action) {
			texts = append(texts, deed.Text)
			continue
		}
		if m.ticks += deed.Action.Count(); !w.isIdle(deed.Action) {
			inputs = append(inputs, strings.TrimPrefix(deed.Text, match.ActionTick+" "))
		}
	}
	if m.ticks > 0 {
		m.idle, texts = len(inputs) == 0 && len(texts) == 0, append(texts, wordTicks(m.ticks, slices.Compact(inputs)))
	}
	m.Text = strings.Join(strings.Fields(strings.Join(texts, ", then ")), " ")
	return m
}

func (w *Workbench) isIdle(action match.Action) bool {
	m := w.session.match
	return m.IsTick(action) && (action.Choice == nil || plain.Equal(action.Choice, m.Tick().Idle))
}

func wordTicks(count int, inputs []string) string {
	text := terminal.Plural(count, "tick")
	if len(inputs) > maxInputsNamed {
		inputs = append(inputs[:maxInputsNamed], "…")
	}
	if len(inputs) > 0 {
		text += ": " + strings.Join(inputs, ", ")
	}
	return text
}

// joins reports whether the next moment belongs to this one: ticks make a moment of up to a second, and a new input starts one.
func (m *stop) joins(next *stop, rate float64) bool {
	if m.ticks == 0 || next.ticks == 0 || m.Seat != next.Seat || next.unfinished || m.original != nil || float64(m.ticks+next.ticks) > rate {
		return false
	}
	return next.idle || m.deeds[len(m.deeds)-1].Text == next.deeds[0].Text
}

// standing returns the moments that no undo among them has taken back, the latest first.
func standing(moments []*stop) (kept []*stop) {
	for _, m := range slices.Backward(moments) {
		if len(kept) == 0 || m.mark.Entries() <= kept[len(kept)-1].mark.Entries() {
			kept = append(kept, m)
		}
	}
	return kept
}

// lastAction returns the players' latest action that counts, or nil. Sorting a hand does not, nor does time that merely passes.
func (w *Workbench) lastAction() *stop {
	for _, m := range standing(w.upToNow()) {
		if m.Seat >= PlayerSeat && m.Seat <= w.session.players && (m.traced() || !m.idle && !m.deeds[len(m.deeds)-1].Free) {
			return m
		}
	}
	return nil
}
