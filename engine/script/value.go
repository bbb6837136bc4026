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

var operationKeys = []string{Set: "set", Add: "add", Multiply: "multiply", AtLeast: "at_least", AtMost: "at_most"}

// Altered is a value that alterants can change.
type Altered struct {
	Name string
	// About is the property, token or counter that a built-in value is read for. In an Alterant, "" is any.
	About string
}

// Alterant changes a value for as long as its owner's state selects it.
type Alterant struct {
	Altered
	Filters   []Filter
	Operation Operation
	Amount    Operand
}

type alteration struct {
	operation Operation
	amount    Value
	owner     Member
}

// Fold applies every alterant of a value to base. Nothing may change meanwhile, and an alterant that reads
// the value that it is altering gets the base. The event is made only if there is one to read it.
func (e *Engine) Fold(value Altered, base Value, source Member, event func() Event) (_ Value, err error) {
	first := len(e.alterers)
	defer func() { e.alterers = e.alterers[:first] }()
	if slices.Contains(e.folding, value) {
		return base, nil
	}
	e.folding = append(e.folding, value)
	defer func() { e.folding = e.folding[:len(e.folding)-1] }()
	if e.alterers, err = e.Host.Alterers(e.alterers, value); err != nil || len(e.alterers) == first {
		return base, err
	}

	var found []alteration
	call, last := Call{Source: source, Trigger: Alterants, Details: event()}, len(e.alterers)
	err = e.Pure(func() (err error) {
		for i := first; i < last; i++ {
			owner := e.alterers[i].Member
			if found, err = e.gather(found, owner, call, value); err != nil {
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
		before := base
		if base, err = a.apply(value.Name, base); err != nil {
			return nil, Blame(a.owner, err)
		}
		if !plain.Equal(before, base) {
			e.Host.Altered(a.owner)
		}
		if e.Tracing() {
			e.Note("%s alters %s%s%s: %s -> %s", a.owner, value, wordBefore(" of ", listOf(source)), listOf(source), Describe(before), Describe(base))
		}
	}
	return base, nil
}

func (a Altered) String() string {
	if a.About == "" {
		return a.Name
	}
	return a.Name + " " + a.About
}

func (e *Engine) gather(found []alteration, owner Member, call Call, value Altered) ([]alteration, error) {
	r := e.newRun(owner, call)
	defer r.release()
	script, err := r.applicable()
	if script == nil {
		return found, err
	}
	for i := range script.Alterants {
		alterant := &script.Alterants[i]
		if alterant.Name != value.Name || alterant.About != "" && alterant.About != value.About {
			continue
		}
		passed, _, err := r.pass(alterant.Filters)
		if err != nil {
			return nil, err
		}
		if !passed {
			continue
		}
		amount, err := alterant.Amount.Get(r)
		if err != nil {
			return nil, err
		}
		found = append(found, alteration{alterant.Operation, amount, owner})
	}
	return found, nil
}

func (a alteration) apply(name string, value Value) (Value, error) {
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
