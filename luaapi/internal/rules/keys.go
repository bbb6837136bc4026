package rules

import (
	"cmp"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// reader gives one key of an object. A kind has one for each key that it knows of, so that a read
// costs one look-up wherever the key comes from.
type reader func(*entity) (lua.LValue, error)

func simple(read func(*entity) lua.LValue) reader {
	return func(e *entity) (lua.LValue, error) { return read(e), nil }
}

// ofObject reads a key that a definition's handle does not have.
func ofObject(read func(*entity, *world.Object) lua.LValue) reader {
	return simple(func(e *entity) lua.LValue {
		if e.object == nil {
			return lua.LNil
		}
		return read(e, e.object)
	})
}

// reservedKeys are the host's on every object. They cannot be fields or properties.
var reservedKeys = []string{
	"id", "kind", "definition", "config", "state", "game", "zone", "seat", "position",
	"inert", "destroyed", "borrowed", "hidden",
}

// hostReaders returns the keys and methods that every object has.
func (r *Rules) hostReaders() map[string]reader {
	readers := map[string]reader{
		"id":             simple((*entity).id),
		"key":            simple(func(e *entity) lua.LValue { return unlessEmpty(e.key()) }),
		"kind":           simple(func(e *entity) lua.LValue { return unlessEmpty(e.kind.id) }),
		"definition":     simple(func(e *entity) lua.LValue { return unlessEmpty(e.definitionID()) }),
		"name":           simple((*entity).name),
		"canonical_name": simple(func(e *entity) lua.LValue { return lua.LString(e.CanonicalName()) }),
		"config":         simple(func(e *entity) lua.LValue { return e.config }),
		"game":           simple(func(e *entity) lua.LValue { return e.referee.self }),
		"inert":          simple(func(e *entity) lua.LValue { return lua.LBool(e.inert()) }),
		"borrowed":       simple(func(e *entity) lua.LValue { return lua.LBool(e.borrowed > 0) }),
		"destroyed":      ofObject(func(_ *entity, o *world.Object) lua.LValue { return lua.LBool(o.Destroyed()) }),
		"zone":           ofObject(func(e *entity, o *world.Object) lua.LValue { return e.referee.zoneValue(o.Zone()) }),
		"position":       ofObject(func(_ *entity, o *world.Object) lua.LValue { return unlessZero(o.Position()) }),
		"seat":           ofObject(func(_ *entity, o *world.Object) lua.LValue { return unlessZero(o.Zone().Seat()) }),
		"state":          func(e *entity) (lua.LValue, error) { return e.referee.openState(&e.state) },
		"text": func(e *entity) (lua.LValue, error) {
			filled, err := e.text()
			return lua.LString(filled), err
		},
	}
	for name, method := range bindMethods(r.state.L, "object", entityMethods) {
		readers[name] = func(*entity) (lua.LValue, error) { return method, nil }
	}
	return readers
}

// buildReaders gives a kind its readers. Of two with the same key, the later here wins.
func (r *Rules) buildReaders(k *kind) {
	k.readers = map[string]reader{}
	for _, trait := range k.traits {
		for name, t := range r.kinds[k.properties[trait].name].fields {
			if _, own := k.fields[name]; !own && k.readers[name] == nil {
				k.readers[name] = traitReader(trait, name, t)
				k.worked = append(k.worked, name)
			}
		}
	}
	for name, t := range k.properties {
		fallback := cmp.Or(t.fallback, lua.LNil)
		if _, defined := k.fields[name]; !defined {
			k.readers[name] = func(*entity) (lua.LValue, error) { return fallback, nil }
		}
	}
	for name, read := range r.poseKeys { // a game may have its own use for these words
		if _, defined := k.fields[name]; !defined && k.readers[name] == nil && field(k.methods, name) == lua.LNil {
			k.readers[name] = read
		}
	}
	maps.Copy(k.readers, r.hostKeys)
	for _, name := range k.values {
		k.readers[name] = func(e *entity) (lua.LValue, error) { return e.value(name) }
	}
	for name, getter := range k.computed {
		k.readers[name] = func(e *entity) (lua.LValue, error) { return e.compute(getter) }
	}
	k.worked = slices.Concat(k.worked, k.values, sortedKeys(k.computed), []string{"key", "name", "text"})
	slices.Sort(k.worked)
	k.worked = slices.Compact(k.worked)
}

func traitReader(trait, name string, t fieldType) reader {
	return simple(func(e *entity) lua.LValue {
		if d := e.trait(trait); d != nil {
			return d.field(name)
		}
		return cmp.Or(t.fallback, lua.LNil)
	})
}

// trait returns the definition that one of the object's properties names, if that is in force.
func (e *entity) trait(property string) *definition {
	id := e.properties().Text(property)
	if id == "" {
		return nil
	}
	d := e.referee.lookUpDefinition(id, e.kind.properties[property].name)
	if d == nil || e.referee.match.Disabled(d.uid) {
		return nil
	}
	return d
}

// stored looks a key up in the object's properties, then in what its kind knows, then in its definition.
func (e *entity) stored(key string) (lua.LValue, error) {
	switch property := e.properties().Get(key).(type) {
	case nil:
	case *plain.Table:
		return e.referee.writer.WriteFrozen(property, e.referee.refuseWrite), nil
	default:
		return e.referee.writer.Write(property), nil
	}
	if read := e.kind.readers[key]; read != nil {
		return read(e)
	}
	return e.inherited(key), nil
}

// inherited returns a field of the object's definition, or a method of its kind.
// Once the definition is gone its fields are blank, so that rules and views need not test for that.
func (e *entity) inherited(key string) lua.LValue {
	if e.definition != nil {
		if value := e.definition.field(key); value != lua.LNil {
			return value
		}
	} else if t, declared := e.kind.fields[key]; declared && e.inert() {
		return t.zero(e.referee.state.L)
	}
	return field(e.kind.methods, key)
}

func (e *entity) compute(getter *lua.LFunction) (value lua.LValue, err error) {
	defer e.referee.SetPure(e.referee.SetPure(true))
	return e.referee.call(getter, e.self, e.referee.self)
}

// value works out one of the game's values for this object, which the event has under its kind's id.
func (e *entity) value(name string) (lua.LValue, error) {
	return e.referee.fold(name, lua.LNil, func() *lua.LTable {
		event := e.referee.state.L.CreateTable(0, 2)
		event.RawSetString("source", e.self)
		event.RawSetString(e.kind.id, e.self)
		return event
	})
}

func (e *entity) id() lua.LValue {
	if e.object == nil {
		return lua.LString(e.definition.id)
	}
	return lua.LNumber(e.object.ID())
}

func (e *entity) name() lua.LValue {
	if e.definition != nil && e.native == nil {
		return lua.LString(e.definition.name)
	}
	return lua.LString(e.CanonicalName())
}

func unlessEmpty(text string) lua.LValue {
	if text == "" {
		return lua.LNil
	}
	return lua.LString(text)
}

func unlessZero(n int) lua.LValue {
	if n == 0 {
		return lua.LNil
	}
	return lua.LNumber(n)
}
