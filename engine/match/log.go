package match

import (
	"slices"

	"hotdeck/engine/plain"
)

// maxLog is how many entries Match.Log goes back.
const maxLog = 500

// Entry is one line of a match's log: an action with its answers, a run of ticks, or a Note of something that
// changed the match from outside the rules.
type Entry struct {
	Seat    int
	Action  Action
	Answers []plain.Value
	Note    string
}

// logbook is a match's latest entries. Only the last is ever changed in place.
type logbook struct {
	dropped int
	recent  []Entry
}

// Log returns the latest 500 things that have happened; Record has them all. It names hidden objects, so it is not for a player.
func (m *Match) Log() []Entry { return slices.Clone(m.log.recent[max(0, len(m.log.recent)-maxLog):]) }

func (l logbook) count() int { return l.dropped + len(l.recent) }

func (l *logbook) add(entries ...Entry) {
	l.recent = append(l.recent, entries...)
	if old := len(l.recent) - maxLog - MaxUndo; old >= maxLog {
		l.dropped, l.recent = l.dropped+old, slices.Clone(l.recent[old:])
	}
}

// first returns a copy of the log as it was with so many entries.
func (l logbook) first(count int) logbook {
	dropped := min(l.dropped, count)
	return logbook{dropped, slices.Clone(l.recent[:count-dropped])}
}
