package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/world"
)

// These show a developer all of a match, hidden or not.

// Survey returns a match's turn, phase, state, counters, zones, objects, options and values. Each object is a plain.Ref.
// Where there are several seats, a zone or a counter that each has is a list by seat.
func Survey(m *match.Match) (survey *plain.Table) {
	_ = look(m, func(r *referee) error { // it cannot fail
		var counters, zones, values *plain.Table
		put := func(in *plain.Table, name string, seat int, value plain.Value) *plain.Table {
			if seat != 0 && m.Seats() > 1 {
				earlier, _ := in.Get(name).(*plain.Table)
				value = plain.List(append(slices.Clip(earlier.Items()), value)...)
			}
			return in.With(name, value)
		}
		for _, counter := range r.world.Counters() {
			counters = put(counters, counter.Name, counter.Seat, counter.Value)
		}
		for _, zone := range r.world.Zones() {
			zones = put(zones, zone.Name(), zone.Seat(), plain.ListOf(zone.Objects(), func(o *world.Object) plain.Value { return o.ID() }))
		}
		var objects []plain.Field
		for _, object := range r.world.Objects() {
			objects = append(objects, plain.Field{Key: float64(object.ID()), Value: object.ID()})
		}
		for name := range r.values {
			values = values.With(name, r.surveyValue(name))
		}
		survey = plain.Record("turn", float64(r.world.Turn()), "phase", unlessBlank(r.world.Phase()), "state", r.world.State(),
			"counters", counters, "zones", zones, "objects", plain.New(nil, objects), "options", m.Options(), "values", values)
		return nil
	})
	return survey
}

// Varies stands in a Survey for a value that cannot be worked out without its details.
const Varies = "(depends on its details)"

func (r *referee) surveyValue(name string) plain.Value {
	defer r.state.Mute()()
	folded, err := r.fold(name, lua.LNil, r.state.L.NewTable)
	if err != nil {
		return Varies
	}
	value, _ := r.stateReader().Read(name, folded)
	return cmp.Or[plain.Value](value, Varies)
}

func unlessBlank(text string) plain.Value {
	if text == "" {
		return nil
	}
	return text
}

// Dissection is all that there is to know of an object.
type Dissection struct {
	Name, Text string
	Place      string // its zone and position
	StateExec  string
	Definition *Entry   // nil if it has none, or that is gone
	Extends    []string // what the definition inherits from, each with its file and line, the nearest first
	Patches    []string // the file and line of each, in order
	Triggers   []string // each with the states in which it has a script
	Inert      bool
	// Data has its config, state, tokens, properties and modifiers, less those that are empty.
	Data *plain.Table
	// Computed has the keys that are worked out for a view.
	Computed *plain.Table
}

// Dissect describes an object. With brief it gives only its Name and Data.
func Dissect(m *match.Match, id plain.Ref, brief bool) (object Dissection) {
	_ = look(m, func(r *referee) error { // what fails is shown in its place
		object = r.entity(r.world.Object(id)).dissect(brief)
		return nil
	})
	return object
}

func (e *entity) dissect(brief bool) Dissection {
	body, d := e.object.Body(), e.definition
	if d != nil {
		body.Config = d.configWith(body.Config)
	}
	out := Dissection{Name: e.Label(), Inert: e.inert()}
	for name, part := range map[string]*plain.Table{
		"config": body.Config, "state": body.State, "tokens": body.Tokens, "properties": body.Properties, "modifiers": body.Modifiers,
	} {
		if part.Size() > 0 {
			out.Data = out.Data.With(name, part)
		}
	}
	if brief {
		return out
	}
	out.Place = "in no zone"
	if zone := e.object.Zone(); zone != nil {
		if out.Place = fmt.Sprintf("%s %d", zone.Name(), e.object.Position()); zone.Seat() != 0 && e.referee.world.Seats() > 1 {
			out.Place += fmt.Sprintf(" of seat %d", zone.Seat())
		}
	}
	out.StateExec, _ = e.StateExec() // the match reports a failure
	for _, key := range e.kind.worked {
		value, err := e.workOut(key)
		if err != nil {
			value = "(fails: " + err.Error() + ")"
		}
		out.Computed = out.Computed.With(key, value)
	}
	out.Text, out.Computed = out.Computed.Text("text"), out.Computed.With("text", nil).With("name", nil)
	if d == nil {
		return out
	}
	out.Definition = new(d.entry())
	for in := d.declaration; in != nil; in = in.parent {
		if in != d.declaration {
			out.Extends = append(out.Extends, fmt.Sprintf("%s:%s at %s:%d", in.mod, in.key(), in.file, in.line))
		}
		for _, patch := range in.patches {
			out.Patches = append(out.Patches, fmt.Sprintf("%s:%d", patch.file, patch.line))
		}
	}
	for _, trigger := range sortedKeys(d.blocks) {
		states := slices.Sorted(maps.Keys(d.blocks[trigger].Scripts))
		out.Triggers = append(out.Triggers, fmt.Sprintf("%s (%s)", trigger, strings.Join(states, ", ")))
	}
	return out
}

// FindObject returns the object that a person means: "12", a name, "hand 2", or "hand 2 of seat 2".
func FindObject(m *match.Match, which string) (id plain.Ref, err error) {
	err = look(m, func(r *referee) error {
		object, err := r.findObject(which)
		if err == nil {
			id = object.ID()
		}
		return err
	})
	return id, err
}

func (r *referee) findObject(which string) (*world.Object, error) {
	which = strings.TrimSpace(which)
	if id, err := strconv.Atoi(strings.TrimPrefix(which, "#")); err == nil {
		if object := r.world.Object(plain.Ref(id)); object != nil {
			return object, nil
		}
		return nil, fmt.Errorf("there is no object with the id %d", id)
	}
	var found *world.Object
	var known []string
	for _, object := range r.world.Objects() {
		names := r.Names(object)
		known = append(known, names...)
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, which) }) && prominence(object) > prominence(found) {
			found = object
		}
	}
	if found != nil {
		return found, nil
	}
	var zoneName string
	position, seat := 0, 1
	if read, _ := fmt.Sscanf(strings.ToLower(which), "%s %d of seat %d", &zoneName, &position, &seat); read < 2 {
		return nil, fmt.Errorf("no object in the match is called %q%s", which, report.Hint(which, known))
	}
	zone, err := r.world.Zone(zoneName, seat)
	if err != nil {
		return nil, err
	}
	if position < 1 || position > len(zone.Objects()) {
		return nil, fmt.Errorf("%s has no position %d, as it holds %d", zoneName, position, len(zone.Objects()))
	}
	return zone.Objects()[position-1], nil
}

// prominence chooses among objects of one name: one in play, and then one that the first player can see.
func prominence(object *world.Object) int {
	switch {
	case object == nil:
		return 0
	case object.Zone().IsBoard():
		return 3
	case object.VisibleTo(1):
		return 2
	}
	return 1
}
