package script

import "fmt"

// The values through which alterants change what is read.
const (
	GetProperty = "get_property"
	GetToken    = "get_token"
	GetCounter  = "get_counter"
)

// temp is a modifier that lasts for one task, and whatever that sets off.
type temp struct {
	subject Member // nil for a counter
	name    string
	amount  float64
}

func (r *Run) addTemps(task *Task) error {
	for _, counter := range task.TempCounters {
		amount, err := counter.Number(r)
		if err != nil {
			return err
		}
		r.temps = append(r.temps, temp{nil, counter.Name, amount})
	}
	for _, property := range task.TempProperties {
		amount, err := property.Number(r)
		if err != nil {
			return err
		}
		for _, subject := range r.Subjects {
			r.temps = append(r.temps, temp{subject, property.Name, amount})
		}
	}
	return nil
}

// HasTemps reports whether any temporary modifier is in force.
func (e *Engine) HasTemps() bool { return len(e.temps) > 0 }

func (e *Engine) temporary(subject Member, name string) (sum float64) {
	for _, t := range e.temps {
		if t.subject == subject && t.name == name {
			sum += t.amount
		}
	}
	return sum
}

// FoldNumber is Fold for a value that must stay a number.
func (e *Engine) FoldNumber(value Altered, base float64, source Member, event func() Event) (float64, error) {
	if !e.Host.Alters(value) {
		return base, nil
	}
	folded, err := e.Fold(value, base, source, event)
	number, ok := folded.(float64)
	if err == nil && !ok {
		err = fmt.Errorf("%s was set to %s, but must be a number", value, Describe(folded))
	}
	return number, err
}

func (e *Engine) read(value Altered, key string, stored float64, source Member) (float64, error) {
	return e.FoldNumber(value, stored, source, func() Event { return NewDetails("task_name", value.Name, key, value.About, "source", source) })
}

// Modifier returns what tasks have added to one of a member's numbers.
func Modifier(m Member, name string) (amount float64) {
	if object := m.Object(); object != nil {
		amount, _ = object.Body().Modifiers.Get(name).(float64)
	}
	return amount
}

// Property returns one as scripts and players see it.
func (e *Engine) Property(m Member, name string) (Value, error) {
	stored, err := m.Property(name)
	base, isNumber := stored.(float64)
	if !isNumber {
		return stored, err
	}
	number, err := e.Modify(m, name, base)
	if number == base {
		return stored, err
	}
	return number, err
}

// Modify gives a number's base with its modifiers and alterants, which cannot take it below 0.
func (e *Engine) Modify(m Member, name string, base float64) (float64, error) {
	number, err := e.read(Altered{GetProperty, name}, "property_name", base+Modifier(m, name)+e.temporary(m, name), m)
	return max(number, min(base, 0)), err
}

// Tokens returns how many of a name a member has, with its alterants.
func (e *Engine) Tokens(m Member, name string) (float64, error) {
	if m.Object() == nil {
		return 0, nil
	}
	count, err := e.read(Altered{GetToken, name}, "token_name", float64(m.Object().Tokens(name)), m)
	return max(count, 0), err
}

// Counter returns one with its temporary modifiers. Alterants apply only if there is a reader.
func (e *Engine) Counter(name string, seat int, reader Member) (float64, error) {
	stored, err := e.World.Counter(name, seat)
	value := stored + e.temporary(nil, name)
	if err == nil && reader != nil {
		value, err = e.read(Altered{GetCounter, name}, "counter_name", value, reader)
	}
	if value != stored {
		value = max(value, e.World.CounterFloor(name))
	}
	return value, err
}
