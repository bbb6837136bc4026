package rules

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
)

// modified is false only if each of the entity's numbers surely reads as it is stored.
func (e *entity) modified() bool {
	r := e.referee
	return e.object != nil && (e.object.Body().Modifiers.Size() > 0 || r.propertyAlterers > 0 || r.engine.HasTemps() || r.game.scriptables != nil)
}

// get returns a key as scripts and players see it.
func (e *entity) get(key string) (lua.LValue, error) {
	value, err := e.stored(key)
	if base, isNumber := value.(lua.LNumber); isNumber && e.modified() && !slices.Contains(reservedKeys, key) {
		number, err := e.referee.engine.Modify(e, key, float64(base))
		return lua.LNumber(number), err
	}
	return value, err
}

// withModifiers gives what a view gets of an object with its numbers as they read, and under base those that differ as they are stored.
func (e *entity) withModifiers(shown *plain.Table) (*plain.Table, error) {
	if !e.modified() {
		return shown, nil
	}
	var bases *plain.Table
	for name, value := range shown.Named() {
		if base, isNumber := value.(float64); isNumber {
			if number, err := e.referee.engine.Modify(e, name, base); err != nil {
				return nil, err
			} else if number != base {
				shown, bases = shown.With(name, number), bases.With(name, base)
			}
		}
	}
	if bases != nil && shown.Get("base") == nil {
		shown = shown.With("base", bases)
	}
	return shown, nil
}

// Property implements script.Member.
func (e *entity) Property(name string) (script.Value, error) {
	if value := e.properties().Get(name); value != nil {
		return value, nil
	}
	if e.definition != nil && e.kind.readers[name] == nil {
		if value := e.definition.shown.Get(name); value != nil {
			return value, nil
		}
	}
	value, err := e.stored(name)
	return fromLua(value), err
}

// SetProperty implements script.Member.
func (e *entity) SetProperty(name string, value plain.Value) error {
	value, err := e.referee.readProperty(e.kind, name, e.referee.toLua(value))
	if err == nil && e.borrowed == 0 {
		e.setProperty(name, value)
	}
	return err
}

func (e *entity) setProperty(name string, value plain.Value) {
	r := e.referee
	if name == ownScriptsKey {
		r.world.OnRollback(func() { r.index(e) })
		defer r.index(e)
	}
	if r.world.SetProperty(e.object, name, value); script.Modifier(e, name) != 0 {
		r.world.SetModifier(e.object, name, 0)
	}
}

// propertyToTell returns one that is about to be set, if anyone will hear what it was.
func (r *referee) propertyToTell(e *entity, name string) (script.Value, error) {
	if !stock.Directly(r.engine).TellsOfProperties() {
		return nil, nil
	}
	value, err := e.Property(name)
	if base, isNumber := value.(float64); isNumber {
		value = base + script.Modifier(e, name)
	}
	return value, err
}
