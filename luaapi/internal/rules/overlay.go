package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// maxOverlayNesting stops a table that holds itself.
const maxOverlayNesting = 16

// overlay is how both extends and patch work. It returns under with over laid on it, and changes neither, as other
// definitions may share them. Maps merge. For any other key of over, which is at p, replace gives the value.
func (l *loader) overlay(p place, under, over *lua.LTable, replace func(at place, old, value lua.LValue) lua.LValue) *lua.LTable {
	merged := dialect.NewTable(l.state.L, under.Len(), dialect.CountFields(under))
	merged.Metatable = under.Metatable
	for key, value := range luadata.Entries(under) {
		dialect.Set(merged, key, value)
	}
	for key, value := range luadata.Entries(over) {
		at, old := p.at(key.String()), under.RawGet(key)
		if below, above := asMap(old), asMap(value); below != nil && above != nil && above.Metatable == lua.LNil && len(at.path) < maxOverlayNesting {
			merged.RawSet(key, l.overlay(at, below, above, replace))
		} else {
			merged.RawSet(key, replace(at, old, value))
		}
	}
	return merged
}

// asMap is nil for all but a table with no list.
func asMap(value lua.LValue) *lua.LTable {
	if table, ok := value.(*lua.LTable); ok && table.Len() == 0 {
		return table
	}
	return nil
}
