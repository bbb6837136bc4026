package love

import (
	_ "embed" // for boot.lua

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
