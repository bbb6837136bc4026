package luaapi

import (
	"cmp"
	"errors"
	"slices"

	"hotdeck/engine/match"
)

// SetRedo says whether each reload of the rules plays the player's last action again.
func (w *Workbench) SetRedo(on bool) {
	w.follow()
	w.redo = on
	w.revisions++
}

// Redo reports whether it does.
func (w *Workbench) Redo() bool { return w.redo }

// Comparison returns what the latest such reload found, or nil. Each reload makes a new one.
func (w *Workbench) Comparison() *Comparison { return w.comparison }

// redoLastAction plays it on a copy of the match as it was, which takes the match's place only if that works.
func (w *Workbench) redoLastAction() {
	last := w.lastAction()
	if last == nil {
		return
	}
	original := cmp.Or(last.original, last)
	w.comparison = &Comparison{Action: original.Text}
	w.revisions++
	old, err := w.match.At(original.mark)
	var again *match.Match
	if err == nil {
		again, err = w.playAgain(last)
	}
	if err != nil {
		w.comparison.Problem = err.Error()
		return
	}
	later := slices.DeleteFunc(standing(w.upToNow()), func(m *stop) bool { return m.Number <= last.Number })
	w.leaveLine(last)
	w.match.Replace(again)
	w.session.dice = last.dice
	redone := w.newStop(w.match.Deeds()...)
	redone.original, redone.cheat = original, last.cheat
	w.current.add(redone)
	w.at = redone.Number
	w.comparison.Values, w.comparison.Steps = changedValues(old, w.match), alignSteps(original.steps(0), redone.steps(0))
	w.repeatCheats(later)
}

func (w *Workbench) playAgain(last *stop) (*match.Match, error) {
	before, err := w.moment(last.Number - 1)
	if err != nil {
		return nil, errors.New("it is too long ago")
	}
	again, err := w.match.At(before.mark)
	if err == nil && last.cheat != nil { // the action had failed, and this let it go through
		err = last.cheat(again)
	}
	if err != nil {
		return nil, err
	}
	for _, deed := range last.deeds {
		if deed.Seat == 0 {
			continue
		}
		if err := again.Repeat(deed); err != nil {
			return nil, err
		}
	}
	for seat := 1; seat <= w.session.players && err == nil; seat++ {
		_, err = again.View(seat)
	}
	return again, err
}

// leaveLine goes to just before a moment, in a new branch. A branch that an earlier redo of it made is used again.
func (w *Workbench) leaveLine(last *stop) {
	reuse := last.original != nil && w.current.fork == last.Number-1 && !w.inThePast()
	if w.at = last.Number - 1; reuse {
		w.current.moments = w.upToNow()
	} else {
		w.fork()
	}
}

// repeatCheats makes again those among some moments, which are given latest first, once the bots have replied.
func (w *Workbench) repeatCheats(moments []*stop) {
	s := w.session
	defer func(pace botPace) { s.pace = pace }(s.pace)
	s.pace = botPace{}
	for _, m := range slices.Backward(moments) {
		if m.cheat != nil {
			s.settle()
			_ = w.cheat(m.cheat) // one that no longer applies is still in the old branch
		}
	}
}
