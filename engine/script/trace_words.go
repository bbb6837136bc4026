package script

import (
	"fmt"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// Secret is words for a Note that only one seat may read.
type Secret struct {
	Seat  int
	Words string
}

// Labelled is a Member that has a more telling name for a trace than its canonical one.
type Labelled interface{ Label() string }

func label(m Member) string {
	if labelled, ok := m.(Labelled); ok {
		return labelled.Label()
	}
	return m.CanonicalName()
}

// mention marks words as a secret of a member, which may be nil.
func (e *Engine) mention(words string, of Member) []*mention {
	m := &mention{words: words}
	if of != nil {
		m.hidden = e.hiddenFrom(of.Object())
	}
	if m.hidden != 0 {
		m.object, e.trace.mentions = of.Object(), append(e.trace.mentions, m)
	}
	return []*mention{m}
}

// toldOnlyTo marks words as one seat's secret.
func toldOnlyTo(seat int, words string) []*mention {
	return []*mention{{words: words, hidden: (^world.Seats(0)).Without(seat)}}
}

// stoppedBy words a filter that did not hold. What it saw may give away the event's source or its card.
func (r *Run) stoppedBy(stopper string) []*mention {
	about := r.Source
	if card, ok := r.Detail("card").(Member); ok && r.hiddenFrom(card.Object()) != 0 {
		about = card
	}
	return r.mention(stopper, about)
}

// Saw tells a trace what the filter in progress has compared.
func (r *Run) Saw(format string, args ...any) {
	if r.Tracing() {
		r.saw = fmt.Sprintf(format, args...)
	}
}

// wordBefore returns a word that goes before some members, or "" if there are none.
func wordBefore(word string, members []Member) string {
	if len(members) == 0 {
		return ""
	}
	return word
}

// listOf returns a member that may be nil as a list.
func listOf(m Member) []Member {
	if m == nil {
		return nil
	}
	return []Member{m}
}

// Describe words a value for a trace.
func Describe(value Value) string {
	switch value := value.(type) {
	case Member:
		return label(value)
	case Function:
		return "a function"
	case *plain.Table:
		if name := value.Text("name"); name != "" {
			return name
		}
	}
	return plain.Format(value)
}
