package rules

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/luadata"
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
	table, _ := luadata.Copy(l.state.L, parent.table).(*lua.LTable)
	table.RawSetString("id", lua.LNil)
	table.RawSetString("name", lua.LNil)
	overlay(table, d.table, 0)
	for name, t := range d.kind.fields {
		if field(d.table, name) == lua.LFalse && t.optional && t.fallback == nil && t.name != "boolean" && t.name != "any" {
			table.RawSetString(name, lua.LNil) // or an heir could never be without it
		}
	}
	d.own, d.table, d.parent = d.table, table, parent.declaration
	return true
}

// overlay merges maps, as a patch does. False takes away a table or a function, which nothing else could.
func overlay(under, over *lua.LTable, depth int) {
	for key, value := range luadata.Entries(over) {
		old := under.RawGet(key)
		switch {
		case isMap(old) && isMap(value) && depth < maxPatchNesting:
			overlay(old.(*lua.LTable), value.(*lua.LTable), depth+1)
		case value == lua.LFalse && (old.Type() == lua.LTTable || old.Type() == lua.LTFunction):
			under.RawSet(key, lua.LNil)
		default:
			under.RawSet(key, value)
		}
	}
}

// isMap is false for a table with a metatable, which a copy shares with its original.
func isMap(value lua.LValue) bool {
	table, ok := value.(*lua.LTable)
	return ok && table.Len() == 0 && table.Metatable == lua.LNil
}
