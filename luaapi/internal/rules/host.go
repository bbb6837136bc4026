package rules

import (
	"cmp"
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/luadata"
)

// This file makes a referee a script.Host.

// notePresence keeps the index of listeners, so that a signal costs only as much as it has.
func (r *referee) notePresence(object *world.Object, present bool) {
	if !present {
		r.departed = append(r.departed, object)
	}
	if body := object.Body(); body.Definition != "" || body.Properties.Get(ownScriptsKey) != nil || !present && r.entities[object] != nil {
		r.index(r.entity(object), present)
	}
}

func (r *referee) index(e *entity, present bool) {
	for _, trigger := range e.triggers {
		r.listeners[trigger] = slices.DeleteFunc(r.listeners[trigger], func(other *entity) bool { return other == e })
	}
	e.triggers = nil
	if present {
		e.triggers = e.heard()
	}
	for _, trigger := range e.triggers {
		r.listeners[trigger] = append(r.listeners[trigger], e)
	}
}

// forgetDeparted lets go of destroyed objects, once no running script can hold them.
func (r *referee) forgetDeparted() {
	for _, object := range r.departed {
		if object.Destroyed() {
			delete(r.entities, object)
		}
	}
	r.departed = nil
}

// Listeners implements script.Host.
func (r *referee) Listeners(trigger string) ([]script.Scriptable, error) {
	if r.game.scriptables != nil {
		return r.chosenScriptables()
	}
	heard := r.listeners[trigger]
	if trigger != script.Alterants && len(r.listeners[anyTrigger]) > 0 {
		heard = slices.Concat(heard, r.listeners[anyTrigger])
	}
	listeners := make([]script.Scriptable, len(heard))
	for i, e := range heard {
		listeners[i] = e
	}
	slices.SortFunc(listeners, func(a, b script.Scriptable) int { return inSignalOrder(a.(*entity), b.(*entity)) })
	return listeners, nil
}

func inSignalOrder(a, b *entity) int {
	if order := world.ComparePlaces(a.object, b.object); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.CanonicalName(), b.CanonicalName()), a.compareAge(b))
}

// chosenScriptables asks the game's own get_all_scriptables.
func (r *referee) chosenScriptables() (listeners []script.Scriptable, err error) {
	err = r.Pure(func() error {
		returned, err := r.call(r.game.scriptables, r.self)
		if err != nil {
			return err
		}
		if why := r.refusal(parseType("list of object"), returned); why != "" {
			return placeAt(r.game.scriptables, errors.New("the result of get_all_scriptables "+why))
		}
		for _, item := range items(returned) {
			listeners = append(listeners, entityOf(item))
		}
		return nil
	})
	return listeners, err
}

// allScriptables is the default get_all_scriptables: every object, in the order that they hear signals.
func (r *referee) allScriptables() lua.LValue {
	objects := r.world.Objects()
	slices.SortFunc(objects, func(a, b *world.Object) int { return inSignalOrder(r.entity(a), r.entity(b)) })
	return r.list(objects)
}

// Present implements script.Host.
func (r *referee) Present(s script.Scriptable) bool {
	object := s.(*entity).object
	return object == nil || !object.Destroyed()
}

// Pure implements script.Host.
func (r *referee) Pure(fn func() error) error {
	r.pure++
	defer func() { r.pure-- }()
	return fn()
}

// Try implements script.Host.
func (r *referee) Try(fn func() (bool, error)) error {
	if err := r.storeStates(); err != nil {
		return err
	}
	mark, nesting := r.world.Mark(), luadata.Nesting{}
	for _, slot := range r.opened {
		nesting.Record(slot.live)
	}
	keep, err := fn()
	if err == nil && !keep {
		r.world.Rollback(mark)
		for _, slot := range r.opened {
			r.refreshState(slot, nesting)
		}
	}
	return err
}

// Shield implements script.Host.
func (r *referee) Shield(owner script.Scriptable, fn func() error) error {
	e := owner.(*entity)
	if e.object == nil {
		return fn()
	}
	if err := r.storeState(&e.state); err != nil {
		return err
	}
	before, nesting := e.object.Body().State, luadata.Nesting{}
	nesting.Record(e.state.live)
	e.borrowed++
	err := fn()
	e.borrowed--
	if e.object.Body().State != before {
		r.world.SetObjectState(e.object, before)
	}
	r.refreshState(&e.state, nesting)
	return err
}
