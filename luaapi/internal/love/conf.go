package love

import (
	"errors"
	"io/fs"
	"strconv"
	"strings"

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

func (h *Host) defaultConf() *lua.LTable {
	L := h.state.L
	switches := L.NewTable()
	for _, module := range modules {
		switches.RawSetString(module.name, lua.LTrue)
	}
	window := flagsOf(L, defaultMode)
	window.RawSetString("width", lua.LNumber(defaultMode.Width))
	window.RawSetString("height", lua.LNumber(defaultMode.Height))
	return record(L, fields{
		"title": lua.LString(defaultTitle), "version": lua.LString(Version), "identity": lua.LFalse,
		"appendidentity": lua.LFalse, "console": lua.LFalse, "externalstorage": lua.LFalse,
		"accelerometerjoystick": lua.LTrue, "gammacorrect": lua.LFalse,
		"audio":  record(L, fields{"mixwithsystem": lua.LTrue, "mic": lua.LFalse}),
		"window": window, "modules": switches,
	})
}

func (h *Host) readConf(conf *lua.LTable) error {
	if _, err := fs.Stat(h.files, "conf.lua"); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if _, err := h.state.Require("conf"); err != nil {
		return err
	}
	return h.announce("conf", conf)
}

// applyConf is called as a Lua function, so that it can raise as the bindings that it shares do.
func (h *Host) applyConf(L *lua.LState) int {
	conf := L.CheckTable(1)
	switches, ok := conf.RawGetString("modules").(*lua.LTable)
	if !ok {
		L.RaiseError("t.modules must be a table")
	}
	h.fixConf(conf, switches)
	h.openModules(func(name string) bool { return lua.LVAsBool(switches.RawGetString(name)) })
	must(L, h.seedGenerator(h.love.RawGetString("math"), "setRandomSeed"))
	if madeFor := stringField(L, conf, "version", Version); !strings.HasPrefix(madeFor, strconv.Itoa(versionMajor)+".") {
		h.warn("conf.lua says that the game was made for LÖVE " + madeFor + ", and Hotdeck follows LÖVE " + Version)
	}
	if identity := conf.RawGetString("identity"); lua.LVCanConvToString(identity) {
		h.useIdentity(identity.String())
	}
	h.setTitle(stringField(L, conf, "title", defaultTitle))
	if window, ok := conf.RawGetString("window").(*lua.LTable); ok && lua.LVAsBool(switches.RawGetString("window")) {
		h.setTitle(stringField(L, window, "title", h.window.title))
		width, height := numberField(L, window, "width", 0), numberField(L, window, "height", 0)
		h.setMode(L, readMode(L, defaultMode, whole(width), whole(height), window))
		h.useIcon(L, window.RawGetString("icon"))
	}
	return 0
}
