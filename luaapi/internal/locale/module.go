package locale

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi/internal/dialect"
)

// Offer gives a view's hotdeck.locale its languages, which are read when that is first required.
func Offer(state *dialect.State, sources func() Sources) {
	languages := func(L *lua.LState) int {
		s := sources()
		read, err := Read(s)
		if err != nil {
			dialect.Raise(L, err)
		}
		byCode := L.NewTable()
		for _, language := range read {
			byCode.RawSetString(language.Code, language.table(L, s.Mods))
		}
		L.Push(byCode)
		return 1
	}
	state.Loaded().RawSetString("hotdeck.locale.host", state.L.SetFuncs(state.L.NewTable(), map[string]lua.LGFunction{"languages": languages}))
}

// table returns a hotdeck.locale.Language. A definition is there by its full id, and by its short one.
func (l *Language) table(L *lua.LState, mods modfs.Set) *lua.LTable {
	within := func(table *lua.LTable, key string) *lua.LTable {
		inner, ok := table.RawGetString(key).(*lua.LTable)
		if !ok {
			inner = L.CreateTable(0, 2)
			table.RawSetString(key, inner)
		}
		return inner
	}
	top := L.NewTable()
	top.RawSetString(nameKey, lua.LString(cmp.Or(l.name(), l.Code)))
	within(top, stringsSection)
	within(top, wordsSection)
	definitions, names := within(top, definitionsSection), within(top, "names")
	for _, f := range l.files {
		for _, e := range f.entries {
			translation := lua.LString(e.translation)
			if e.Section != definitionsSection {
				within(top, e.Section).RawSetString(e.ID, translation)
				continue
			}
			ids := []string{shortID(e.ID)}
			for _, key := range e.meanings(mods.Mods[:f.mod+1]) {
				ids = append(ids, key.ID)
			}
			for _, id := range ids {
				within(within(definitions, e.Kind), id).RawSetString(e.Field, translation)
				if e.Field == nameKey {
					names.RawSetString(id, translation)
				}
			}
		}
	}
	return top
}
