package stock

import (
	"hotdeck/engine/script"
)

const stateFilter = "a state filter"

var (
	stateFilterType = script.Table.Called(stateFilter)
	subjectFilter   = optional("filter_state_subject", stateFilterType, "the task has no subject unless it fits")
	zoneNames       = script.ZoneName.OrList()
)

var subjects = map[string]subject{
	"self":    given("The owner.", "this", func(r *script.Run) []script.Member { return []script.Member{r.Owner} }),
	"trigger": given("The source of the signal, if it has one; for `manual`, whoever set it off.", "that card", sourceOf),
	"host":    given("What the owner is attached to.", "the host", hostOf),
	"attachments": given("What is attached to the owner.", "this card's attachments", func(r *script.Run) (attached []script.Member) {
		if inPlay(r.Owner) {
			for _, object := range r.World.Attachments(r.Owner.Object()) {
				attached = append(attached, r.Host.Member(object))
			}
		}
		return attached
	}),
	"previous": {
		Doc:  "The subjects of the latest task that ran. Before there are any, those that a later cost has found.",
		Keys: keys(subjectFilter, optional("filter_each_previous_subject", script.Flag, "drops those that do not fit, and keeps the rest")),
		Build: func(s *script.Source) (script.Finder, string) {
			if !s.Flag("filter_each_previous_subject") {
				pronoun := "it"
				if s.AfterSeveral {
					pronoun = "them"
				}
				return allOrNone(s, pronoun, (*script.Run).PreviousOrNext)
			}
			fits, noun := s.StateFilter("filter_state_subject")
			return func(r *script.Run) ([]script.Member, bool, error) {
				kept, err := keep(r, append([]script.Member(nil), r.PreviousOrNext()...), fits)
				return kept, len(kept) > 0, err
			}, "each " + noun.Word(false) + " among them"
		},
	},
	"target": {
		Doc: "One card that the player points at, of those that fit: by default anything on the board, and whatever else they see. " +
			"A hidden card fits only by what anyone can see of it. They may decline.",
		Keys: keys(optional("filter_state_subject", stateFilterType, "which cards may be picked"),
			optional("src_container", zoneNames, "only these zones"),
			usually("src_seat", script.Seat, "each", "only these seats' zones"),
			excludeSelf),
		Traits: script.Searches | script.PicksOnce,
		Build:  buildTarget,
	},
	"boardseek": {
		Doc: "The first of those in play that fit: in any zone whose state is `board`, or in none but with that state. Too few are no subject.",
		Keys: append(keys(optional("filter_state_seek", stateFilterType, ""), optional("src_container", zoneNames, "only these zones"),
			usually("src_seat", script.Seat, "each", "only these seats' zones")), searchKeys...),
		Traits: script.Searches,
		Build:  func(s *script.Source) (script.Finder, string) { return buildSearch(s, "filter_state_seek") },
	},
	"tutor": {
		Doc:    "The same for the cards of a zone.",
		Keys:   append(keys(optional("filter_state_tutor", stateFilterType, ""), required("src_container", zoneNames, ""), srcSeat), searchKeys...),
		Traits: script.Searches,
		Build:  func(s *script.Source) (script.Finder, string) { return buildSearch(s, "filter_state_tutor") },
	},
	"index": {
		Doc: "Cards that lie together in a zone: upward from the bottom, and otherwise downward. A cost needs them all, and any other task takes what there is.",
		Keys: keys(required("src_container", script.ZoneName, ""), srcSeat, subjectCount,
			usually("subject_index", script.Amount.Or("top", "bottom", "random"), "bottom", "where to start, counted from 1 at the bottom")),
		Traits: script.Searches,
		Build:  buildIndex,
	},
}

func sourceOf(r *script.Run) []script.Member {
	if r.Source == nil {
		return nil
	}
	return []script.Member{r.Source}
}

func hostOf(r *script.Run) []script.Member {
	if inPlay(r.Owner) {
		if host := r.World.Object(r.Owner.Object().Pose().Host); host != nil {
			return []script.Member{r.Host.Member(host)}
		}
	}
	return nil
}

// given makes a subject that needs no search.
func given(doc, words string, list func(*script.Run) []script.Member) subject {
	return subject{Doc: doc, Keys: keys(subjectFilter), Build: func(s *script.Source) (script.Finder, string) { return allOrNone(s, words, list) }}
}

func allOrNone(s *script.Source, words string, list func(*script.Run) []script.Member) (script.Finder, string) {
	return Given(s, words, func(r *script.Run) ([]script.Member, error) { return list(r), nil })
}

// GivenKeys are those that Given reads.
var GivenKeys = keys(subjectFilter)

// Given builds a subject that is valid if list gives any, and all of them fit the filter.
func Given(s *script.Source, words string, list func(*script.Run) ([]script.Member, error)) (script.Finder, string) {
	fits, noun := s.StateFilter("filter_state_subject")
	if len(noun) > 0 {
		words += " (if it is " + script.Indefinite(noun.Word(false)) + ")"
	}
	return func(r *script.Run) ([]script.Member, bool, error) {
		found, err := list(r)
		for i := 0; err == nil && i < len(found); i++ {
			var ok bool
			if ok, err = fits(r, found[i]); !ok {
				return nil, false, err
			}
		}
		return found, len(found) > 0, err
	}, words
}

// keep drops from a list those that do not fit.
func keep(r *script.Run, members []script.Member, fits script.Test) ([]script.Member, error) {
	kept := members[:0]
	for _, m := range members {
		if ok, err := fits(r, m); err != nil {
			return nil, err
		} else if ok {
			kept = append(kept, m)
		}
	}
	return kept, nil
}
