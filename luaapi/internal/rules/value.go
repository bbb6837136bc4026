package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/script"
)

// fold works out a value from a base or, if that is nil, from its default. Most values have no
// alterant most of the time, so the event is made only if something will read it.
func (r *referee) fold(name string, base lua.LValue, makeEvent func() *lua.LTable) (lua.LValue, error) {
	v, err := lookUp(r.values, "value", name)
	if err != nil {
		return nil, err
	}
	if cheated := r.match.Bases.Get(name); cheated != nil {
		base = r.writer.Write(cheated)
	} else if base == lua.LNil {
		base = v.fallback
	}
	if base.Type() == lua.LTFunction {
		if base, err = r.call(base, r.self); err != nil {
			return nil, err
		}
	}
	altered := script.Altered{Name: name}
	if !r.Alters(altered) {
		return base, nil
	}
	event := makeEvent()
	folded, err := r.engine.Fold(altered, fromLua(base), sourceOf(event.RawGetString("source")), func() script.Event { return (*luaEvent)(event) })
	return r.toLua(folded), err
}

// sourceOf returns the scriptable that a Lua value is, or nil.
func sourceOf(value lua.LValue) script.Member {
	if e := entityOf(value); e != nil {
		return e
	}
	return nil
}
