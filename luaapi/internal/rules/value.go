package rules

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/luadata"
)

// fold works out a value from a base or, if that is nil, from its default. Most values have no
// alterant most of the time, so the event is made only if something will read it.
func (r *referee) fold(name string, base lua.LValue, makeEvent func() *lua.LTable) (lua.LValue, error) {
	v, err := lookUp(r.values, "value", name)
	if err != nil {
		return nil, err
	}
	if base == lua.LNil {
		base = v.fallback
	}
	if base.Type() == lua.LTFunction {
		if base, err = r.call(base, r.self); err != nil {
			return nil, err
		}
	}
	mayAlter := func(e *entity) bool { return e.mayAlter(name) }
	if r.game.scriptables == nil && !slices.ContainsFunc(r.listeners[script.Alterants], mayAlter) {
		return base, nil
	}
	folded, err := luadata.Reader{}.Read("the value", base)
	if err != nil {
		return nil, err
	}
	event := makeEvent()
	folded, err = r.engine.Value(name, folded, sourceOf(event.RawGetString("source")), event)
	return r.writer.Write(folded), err
}

// mayAlter is false only if the entity surely has no alterant of a value in force.
func (e *entity) mayAlter(name string) bool {
	if e.hasOpenScripts() {
		return true
	}
	d := e.definition
	if !d.alters[name] || d.getStateExec != nil {
		return d.alters[name]
	}
	_, found := d.blocks[script.Alterants].For(e.defaultStateExec())
	return found
}

// sourceOf returns the scriptable that a Lua value is, or nil.
func sourceOf(value lua.LValue) script.Scriptable {
	if e := entityOf(value); e != nil {
		return e
	}
	return nil
}
