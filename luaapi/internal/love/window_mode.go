package love

import (
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const refreshRate = 60 // the display does not say, and games divide by it

var (
	defaultMode = windowMode{
		Mode:     gfx.Mode{Width: 800, Height: 600, MinWidth: 1, MinHeight: 1, VSync: true},
		centered: true,
	}
	fullscreenTypes = choice{"fullscreen type", "desktop", "exclusive"}
	windowFlags     = []string{
		"fullscreen", "fullscreentype", "vsync", "msaa", "stencil", "depth", "resizable", "borderless", "centered",
		"display", "minwidth", "minheight", "highdpi", "usedpiscale", "refreshrate", "x", "y",
	}
)

// windowMode is the size and flags that a game asked for.
type windowMode struct {
	gfx.Mode
	exclusive bool

	monitor          int
	centered, placed bool
	at               image.Point // if placed
}

// fullscreenType tells the truth once it matters: a full screen is always the desktop's.
func (m windowMode) fullscreenType() lua.LValue {
	return fullscreenTypes.name(m.exclusive && !m.Fullscreen)
}

func (m windowMode) vsync() lua.LNumber {
	if m.VSync {
		return 1
	}
	return 0
}

func readMode(L *lua.LState, base windowMode, width, height int, flags *lua.LTable) windowMode {
	number := func(name string, otherwise int) int { return whole(numberField(L, flags, name, float64(otherwise))) }
	side := func(name string, otherwise int) int { return min(max(number(name, otherwise), 1), gfx.MaxTextureSize) }
	return windowMode{
		Mode: gfx.Mode{
			Width: width, Height: height,
			MinWidth: side("minwidth", base.MinWidth), MinHeight: side("minheight", base.MinHeight),
			Fullscreen: boolField(flags, "fullscreen", base.Fullscreen),
			Resizable:  boolField(flags, "resizable", base.Resizable),
			Borderless: boolField(flags, "borderless", base.Borderless),
			VSync:      boolField(flags, "vsync", base.VSync) && flags.RawGetString("vsync") != lua.LNumber(0),
			HighDPI:    boolField(flags, "highdpi", base.HighDPI),
			InPixels:   !boolField(flags, "usedpiscale", !base.InPixels),
		},
		exclusive: fullscreenTypes.parse(L, stringField(L, flags, "fullscreentype", fullscreenTypes.name(base.exclusive).String())),
		monitor:   number("display", base.monitor+1) - 1,
		centered:  boolField(flags, "centered", base.centered),
		placed:    flags.RawGetString("x") != lua.LNil || flags.RawGetString("y") != lua.LNil,
		at:        image.Pt(number("x", 0), number("y", 0)),
	}
}

func flagsOf(L *lua.LState, mode windowMode) *lua.LTable {
	return record(L, fields{
		"fullscreen": lua.LBool(mode.Fullscreen), "fullscreentype": mode.fullscreenType(),
		"resizable": lua.LBool(mode.Resizable), "borderless": lua.LBool(mode.Borderless),
		"minwidth": lua.LNumber(mode.MinWidth), "minheight": lua.LNumber(mode.MinHeight),
		"vsync": mode.vsync(), "msaa": lua.LNumber(0), "display": lua.LNumber(mode.monitor + 1),
		"centered": lua.LBool(mode.centered), "highdpi": lua.LBool(mode.HighDPI), "usedpiscale": lua.LBool(!mode.InPixels),
	})
}

// currentMode allows for the player's having moved or resized the window.
func (h *Host) currentMode() windowMode {
	mode := h.window.mode
	if !h.window.open {
		return mode
	}
	mode.at, mode.monitor = h.desktop().Position()
	if !mode.Fullscreen {
		mode.Width, mode.Height = h.windowSize()
	}
	return mode
}

func (h *Host) refuseWithCanvas(L *lua.LState, function string) {
	if h.gfx.Canvas != nil {
		L.RaiseError("love.window.%s cannot be called while a Canvas is active in love.graphics.", function)
	}
}

func (h *Host) setMode(L *lua.LState, mode windowMode) {
	h.refuseWithCanvas(L, "setMode")
	if mode.Width != 0 && mode.Height != 0 {
		must(L, gfx.CheckSize(mode.Width, mode.Height))
	}
	wasOpen := h.window.open
	h.applyMode(mode)
	h.place(mode, !wasOpen)
}

func (h *Host) applyMode(mode windowMode) {
	w, opening := &h.window, !h.window.open
	w.open, w.mode = true, mode
	h.fit(h.options.Display.SetMode(mode.Mode))
	h.noteWindowSize()
	if opening {
		w.awake = h.desktop().KeepAwake(true) // a screen saver does not count a gamepad as use
		h.showPointer(h.mouse.pointer)        // a game before this one may have left it otherwise
	}
}

func (h *Host) changeMode(L *lua.LState, base windowMode) int {
	width, height, flags := checkInt(L, 1), checkInt(L, 2), L.OptTable(3, L.NewTable())
	checkKeys(L, flags, "window setting", windowFlags...)
	h.setMode(L, readMode(L, base, width, height, flags))
	return pushBool(L, true)
}

// windowUpdateMode implements updateMode(width, height, flags) and updateMode(flags).
func (h *Host) windowUpdateMode(L *lua.LState) int {
	mode := h.currentMode()
	if flags, alone := L.Get(1).(*lua.LTable); alone {
		L.SetTop(0)
		push(L, lua.LNumber(mode.Width), lua.LNumber(mode.Height), flags)
	}
	return h.changeMode(L, mode)
}

// windowGetMode fills in a table of the game's, if it is given one.
func (h *Host) windowGetMode(L *lua.LState) int {
	mode := h.currentMode()
	flags, given := L.Get(1).(*lua.LTable)
	if !given {
		flags = L.NewTable()
	}
	for _, part := range []*lua.LTable{flagsOf(L, mode), record(L, fields{
		"refreshrate": lua.LNumber(refreshRate), "stencil": lua.LTrue, "depth": lua.LNumber(0),
		"x": lua.LNumber(mode.at.X), "y": lua.LNumber(mode.at.Y),
	})} {
		for name, value := part.Next(lua.LNil); name != lua.LNil; name, value = part.Next(name) {
			flags.RawSet(name, value)
		}
	}
	width, height := h.windowSize()
	return pushNumbers(L, width, height) + push(L, flags)
}

func (h *Host) windowSetFullscreen(L *lua.LState) int {
	mode := h.currentMode()
	mode.Fullscreen = L.CheckBool(1)
	if !absent(L, 2) {
		mode.exclusive = fullscreenTypes.check(L, 2)
	}
	if h.window.open && mode.Fullscreen != h.window.mode.Fullscreen {
		h.refuseWithCanvas(L, "setFullscreen")
		h.applyMode(mode)
		width, height := h.screenSize()
		h.post("resize", lua.LNumber(width), lua.LNumber(height))
	}
	return pushBool(L, h.window.open)
}

func (h *Host) windowSetVSync(L *lua.LState) int {
	mode := h.currentMode()
	mode.VSync = L.Get(1) == lua.LTrue || L.Get(1) != lua.LFalse && checkInt(L, 1) != 0
	if h.window.open {
		h.applyMode(mode)
	}
	return 0
}
