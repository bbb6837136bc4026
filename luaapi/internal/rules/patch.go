package rules

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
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
	d.table = l.overlay(p, d.table, patch.table, func(at place, old, value lua.LValue) lua.LValue {
		if len(at.path) == 1 && (at.path[0] == "id" || at.path[0] == "kind") { // they only say which definition
			return old
		}
		l.warnIfPatched(d, at)
		return value
	})
	d.patches = append(d.patches, patch)
}

func (l *loader) warnIfPatched(d *definition, p place) {
	for _, earlier := range d.patches {
		if valueAt(earlier.table, p.path) != lua.LNil {
			l.Warnings = append(l.Warnings, l.locate(p, fmt.Sprintf("%s of %s is also patched at %s:%d; this later patch wins",
				p, d.title, earlier.file, earlier.line)))
		}
	}
}
