package script

import (
	"slices"

	"hotdeck/engine/plain"
)

// The signals of a selection.
const (
	SelectionOpened = "selection_window_opened"
	CardSelected    = "card_selected"
)

// Finder gives a task its subjects. If they are not valid the task does nothing, and as a cost it fails.
type Finder func(*Run) (subjects []Member, valid bool, err error)

// Subject is how a task finds what it acts on.
type Subject struct {
	Find      Finder
	Traits    Traits
	Selection *Selection
}

// Selection has the player narrow down the subjects that were found.
type Selection struct {
	Type        string // one of selectionTypes
	Count       Operand
	Optional    bool
	IgnoresSelf bool
}

var selectionTypes = []string{"min", "equal", "max", "display"}

func (s *Subject) find(r *Run) ([]Member, bool, error) {
	if s == nil {
		return nil, true, nil
	}
	subjects, valid, err := s.Find(r)
	if err != nil || !valid || s.Selection == nil {
		return subjects, valid && err == nil, err
	}
	return s.Selection.narrow(r, subjects)
}

func (s *Selection) narrow(r *Run, found []Member) ([]Member, bool, error) {
	found = slices.DeleteFunc(slices.Clone(found), func(m Member) bool {
		return s.IgnoresSelf && m == r.Owner || m.Object() == nil || m.Object().Destroyed() // nobody can point at those
	})
	count, err := s.Count.Int(r)
	if err != nil {
		return nil, false, err
	}
	q := Question{Text: r.Task.Asks(), Kind: "select", Among: found, Declinable: s.Optional}
	switch count = max(count, 0); s.Type {
	case "min":
		q.Min, q.Max = count, len(found)
	case "equal":
		q.Min, q.Max = count, count
	case "max":
		q.Max = min(count, len(found))
	}
	switch {
	case len(found) == 0, len(found) < q.Min, q.Max == 0 && s.Type != "display":
		return nil, false, nil
	case len(found) == q.Min && !s.Optional:
		return found, true, r.announce(CardSelected, "selected_cards", found)
	}
	if err := r.announce(SelectionOpened, "card_selection_options", found); err != nil {
		return nil, false, err
	}
	answer, err := r.showAndAsk(q)
	switch {
	case err != nil || answer.Declined:
		return nil, false, err
	case s.Type == "display":
		return found, true, nil
	}
	return answer.Picked, true, r.announce(CardSelected, "selected_cards", answer.Picked)
}

// showAndAsk lets the seat see the cards of a pile or a hand for as long as it chooses among them.
func (r *Run) showAndAsk(q Question) (Answer, error) {
	var shown []Member
	for _, m := range q.Among {
		if object := m.Object(); r.probe == nil && !object.VisibleTo(r.Seat) && !object.Zone().IsBoard() {
			pose := object.Pose()
			pose.Viewers, shown = pose.Viewers.With(r.Seat), append(shown, m)
			r.World.SetPose(object, pose)
		}
	}
	answer, err := r.Prompt(q)
	if err != nil { // the prompt may be open
		return answer, err
	}
	for _, m := range shown {
		pose := m.Object().Pose()
		pose.Viewers = pose.Viewers.Without(r.Seat)
		r.World.SetPose(m.Object(), pose)
	}
	return answer, nil
}

func (r *Run) announce(signal, key string, cards []Member) error {
	if !r.Wants(signal) {
		return nil
	}
	return r.Raise(r.Owner, signal, NewDetails(key, plain.ListOf(cards, func(m Member) plain.Value { return m })))
}
