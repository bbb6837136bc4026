package luaapi

import (
	"cmp"
	"fmt"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/luaapi/internal/rules"
)

// The timeline forgets its oldest moments and branches beyond these.
const (
	maxMoments  = 1000
	maxBranches = 20
)

// errInThePast refuses a tick with no input while the match stands short of its last moment.
const errInThePast match.Refusal = "time stands still in the past: act, or branch to go on from here"

// Branch is one line of play.
type Branch struct {
	Number  int    // from 1
	Fork    int    // the last moment that it shares with the line it left
	Last    Moment // where it ends
	Current bool
}

type branch struct {
	number, fork int
	moments      []*stop // numbered in a row
}

func (b *branch) last() *stop { return b.moments[len(b.moments)-1] }

// timeline is the ways that a match has gone.
type timeline struct {
	branches []*branch
	current  *branch
	at       int // the number of the moment that the match stands at
	made     int // how many branches there have been

	// What it has taken in so far:
	match    *match.Match
	rules    *rules.Rules
	revision int
}

// inThePast reports whether the match stands short of its branch's end. The workbench may be nil.
func (w *Workbench) inThePast() bool {
	return w != nil && w.match == w.session.match && w.at < w.current.last().Number
}

func (t *timeline) upToNow() []*stop { return t.current.moments[:t.at-t.current.moments[0].Number+1] }

func (t *timeline) moment(number int) (*stop, error) {
	first, last := t.current.moments[0].Number, t.current.last().Number
	if number < first || number > last {
		return nil, fmt.Errorf("the timeline runs from %d to %d, and has no moment %d", first, last, number)
	}
	return t.current.moments[number-first], nil
}

// follow takes in what has happened to the match. The workbench may be nil.
func (w *Workbench) follow() {
	if w == nil {
		return
	}
	s := w.session
	if w.match != s.match {
		w.start()
	}
	reloaded := w.rules != s.rules.loaded
	if w.revision == s.match.Revision() && !reloaded {
		return
	}
	w.revision, w.rules = s.match.Revision(), s.rules.loaded
	deeds, now := s.match.Deeds(), w.upToNow()[len(w.upToNow())-1]
	retried := now.unfinished && now.Seat <= s.players // the reload itself has played the player's action again
	if reloaded && w.inThePast() {                     // looking at the past under new rules does not change it
		deeds = slices.DeleteFunc(deeds, func(deed match.Deed) bool { return deed.Seat == 0 })
	}
	w.takeIn(deeds)
	if reloaded && w.redo && !retried && s.Playback() == nil {
		w.redoLastAction()
	}
}

func (w *Workbench) start() {
	s := w.session
	s.match.Deeds() // it keeps them from now on
	first := w.newStop(match.Deed{Text: "the start", Trace: s.match.LastTrace()})
	_, first.unfinished = s.match.Unfinished()
	line := &branch{number: 1, moments: []*stop{first}}
	w.timeline = timeline{branches: []*branch{line}, current: line, made: 1, match: s.match, rules: s.rules.loaded, revision: s.match.Revision()}
	w.comparison = nil
}

// takeIn adds the deeds, and any action that is unfinished after them, in place of the one that was.
func (w *Workbench) takeIn(deeds []match.Deed) {
	pending, unfinished := w.match.Unfinished()
	if w.inThePast() {
		if len(deeds) == 0 && !unfinished {
			return
		}
		w.fork()
	}
	line := w.current
	if line.last().unfinished && (len(line.moments) > 1 || len(deeds) > 0 || unfinished) {
		line.moments = line.moments[:len(line.moments)-1]
	}
	if len(deeds) > 0 {
		next := w.newStop(deeds...)
		if n := len(line.moments) - 1; n >= 0 && line.last().Number > line.fork && line.last().joins(next, w.match.Tick().Rate) {
			next, line.moments = w.newStop(slices.Concat(line.last().deeds, deeds)...), line.moments[:n]
		}
		next.mark = next.mark.Settled()
		line.add(next)
	}
	if unfinished {
		next := w.newStop(pending)
		next.Text, next.unfinished = pending.Text, true
		line.add(next)
	}
	w.at = line.last().Number
}

func (b *branch) add(next *stop) {
	if len(b.moments) > 0 {
		next.Number = b.last().Number + 1
	}
	b.moments = append(slices.Delete(b.moments, 0, max(0, len(b.moments)+1-maxMoments)), next)
}

// followCheat is follow for a cheat that has just been made, which a redo may have to make again.
func (w *Workbench) followCheat(again func(*match.Match) error) {
	w.follow()
	for _, m := range slices.Backward(w.current.moments) {
		if !m.unfinished {
			m.cheat = again
			return
		}
	}
}

// fork leaves the present branch as it is, and goes on in a new one.
func (t *timeline) fork() {
	t.made++
	t.current = &branch{number: t.made, fork: t.at, moments: slices.Clone(t.upToNow())}
	if len(t.branches) == maxBranches {
		t.branches = slices.Delete(t.branches, 1, 2) // the first is the match as it was really played
	}
	t.branches = append(t.branches, t.current)
}

// Timeline returns the moments of the present branch, oldest first, and the number of the one that the match stands at.
func (w *Workbench) Timeline() (moments []Moment, at int) {
	w.follow()
	for _, m := range w.current.moments {
		moments = append(moments, m.Moment)
	}
	return moments, w.at
}

// Jump puts the match as it was just after a moment. Short of the last, bots and time stand still, and an action or a cheat starts a branch.
func (w *Workbench) Jump(moment int) error {
	w.follow()
	to, err := w.moment(moment)
	if err != nil || moment == w.at {
		return err
	}
	return w.visit(w.current, to)
}

func (w *Workbench) visit(line *branch, to *stop) error {
	s := w.session
	then, err := s.match.At(to.mark)
	if err != nil {
		return err
	}
	s.saveNow()
	s.match.Replace(then)
	w.current, w.at, s.dice = line, to.Number, to.dice
	s.settle()
	return nil
}

// Branch starts a branch at the moment that the match stands at, so that bots and time go on from there.
func (w *Workbench) Branch() error {
	if w.follow(); w.session.Playback() != nil {
		return errWatching
	}
	w.fork()
	w.revisions++
	w.session.settle()
	return nil
}

// Branches lists the lines of play.
func (w *Workbench) Branches() (branches []Branch) {
	w.follow()
	for _, b := range w.branches {
		branches = append(branches, Branch{Number: b.number, Fork: b.fork, Last: b.last().Moment, Current: b == w.current})
	}
	return branches
}

// Switch goes to the end of a branch.
func (w *Workbench) Switch(number int) error {
	w.follow()
	at, found := slices.BinarySearchFunc(w.branches, number, func(b *branch, number int) int { return cmp.Compare(b.number, number) })
	if !found {
		return fmt.Errorf("there is no branch %d", number)
	}
	return w.visit(w.branches[at], w.branches[at].last())
}
