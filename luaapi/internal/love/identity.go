package love

import (
	"io/fs"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/dialect"
)

// Identity runs a game's conf.lua in a spare state, and returns the name of its save folder.
func Identity(state *dialect.State, name string, files fs.FS) string {
	h := New(state, Options{Name: name, Files: files, Display: gfx.Null{}})
	defer h.Close()
	h.setArguments()
	conf := h.defaultConf()
	_ = h.readConf(conf) // the game meets any error itself
	if identity := conf.RawGetString("identity"); lua.LVCanConvToString(identity) {
		return identity.String()
	}
	return h.layout().identity
}
