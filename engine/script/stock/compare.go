package stock

import (
	"slices"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
)

// comparison has the observed value on its left.
type comparison int

const (
	eq comparison = iota
	ne
	lt
	le
	gt
	ge
)

var (
	comparisons   = []string{eq: "eq", ne: "ne", lt: "lt", le: "le", gt: "gt", ge: "ge"}
	comparisonKey = usually("comparison", script.OneOf(comparisons...), "eq", "what is observed is on the left. Text has only `eq` and `ne`, and a list contains or lacks")
)

func readComparison(s *script.Source) comparison {
	return comparison(max(0, slices.Index(comparisons, s.Text("comparison"))))
}

// word says how much: "3 or more".
func (c comparison) word(amount string) string {
	return strings.Replace([...]string{"_", "other than _", "less than _", "_ or less", "more than _", "_ or more"}[c], "_", amount, 1)
}

// holds compares, and tells a trace what it saw. What is missing equals false.
func (c comparison) holds(r *script.Run, observed, wanted script.Value) bool {
	if r.Tracing() {
		r.Saw("it is %s, and must be %s", script.Describe(observed), c.word(script.Describe(wanted)))
	}
	a, isNumber := observed.(float64)
	b, wantsNumber := wanted.(float64)
	if list, isList := observed.(*plain.Table); isList {
		if _, wantsList := wanted.(*plain.Table); c <= ne && !wantsList {
			return slices.Contains(list.Items(), wanted) == (c == eq)
		}
		a, isNumber = float64(len(list.Items())), true
	}
	switch {
	case c <= ne:
		return (plain.Equal(observed, wanted) || observed == nil && wanted == false) == (c == eq)
	case !isNumber || !wantsNumber:
		return false
	}
	return c == lt && a < b || c == le && a <= b || c == gt && a > b || c == ge && a >= b
}

const (
	likeOwner   = "compare_with_owner"
	likeTrigger = "compare_with_trigger"
)

// wanted is what a test compares with, which may be the same thing read from the owner or the source.
type wanted struct {
	script.Operand
	read func(*script.Run, script.Member) (script.Value, error)
}

func readWanted(s *script.Source, key string, read func(*script.Run, script.Member) (script.Value, error)) *wanted {
	w := &wanted{s.Operand(key), read}
	switch w.Constant {
	case likeOwner:
		w.Words = "this one's"
	case likeTrigger:
		w.Words = "that card's"
	default:
		w.Words = w.Signed()
	}
	return w
}

func (w *wanted) get(r *script.Run) (script.Value, error) {
	switch text, _ := w.Constant.(string); {
	case text == likeOwner:
		return w.read(r, r.Owner)
	case text == likeTrigger && r.Source == nil:
		return nil, nil
	case text == likeTrigger:
		return w.read(r, r.Source)
	}
	return w.Get(r)
}

func (w *wanted) test(c comparison) script.Test {
	return func(r *script.Run, m script.Member) (bool, error) {
		observed, err := w.read(r, m)
		if err != nil {
			return false, err
		}
		value, err := w.get(r)
		return err == nil && c.holds(r, observed, value), err
	}
}

func all(tests []script.Test) script.Test {
	return func(r *script.Run, m script.Member) (bool, error) {
		for _, test := range tests {
			if ok, err := test(r, m); !ok {
				return false, err
			}
		}
		return true, nil
	}
}

// onFace fails for a card that the player who is choosing cannot see.
func onFace(test script.Test) script.Test {
	return func(r *script.Run, m script.Member) (bool, error) {
		if !r.Sees(m) {
			return false, nil
		}
		return test(r, m)
	}
}
