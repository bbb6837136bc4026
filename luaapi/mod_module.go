package luaapi

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// offerMods gives state the module hotdeck.mods, which tells of the mods that present has at the time of each call.
func offerMods(state *dialect.State, present func() *Mod) {
	functions := map[string]lua.LGFunction{
		"version": func(L *lua.LState) int {
			if mod, ok := present().set.Mod(L.CheckString(1)); ok {
				L.Push(lua.LString(mod.Manifest.Version))
			} else {
				L.Push(lua.LNil)
			}
			return 1
		},
		"list": func(L *lua.LState) int {
			ids := L.NewTable()
			for _, mod := range present().set.Mods {
				if mod.Manifest.ID != "" {
					ids.Append(lua.LString(mod.Manifest.ID))
				}
			}
			L.Push(ids)
			return 1
		},
		"path": func(L *lua.LState) int {
			id, _, _ := strings.Cut(L.CheckString(1), ":")
			mod, _ := present().set.Mod(id)
			L.Push(lua.LString(mod.OwnPath(L.CheckString(2))))
			return 1
		},
	}
	state.L.PreloadModule("hotdeck.mods", func(L *lua.LState) int {
		L.Push(L.SetFuncs(L.NewTable(), functions))
		return 1
	})
}
