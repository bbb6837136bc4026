package rules

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// Describe implements match.Referee.
func (r *referee) Describe(object *world.Object) (shown *plain.Table, err error) {
	err = r.inspect(func() (err error) {
		shown, err = r.entity(object).describe()
		return err
	})
	if r.busy > 0 { // for an event, whose error goes to the match and not back through the action
		err = r.explain(err)
	}
	return shown, err
}

// objectDescribe implements object:describe(): what a view gets of it, less its id and its place.
func objectDescribe(e *entity, L *lua.LState) int {
	defer e.referee.SetPure(e.referee.SetPure(true))
	shown, err := e.describe()
	must(L, err)
	return push(L, e.referee.writer.WriteTable(shown))
}

// body gives a definition the one that a new object of it would have.
func (e *entity) body() world.Body {
	if e.object == nil {
		return world.Body{Kind: e.kind.id, Definition: e.definition.id, State: e.definition.defaults}
	}
	return e.object.Body()
}

// Glance implements match.Glancer.
func (r *referee) Glance(object *world.Object) (known *plain.Table, later []string, err error) {
	e := r.entity(object)
	err = r.inspect(func() (err error) {
		known, err = e.describeWith(nil)
		return err
	})
	return known, e.kind.worked, err
}

// WorkOut implements match.Glancer.
func (r *referee) WorkOut(object *world.Object, key string) (value plain.Value, err error) {
	err = r.inspect(func() (err error) {
		value, err = r.entity(object).workOut(key)
		return err
	})
	return value, err
}

// workOut returns nil for a key that views do not get.
func (e *entity) workOut(key string) (plain.Value, error) {
	value, err := e.get(key)
	if err != nil || value.Type() == lua.LTFunction || value == lua.LString("") { // a trait's field may be a function
		return nil, err
	}
	data, err := e.referee.stateReader().Read(key, value)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.title(), err)
	}
	return data, nil
}

func (e *entity) describe() (*plain.Table, error) { return e.describeWith(e.kind.worked) }

func (e *entity) describeWith(worked []string) (*plain.Table, error) {
	if e.kind.publicState {
		if err := e.referee.storeState(&e.state); err != nil {
			return nil, err
		}
	}
	body := e.body()
	var fields []plain.Field
	add := func(name string, value plain.Value, wanted bool) {
		if wanted {
			fields = append(fields, plain.Field{Key: name, Value: value})
		}
	}
	add("kind", body.Kind, body.Kind != "")
	add("definition", body.Definition, body.Definition != "")
	add("inert", true, e.inert())
	if e.definition != nil && body.Config != nil {
		add("config", e.definition.configWith(body.Config), true)
	}
	add("tokens", body.Tokens, body.Tokens.Size() > 0)
	add("state", body.State, e.kind.publicState)

	for _, name := range worked {
		data, err := e.workOut(name)
		if err != nil {
			return nil, err
		}
		add(name, data, data != nil)
	}
	shown, err := e.withModifiers(e.shownByDefinition().Merge(body.Properties))
	return shown.Merge(plain.New(nil, fields)), err
}

// shownByDefinition returns the defaults of the kind's properties and the definition's plain fields.
// An object whose definition is gone has blank ones, so that a view need not test for it.
func (e *entity) shownByDefinition() (shown *plain.Table) {
	if e.definition != nil {
		shown = e.definition.shown
	}
	fill := func(s schema) {
		for name := range s {
			blank := cmp.Or(s[name].fallback, e.inherited(name))
			if value, err := e.referee.stateReader().Read(name, blank); err == nil && value != nil {
				shown = shown.With(name, value)
			}
		}
	}
	if fill(e.kind.properties); e.definition == nil && e.inert() {
		fill(e.kind.fields)
	}
	return shown
}

// Names implements match.Referee.
func (r *referee) Names(object *world.Object) (names []string) {
	e := r.entity(object)
	_ = r.inspect(func() error { // a name that fails is no name to call it by
		for _, key := range []string{"name", "key", "definition"} {
			if value, err := e.get(key); err == nil && value.Type() == lua.LTString {
				names = append(names, value.String())
			}
		}
		return nil
	})
	return append(names, e.CanonicalName())
}
