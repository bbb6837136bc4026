package script

import (
	"fmt"
	"slices"

	"hotdeck/engine/plain"
)

// Operation is one way to alter a value. Operations apply in the order of these constants.
type Operation int

// The operations. Only Set works on a value that is not a number.
const (
	Set Operation = iota
	Add
	Multiply
	AtLeast
	AtMost
)

// Alterant changes one of the game's declared values for as long as its owner's state selects it.
type Alterant struct {
	Value     string
	Filters   []Filter
	Operation Operation
	Amount    func(Run) (plain.Value, error)
}

type alteration struct {
	operation Operation
	amount    plain.Value
	owner     Scriptable
}

// Value folds every alterant of a value over base. Nothing may change meanwhile.
// An alterant that reads the value it is altering gets the base.
func (e *Engine) Value(name string, base plain.Value, source Scriptable, details any) (plain.Value, error) {
	listeners, err := e.host.Listeners(Alterants)
	if err != nil || len(listeners) == 0 || slices.Contains(e.folding, name) {
		return base, err
	}
	e.folding = append(e.folding, name)
	defer func() { e.folding = e.folding[:len(e.folding)-1] }()

	var found []alteration
	err = e.host.Pure(func() (err error) {
		for _, owner := range listeners {
			run := Run{owner, Call{Source: source, Trigger: Alterants, Details: details}}
			if found, err = e.gather(found, run, name); err != nil {
				return Blame(owner, err)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(found, func(a, b alteration) int { return int(a.operation - b.operation) })
	for _, a := range found {
		if base, err = a.apply(name, base); err != nil {
			return nil, Blame(a.owner, err)
		}
	}
	return base, nil
}

func (e *Engine) gather(found []alteration, run Run, name string) ([]alteration, error) {
	script, err := e.applicable(run)
	if err != nil {
		return nil, err
	}
	for _, alterant := range script.Alterants {
		if alterant.Value != name {
			continue
		}
		passed, err := e.pass(run, alterant.Filters)
		if err != nil {
			return nil, err
		}
		if !passed {
			continue
		}
		amount, err := alterant.Amount(run)
		if err != nil {
			return nil, err
		}
		found = append(found, alteration{alterant.Operation, amount, run.Owner})
	}
	return found, nil
}

func (a alteration) apply(name string, value plain.Value) (plain.Value, error) {
	if a.operation == Set {
		return a.amount, nil
	}
	n, isNumber := value.(float64)
	amount, byNumber := a.amount.(float64)
	if !isNumber || !byNumber {
		return nil, fmt.Errorf("cannot alter value %q, which is %s, by %s: both must be numbers",
			name, plain.Format(value), plain.Format(a.amount))
	}
	switch a.operation {
	case Add:
		return n + amount, nil
	case Multiply:
		return n * amount, nil
	case AtLeast:
		return max(n, amount), nil
	default:
		return min(n, amount), nil
	}
}
