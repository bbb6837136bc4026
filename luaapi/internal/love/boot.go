package love

import (
	_ "embed" // for boot.lua
	"errors"
	"io/fs"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
)

//go:embed boot.lua
var bootSource []byte

// modules lists LÖVE's modules, but for filesystem, which opens first.
var modules = []struct {
	name string
	bind func(*Host) functions
}{
	{"audio", (*Host).audioModule}, {"data", (*Host).dataModule}, {"event", (*Host).eventModule}, {"font", (*Host).fontModule},
	{"graphics", (*Host).graphicsModule}, {"image", (*Host).imageModule}, {"joystick", (*Host).joystickModule},
	{"keyboard", (*Host).keyboardModule}, {"math", (*Host).mathModule}, {"mouse", (*Host).mouseModule},
	{"physics", nil}, {"sound", (*Host).soundModule}, {"system", (*Host).systemModule}, {"thread", (*Host).threadModule},
	{"timer", (*Host).timerModule}, {"touch", (*Host).touchModule}, {"video", nil}, {"window", (*Host).windowModule},
}

func moduleNames() (names []string) {
	for _, module := range modules {
		names = append(names, module.name)
	}
	return names
}

func (h *Host) openModules(wanted func(name string) bool) {
	for _, module := range modules {
		if !wanted(module.name) {
			continue
		}
		members := absentFunctions(module.name)
		if module.bind != nil {
			members = merged(module.bind(h), members)
		}
		h.addModule(module.name, members)
	}
}

// Boot runs conf.lua, opens the modules and the window that it asks for, and runs main.lua.
func (h *Host) Boot() error {
	h.setArguments()
	boot, err := h.state.Load("hotdeck/boot.lua", bootSource)
	if err != nil {
		return err
	}
	if _, err := h.state.Call1(boot); err != nil {
		return err
	}
	if h.options.FixedCalendar {
		h.fixCalendar()
	}
	h.replayLibrary()
	if err := h.seedGenerator(h.state.L.GetGlobal("math"), "randomseed"); err != nil {
		return err
	}
	conf := h.defaultConf()
	if err := h.readConf(conf); err != nil {
		return err
	}
	if _, err := h.state.Call1(h.state.L.NewFunction(h.applyConf), conf); err != nil {
		return report.Problem{File: "conf.lua", Message: report.ProblemsOf(err)[0].Message}
	}
	_, err = h.state.Require("main")
	return err
}

// Run calls love.run. It returns a function that runs one frame, or if the game ran its own loop
// to the end, whatever that returned.
func (h *Host) Run() (lua.LValue, error) {
	run := h.love.RawGetString("run")
	if run.Type() != lua.LTFunction {
		return nil, report.Problem{File: "main.lua", Message: "love.run must be a function, not " + run.Type().String()}
	}
	return h.state.Call1(run)
}

func (h *Host) setArguments() {
	arg := list(h.state.L, append([]string{h.options.Name}, h.options.Args...))
	arg.RawSet(lua.LNumber(-2), lua.LString("runner"))
	arg.RawSet(lua.LNumber(-1), lua.LString("embedded boot.lua"))
	h.state.L.SetGlobal("arg", arg)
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
	configure := h.love.RawGetString("conf")
	if configure == lua.LNil {
		return nil
	}
	_, err := h.state.Call1(configure, conf)
	return err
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
