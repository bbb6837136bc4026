package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const (
	defaultTitle = "Untitled"
	refreshRate  = 60 // the display does not say, and games divide by it
)

var (
	defaultMode     = gfx.Mode{Width: 800, Height: 600, MinWidth: 1, MinHeight: 1, VSync: true}
	fullscreenTypes = choice{"fullscreen type", "desktop", "exclusive"}
	windowFlags     = []string{
		"fullscreen", "fullscreentype", "vsync", "msaa", "stencil", "depth", "resizable", "borderless", "centered",
		"display", "minwidth", "minheight", "highdpi", "usedpiscale", "refreshrate", "x", "y",
	}
)

type window struct {
	open  bool
	title string
	mode  gfx.Mode // as asked for; the screen texture has the real size
}

func (h *Host) windowModule() functions {
	// A unit is always one pixel of the screen texture, as in LÖVE without highdpi.
	samePixels := func(L *lua.LState) int {
		if absent(L, 2) {
			return pushNumbers(L, checkNumber(L, 1))
		}
		return pushNumbers(L, checkNumber(L, 1), checkNumber(L, 2))
	}
	return functions{
		"setMode":              func(L *lua.LState) int { return h.changeMode(L, defaultMode) },
		"updateMode":           func(L *lua.LState) int { return h.changeMode(L, h.window.mode) },
		"getMode":              h.windowGetMode,
		"setFullscreen":        h.windowSetFullscreen,
		"getFullscreen":        h.windowGetFullscreen,
		"setVSync":             h.windowSetVSync,
		"getVSync":             func(L *lua.LState) int { return push(L, vsyncNumber(h.window.mode)) },
		"setTitle":             func(L *lua.LState) int { h.setTitle(checkString(L, 1)); return 0 },
		"getTitle":             func(L *lua.LState) int { return pushString(L, h.window.title) },
		"getDesktopDimensions": h.windowGetDesktopDimensions,
		"getDPIScale":          constant(lua.LNumber(1)),
		"toPixels":             samePixels,
		"fromPixels":           samePixels,
		"isOpen":               func(L *lua.LState) int { return pushBool(L, h.window.open) },
		"isVisible":            func(L *lua.LState) int { return pushBool(L, h.window.open && !h.input.Hidden) },
		"hasFocus":             func(L *lua.LState) int { return pushBool(L, !h.input.Unfocused) },
		"hasMouseFocus":        func(L *lua.LState) int { return pushBool(L, !h.input.MouseAway) },
	}
}

// OpenWindow opens a window of the default size, unless the game has one.
func (h *Host) OpenWindow() {
	if !h.window.open {
		h.applyMode(defaultMode)
	}
}

func (h *Host) setTitle(title string) {
	h.window.title = title
	h.options.Display.SetTitle(title)
}

func (h *Host) setMode(L *lua.LState, mode gfx.Mode) {
	if h.gfx.Canvas != nil {
		L.RaiseError("love.window.setMode cannot be called while a Canvas is active in love.graphics.")
	}
	if mode.Width != 0 && mode.Height != 0 {
		must(L, gfx.CheckSize(mode.Width, mode.Height))
	}
	h.applyMode(mode)
}

func (h *Host) applyMode(mode gfx.Mode) {
	h.window.open, h.window.mode = true, mode
	h.gfx.Resize(h.options.Display.SetMode(mode))
}

func (h *Host) changeMode(L *lua.LState, base gfx.Mode) int {
	width, height, flags := checkInt(L, 1), checkInt(L, 2), L.OptTable(3, L.NewTable())
	checkKeys(L, flags, "window setting", windowFlags...)
	h.setMode(L, readMode(L, base, width, height, flags))
	return pushBool(L, true)
}

func readMode(L *lua.LState, base gfx.Mode, width, height int, flags *lua.LTable) gfx.Mode {
	minWidth := whole(numberField(L, flags, "minwidth", float64(base.MinWidth)))
	minHeight := whole(numberField(L, flags, "minheight", float64(base.MinHeight)))
	return gfx.Mode{
		Width: width, Height: height,
		MinWidth: min(max(minWidth, 1), gfx.MaxTextureSize), MinHeight: min(max(minHeight, 1), gfx.MaxTextureSize),
		Fullscreen: boolField(flags, "fullscreen", base.Fullscreen),
		Resizable:  boolField(flags, "resizable", base.Resizable),
		Borderless: boolField(flags, "borderless", base.Borderless),
		VSync:      boolField(flags, "vsync", base.VSync) && flags.RawGetString("vsync") != lua.LNumber(0),
	}
}

func vsyncNumber(mode gfx.Mode) lua.LNumber {
	if mode.VSync {
		return 1
	}
	return 0
}

func flagsOf(L *lua.LState, mode gfx.Mode) *lua.LTable {
	return record(L, fields{
		"fullscreen": lua.LBool(mode.Fullscreen), "fullscreentype": fullscreenTypes.name(false),
		"resizable": lua.LBool(mode.Resizable), "borderless": lua.LBool(mode.Borderless),
		"minwidth": lua.LNumber(mode.MinWidth), "minheight": lua.LNumber(mode.MinHeight),
		"vsync": vsyncNumber(mode), "msaa": lua.LNumber(0), "display": lua.LNumber(1),
		"centered": lua.LTrue, "highdpi": lua.LFalse, "usedpiscale": lua.LTrue,
	})
}

func (h *Host) windowGetMode(L *lua.LState) int {
	flags := flagsOf(L, h.window.mode)
	flags.RawSetString("refreshrate", lua.LNumber(refreshRate))
	width, height := h.screenSize()
	return pushNumbers(L, width, height) + push(L, flags)
}

func (h *Host) windowSetFullscreen(L *lua.LState) int {
	mode := h.window.mode
	mode.Fullscreen = L.CheckBool(1)
	fullscreenTypes.opt(L, 2)
	if h.window.open && mode != h.window.mode {
		h.setMode(L, mode)
		width, height := h.screenSize()
		h.post("resize", lua.LNumber(width), lua.LNumber(height))
	}
	return pushBool(L, h.window.open)
}

func (h *Host) windowGetFullscreen(L *lua.LState) int {
	return push(L, lua.LBool(h.window.mode.Fullscreen), fullscreenTypes.name(false))
}

func (h *Host) windowSetVSync(L *lua.LState) int {
	mode := h.window.mode
	mode.VSync = L.Get(1) == lua.LTrue || L.Get(1) != lua.LFalse && checkInt(L, 1) != 0
	if !mode.Fullscreen {
		mode.Width, mode.Height = h.screenSize() // the player may have resized it
	}
	if h.window.open {
		h.applyMode(mode)
	}
	return 0
}

func (h *Host) windowGetDesktopDimensions(L *lua.LState) int {
	width, height := h.options.Display.DesktopSize()
	return pushNumbers(L, width, height)
}

func (h *Host) screenSize() (width, height int) {
	if !h.window.open {
		return 0, 0
	}
	return h.gfx.Screen().Size()
}
