package pattern

import "strings"

const (
	maxDepth     = 200  // repeats and options being tried inside one another, as in LuaJIT
	remembered   = 16   // repeats that remember their last failure
	spendEvery   = 1024 // steps
	bytesPerStep = 16   // of plain comparing or scanning

	noMatch = -1
	broken  = -2 // Matcher.err says why
)

// A Budget is told of a matcher's work as it goes, and may panic to end it.
type Budget interface{ Spend(steps int) }

// A span is the places from start up to, but not including, end.
type span struct{ start, end int32 }

// A Matcher finds a pattern in one subject, which must be shorter than 2 GiB.
type Matcher struct {
	Start, End int // of the last match

	pattern  *Pattern
	subject  string
	budget   Budget
	unspent  int
	depth    int
	err      error
	captures [maxCaptures]span
	// failed holds, for each repeat, places from which it and what follows cannot match. Not trying those
	// again makes patterns such as "%s*$" and "(.-)\n" linear, where Lua's own matcher is quadratic.
	failed [remembered]span
}

// Reset readies m for a subject.
func (m *Matcher) Reset(p *Pattern, subject string, budget Budget) {
	*m = Matcher{pattern: p, subject: subject, budget: budget}
}

// Find looks for the first match at or after the offset from, or only there if the pattern is anchored.
func (m *Matcher) Find(from int) (bool, error) {
	for ; from <= len(m.subject); from++ {
		if from = m.candidate(from); from == noMatch {
			break
		}
		switch end := m.match(0, from); {
		case end == broken:
			return false, m.err
		case end != noMatch:
			m.Start, m.End = from, end
			return true, nil
		case m.pattern.anchored:
			return false, nil
		}
	}
	return false, nil
}

// Capture returns a capture of the last match, counting from 0: its text, or its position if that is
// positive. Where the pattern has no captures, the whole match stands for the first.
func (m *Matcher) Capture(i int) (text string, place int, err error) {
	kinds := m.pattern.captures
	switch {
	case i == 0 && len(kinds) == 0:
		return m.subject[m.Start:m.End], 0, nil
	case i >= len(kinds):
		return "", 0, errCaptureIndex
	case kinds[i] == unfinished:
		return "", 0, errUnfinished
	case kinds[i] == position:
		return "", int(m.captures[i].start) + 1, nil
	}
	return m.captured(i), 0, nil
}

func (m *Matcher) captured(i int) string { return m.subject[m.captures[i].start:m.captures[i].end] }

func (m *Matcher) spend(steps int) {
	if m.unspent += steps; m.unspent >= spendEvery {
		m.budget.Spend(m.unspent)
		m.unspent = 0
	}
}

// candidate skips to the first place where a match could start.
func (m *Matcher) candidate(from int) int {
	lead, rest := m.pattern.lead, m.subject[from:]
	if lead == nil {
		return from
	}
	skipped := 0
	if lead.op == opText {
		if skipped = strings.Index(rest, lead.text); skipped < 0 {
			skipped = len(rest)
		}
	} else {
		for skipped < len(rest) && !lead.set.has(rest[skipped]) {
			skipped++
		}
	}
	if m.spend(skipped / bytesPerStep); skipped == len(rest) {
		return noMatch
	}
	return from + skipped
}

// match matches the items from the i-th on at a place, and returns where they end.
func (m *Matcher) match(i, at int) int {
	items, subject := m.pattern.items, m.subject
	for ; i < len(items) && at >= 0; i++ {
		m.spend(1)
		switch it := &items[i]; it.op {
		case opText:
			at = m.text(it.text, at)
		case opOne:
			if at == len(subject) || !it.set.has(subject[at]) {
				return noMatch
			}
			at++
		case opOptional:
			if at < len(subject) && it.set.has(subject[at]) {
				if end := m.try(i+1, at+1); end != noMatch {
					return end
				}
			}
		case opLongest, opShortest:
			return m.repeat(i, at)
		case opOpen:
			m.captures[it.index].start = int32(at)
		case opClose:
			m.captures[it.index].end = int32(at)
		case opAgain:
			if m.pattern.captures[it.index] == position {
				return noMatch
			}
			at = m.text(m.captured(it.index), at)
		case opBalance:
			at = m.balance(it.text[0], it.text[1], at)
		case opFrontier:
			if it.set.has(m.byteAt(at-1)) || !it.set.has(m.byteAt(at)) {
				return noMatch
			}
		case opEnd:
			if at != len(subject) {
				return noMatch
			}
		case opError:
			m.err = m.pattern.err
			return broken
		}
	}
	return at
}

// try is match for one of several choices.
func (m *Matcher) try(i, at int) int {
	if m.depth == maxDepth {
		m.err = errComplex
		return broken
	}
	m.depth++
	end := m.match(i, at)
	m.depth--
	return end
}

// repeat matches the items from the i-th on, which is a repeat.
func (m *Matcher) repeat(i, at int) int {
	it, subject, failed := &m.pattern.items[i], m.subject, &span{}
	if it.index < remembered && !m.pattern.refers {
		failed = &m.failed[it.index]
	}
	if int(failed.start) <= at && at < int(failed.end) {
		return noMatch
	}
	limit := len(subject) // the last place worth trying
	if at < int(failed.start) {
		limit = int(failed.start) - 1
	}
	last := at
	if it.op == opLongest {
		for last < limit && it.set.has(subject[last]) {
			last++
		}
		m.spend((last - at) / bytesPerStep)
		for next := last; next >= at; next-- {
			if end := m.try(i+1, next); end != noMatch {
				return end
			}
		}
	} else {
		for ; ; last++ {
			if end := m.try(i+1, last); end != noMatch {
				return end
			}
			if last == limit || !it.set.has(subject[last]) {
				break
			}
		}
	}
	if failed.start == int32(last+1) { // the two spans meet
		failed.start = int32(at)
	} else {
		*failed = span{int32(at), int32(last + 1)}
	}
	return noMatch
}

func (m *Matcher) text(text string, at int) int {
	if m.spend(len(text) / bytesPerStep); !strings.HasPrefix(m.subject[at:], text) {
		return noMatch
	}
	return at + len(text)
}

func (m *Matcher) balance(opener, closer byte, at int) int {
	if at == len(m.subject) || m.subject[at] != opener {
		return noMatch
	}
	for depth, next := 1, at+1; next < len(m.subject); next++ {
		m.spend(1)
		switch m.subject[next] {
		case closer:
			if depth--; depth == 0 {
				return next + 1
			}
		case opener:
			depth++
		}
	}
	return noMatch
}

// byteAt is 0 beyond either end of the subject.
func (m *Matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}
