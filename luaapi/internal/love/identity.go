package love

import (
	"io/fs"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/luaapi/internal/dialect"
)

// Conf is what a game's conf.lua says of who it is.
type Conf struct{ Identity, Title, Icon string }

// ReadConf runs a game's conf.lua in a spare state.
func ReadConf(state *dialect.State, name string, files fs.FS, fused bool) Conf {
	h := New(state, Options{Name: name, Files: files, Fused: fused, Display: gfx.Null{}})
	defer h.Close()
	h.setArguments()
	conf := h.defaultConf()
	untitled := windowSetting(conf, "title")
	_ = h.readConf(conf) // the game meets any error itself
	read := Conf{Identity: h.layout().identity, Icon: windowSetting(conf, "icon")}
	if identity := conf.RawGetString("identity"); lua.LVCanConvToString(identity) {
		read.Identity = identity.String()
	}
	if title := windowSetting(conf, "title"); title != untitled {
		read.Title = title
	}
	return read
}

// windowSetting also looks at the top of conf, where older games have their title.
func windowSetting(conf *lua.LTable, key string) string {
	if window, ok := conf.RawGetString("window").(*lua.LTable); ok && window.RawGetString(key) != lua.LNil {
		conf = window
	}
	return lua.LVAsString(conf.RawGetString(key))
}
