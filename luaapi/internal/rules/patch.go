package rules

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/luadata"
)

// applyPatch lays a patch over the definition that it names: maps merge, and all else replaces.
func (l *loader) applyPatch(patch *declaration) {
	p := place{in: patch}
	if !l.checkType(p.at("id"), field(patch.table, "id"), fieldType{name: "string"}) {
		return
	}
	d, err := l.find(text(patch.table, "id"), text(patch.table, "kind"))
	if err != nil {
		l.failKey(p.at("id"), "names an "+err.Error())
		return
	}
	configured := names(subtable(d.table, "config"))
	for _, name := range names(subtable(patch.table, "config")) {
		if nearest := report.Nearest(name, configured); nearest != "" && field(subtable(d.table, "config"), name) == lua.LNil {
			l.fail(p.at("config").at(name), "has unknown key %q in config (did you mean %q?)", name, nearest)
		}
	}
	// The copy keeps the patch out of tables that the definition shares with others.
	d.table, _ = luadata.Copy(l.state.L, d.table).(*lua.LTable)
	for _, name := range names(patch.table) {
		if name != "id" && name != "kind" {
			l.merge(p.at(name), d, d.table, field(patch.table, name))
		}
	}
	d.patches = append(d.patches, patch)
}

// maxPatchNesting stops a patch that holds itself.
const maxPatchNesting = 16

// merge sets the last key of p in table.
func (l *loader) merge(p place, d *definition, table *lua.LTable, value lua.LValue) {
	name := p.path[len(p.path)-1].(string)
	over, isTable := value.(*lua.LTable)
	if under := subtable(table, name); isTable && under != nil && over.Len() == 0 && under.Len() == 0 && len(p.path) < maxPatchNesting {
		for _, inner := range names(over) {
			l.merge(p.at(inner), d, under, field(over, inner))
		}
		return
	}
	for _, earlier := range d.patches {
		if valueAt(earlier.table, p.path) != lua.LNil {
			l.Warnings = append(l.Warnings, l.locate(p, fmt.Sprintf("%s of %s is also patched at %s:%d; this later patch wins",
				p, d.title, earlier.file, earlier.line)))
		}
	}
	table.RawSetString(name, value)
}

func valueAt(table *lua.LTable, path []any) (value lua.LValue) {
	value = table
	for _, key := range path {
		within, isTable := value.(*lua.LTable)
		if !isTable {
			return lua.LNil
		}
		if position, isPosition := key.(int); isPosition {
			value = within.RawGetInt(position)
		} else {
			value = field(within, key.(string))
		}
	}
	return value
}
