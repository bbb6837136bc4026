package rules

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// inherit lays a definition over the one that it extends, and reports whether there is one to be had.
// The heirs are those that wait for it.
func (l *loader) inherit(d *definition, heirs []*definition, build func(*definition, []*definition) bool) bool {
	name := text(d.table, "extends")
	if name == "" {
		return true
	}
	p := place{in: d.declaration}.at("extends")
	// A short id means an earlier mod's, so an add-on can extend the definition whose key it shares.
	parent, err := l.find(name, d.kind.id)
	if err != nil {
		l.failKey(p, "names an "+err.Error())
		return false
	}
	heirs = append(slices.Clip(heirs), d)
	if at := slices.Index(heirs, parent); at >= 0 {
		var circle []string
		for _, heir := range heirs[at:] {
			circle = append(circle, heir.key)
		}
		l.failKey(p, "goes round in a circle: "+strings.Join(append(circle, parent.key), " extends "))
		return false
	}
	if !build(parent, heirs) {
		return false
	}
	table := l.overlay(place{in: d.declaration}, parent.table, d.table, override)
	table.RawSetString("id", field(d.table, "id"))
	table.RawSetString("name", field(d.table, "name"))
	for name, t := range d.kind.fields {
		if field(d.table, name) == lua.LFalse && t.optional && t.fallback == nil && t.name != "boolean" && t.name != "any" {
			table.RawSetString(name, lua.LNil) // or an heir could never be without it
		}
	}
	d.own, d.table, d.parent = d.table, table, parent.declaration
	return true
}

// override lets false take away a table or a function, which nothing else could.
func override(_ place, inherited, own lua.LValue) lua.LValue {
	if own == lua.LFalse && (inherited.Type() == lua.LTTable || inherited.Type() == lua.LTFunction) {
		return lua.LNil
	}
	return own
}
