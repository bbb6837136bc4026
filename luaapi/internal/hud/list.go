package hud

import "slices"

const (
	longestRow   = 12 // lines
	rowsToANotch = 3
)

// List is rows that scroll. Only those in sight are laid out.
type List struct {
	Rows []Row
	// Follows keeps the last row in sight until the list is scrolled back, as a log does.
	Follows bool

	top, shown int
	chosen     int  // from 1, or 0 for none
	reveal     bool // the chosen row is to be scrolled to
	leftEnd    bool
}

// Choose puts the keyboard's cursor on a row, and brings it into sight.
func (l *List) Choose(row int) { l.chosen, l.reveal = row+1, true }

// Rewind goes back to where the list starts out.
func (l *List) Rewind() { l.top, l.chosen, l.leftEnd = 0, 0, false }

func (l *List) scroll(rows int) { l.top, l.leftEnd = max(l.top+rows, 0), true }

func (l *List) chosenRow() Row {
	if l.chosen < 1 || l.chosen > len(l.Rows) {
		return Row{}
	}
	return l.Rows[l.chosen-1]
}

// step moves the cursor, over any heading.
func (l *List) step(rows int) {
	from := l.chosen - 1
	if l.chosen == 0 {
		from, rows = l.top-1, max(rows, 1)
	}
	direction := min(max(rows, -1), 1)
	for at := min(max(from+rows, 0), len(l.Rows)-1); at >= 0 && at < len(l.Rows); at += direction {
		if !l.Rows[at].Heading {
			l.Choose(at)
			return
		}
	}
	l.scroll(rows)
}

func (l *List) press(k stroke) {
	page, row := max(l.shown-1, 1), l.chosenRow()
	move := l.step
	if l.Follows {
		move = l.scroll
	}
	distances := map[string]int{"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -len(l.Rows), "end": len(l.Rows)}
	switch {
	case distances[k.key] != 0:
		move(distances[k.key])
	case k.enters(), k.key == "right" && row.Fold == Folded, k.key == "left" && row.Fold == Unfolded:
		if row.Press != nil {
			row.Press()
		}
	case k.key == "left" && row.Depth > 0:
		for at, above := range slices.Backward(l.Rows[:l.chosen]) {
			if above.Depth < row.Depth {
				l.Choose(at)
				break
			}
		}
	}
}

// settle works out the first row in sight, for a list of some height.
func (l *List) settle(room float32, height func(Row) float32) {
	topToShow := func(last int) int {
		left := room
		for at := last; at >= 0; at-- {
			if left -= height(l.Rows[at]); left < 0 {
				return min(at+1, last)
			}
		}
		return 0
	}
	if l.chosen = min(l.chosen, len(l.Rows)); l.reveal && l.chosen > 0 {
		l.top = max(min(l.top, l.chosen-1), topToShow(l.chosen-1))
	}
	if end := topToShow(len(l.Rows) - 1); l.top >= end || l.Follows && !l.leftEnd {
		l.top, l.leftEnd = end, false
	}
	l.reveal = false
}
