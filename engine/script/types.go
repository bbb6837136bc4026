package script

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

// Type is what a key may hold.
type Type struct {
	Name string
	// Refuse returns why a value does not fit, in words that follow the key's name, or "".
	Refuse func(*Registry, Value) string
	// Word, if set, words a value for card text.
	Word func(*Registry, Value) string
	// Respell, if set, gives the declared spelling of a value that may be written in other ways.
	Respell func(*Registry, Value) Value
	// Counts lets it be given as a per_ count or as retrieve_integer.
	Counts bool
	// Code means that a Function is the value itself, and is not called to give one.
	Code bool
	// Names means that it names a definition, which may be gone by the time that a "$name" is read.
	Names bool
}

// The simple types.
var (
	Anything = Type{Name: "anything", Refuse: func(_ *Registry, v Value) string { return wanted("given", v, v != nil) }}
	Flag     = fitting("true or false", is[bool])
	Text     = fitting("a string", is[string])
	Table    = fitting("a table", is[*plain.Table])
	Integer  = fitting("a whole number", isWhole)
	Number   = fitting("a number", func(v Value) bool { n, ok := v.(float64); return ok && !math.IsNaN(n) })
	Amount   = Type{Name: "an amount", Refuse: Integer.Refuse, Counts: true}
	Code     = Type{Name: "a function", Refuse: fitting("a function", is[Function]).Refuse, Code: true}
	Seat     = OneOf(seatChoices...)
)

// The types of the names that a game declares.
var (
	ZoneName     = named("zone", "zones", func(r *Registry) []string { return r.Zones }).respelling(zoneInAnyCase)
	CounterName  = named("counter", "counters", func(r *Registry) []string { return r.Counters })
	TokenName    = named("token", "tokens", func(r *Registry) []string { return r.Tokens })
	GridName     = named("grid", "grids", func(r *Registry) []string { return r.Grids })
	PropertyName = named("property", "", func(r *Registry) []string { return r.Properties })
	KindName     = named("kind", "", func(r *Registry) []string { return r.Kinds })
	SignalName   = named("signal", "", func(r *Registry) []string { return keysOf(r.Signals) })
	ValueName    = named("value", "", func(r *Registry) []string { return keysOf(r.Values) })

	DefinitionID = Type{
		Name: "an id",
		Refuse: func(r *Registry, v Value) string {
			id, ok := v.(string)
			if !ok {
				return wanted("the id of a definition", v, false)
			}
			if _, err := r.Definition(id); err != nil {
				return "names an " + err.Error()
			}
			return ""
		},
		Word: func(r *Registry, v Value) string {
			name, _ := r.Definition(plain.Format(v)) // it has been checked
			return name
		},
	}
)

func is[T any](v Value) bool {
	_, ok := v.(T)
	return ok
}

func isWhole(v Value) bool {
	n, ok := v.(float64)
	return ok && n == math.Trunc(n) && math.Abs(n) <= 1<<53
}

func wanted(what string, v Value, fits bool) string {
	switch {
	case fits:
		return ""
	case v == nil:
		return "must be " + what + ", but is missing"
	}
	return "must be " + what + ", not " + describeWritten(v)
}

func describeWritten(v Value) string {
	switch v.(type) {
	case string:
		return fmt.Sprintf("the string %q", v)
	case *plain.Table:
		return "a table"
	}
	return Describe(v)
}

func fitting(name string, fits func(Value) bool) Type {
	return Type{Name: name, Refuse: func(_ *Registry, v Value) string { return wanted(name, v, fits(v)) }}
}

// OneOf is the type of some strings.
func OneOf(words ...string) Type {
	name := "one of " + strings.Join(words, ", ")
	return Type{Name: name, Refuse: func(_ *Registry, v Value) string {
		word, ok := v.(string)
		if ok && !slices.Contains(words, word) {
			return fmt.Sprintf("cannot be %q%s", word, report.Hint(word, words))
		}
		return wanted(name, v, ok)
	}}
}

// named is the type of a name from a list, which the game declares under a key of its rules, if that is not "".
func named(what, declaredAs string, list func(*Registry) []string) Type {
	return Type{Name: "a " + what, Refuse: func(r *Registry, v Value) string {
		name, ok := v.(string)
		switch known := list(r); {
		case !ok || slices.Contains(known, name):
			return wanted("the name of a "+what, v, ok)
		case len(known) == 0 && declaredAs != "":
			return fmt.Sprintf("names the %s %q, but the game declares none: add it to rules { %s = ... }", what, name, declaredAs)
		default:
			return fmt.Sprintf("names an unknown %s %q%s", what, name, report.Hint(name, known))
		}
	}}
}

func (t Type) respelling(respell func(*Registry, Value) Value) Type {
	t.Respell = respell
	return t
}

func zoneInAnyCase(r *Registry, v Value) Value {
	if list, ok := v.(*plain.Table); ok && len(list.Fields()) == 0 {
		return plain.ListOf(list.Items(), func(item Value) Value { return zoneInAnyCase(r, item) })
	}
	name, _ := v.(string)
	at := slices.IndexFunc(r.Zones, func(zone string) bool { return strings.EqualFold(zone, name) })
	if at < 0 || slices.Contains(r.Zones, name) {
		return v
	}
	return r.Zones[at]
}

// OrNone lets a name be "", which stands for none.
func (t Type) OrNone() Type {
	refuse := t.Refuse
	t.Refuse = func(r *Registry, v Value) string {
		if v == "" {
			return ""
		}
		return refuse(r, v)
	}
	return t
}

// Or lets a type be one of some words too.
func (t Type) Or(words ...string) Type {
	refuse := t.Refuse
	t.Name += ", or " + strings.Join(words, ", ")
	t.Refuse = func(r *Registry, v Value) string {
		word, ok := v.(string)
		switch {
		case ok && slices.Contains(words, word):
			return ""
		case ok && refuse(r, v) != "" && report.Nearest(word, words) != "":
			return OneOf(words...).Refuse(r, v)
		}
		return refuse(r, v)
	}
	return t
}

// OrList lets a type be a list of such values too.
func (t Type) OrList() Type {
	refuse := t.Refuse
	t.Name += ", or a list of those"
	t.Refuse = func(r *Registry, v Value) string {
		list, ok := v.(*plain.Table)
		if !ok || len(list.Fields()) > 0 {
			return refuse(r, v)
		}
		for i, item := range list.Items() {
			if why := refuse(r, item); why != "" {
				return fmt.Sprintf("has an item %d that %s", i+1, why)
			}
		}
		return ""
	}
	return t
}

// Called gives a type another name in the reference.
func (t Type) Called(name string) Type {
	t.Name = name
	return t
}
