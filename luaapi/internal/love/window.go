package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const defaultTitle = "Untitled"

type window struct {
	open    bool
	title   string
	mode    windowMode // as asked for; extent has the real size
	extent  gfx.Extent
	icon    lua.LValue // nil until one is set
	awake   bool       // whether the monitors are kept from sleeping
	desktop gfx.Windowing
}

func (h *Host) windowModule() functions {
	w := &h.window
	return merged(h.desktopFunctions(), h.densityFunctions(), functions{
		"setMode":       func(L *lua.LState) int { return h.changeMode(L, defaultMode) },
		"updateMode":    h.windowUpdateMode,
		"getMode":       h.windowGetMode,
		"setFullscreen": h.windowSetFullscreen,
		"getFullscreen": func(L *lua.LState) int { return push(L, lua.LBool(w.mode.Fullscreen), w.mode.fullscreenType()) },
		"setVSync":      h.windowSetVSync,
		"getVSync":      func(L *lua.LState) int { return push(L, w.mode.vsync()) },
		"setTitle":      func(L *lua.LState) int { h.setTitle(checkString(L, 1)); return 0 },
		"getTitle":      func(L *lua.LState) int { return pushString(L, w.title) },

		"getSafeArea": func(L *lua.LState) int { width, height := h.screenSize(); return pushNumbers(L, 0, 0, width, height) },

		"close":          h.windowClose,
		"isOpen":         func(L *lua.LState) int { return pushBool(L, w.open) },
		"isVisible":      func(L *lua.LState) int { return pushBool(L, w.open && !h.input.Hidden) },
		"hasFocus":       func(L *lua.LState) int { return pushBool(L, w.open && !h.input.Unfocused) },
		"hasMouseFocus":  func(L *lua.LState) int { return pushBool(L, w.open && !h.input.MouseAway) },
		"showMessageBox": h.windowShowMessageBox,
	})
}

// OpenWindow opens a window of the default size, unless the game has one.
func (h *Host) OpenWindow() {
	if !h.window.open {
		h.applyMode(defaultMode)
	}
}

func (h *Host) windowClose(L *lua.LState) int {
	h.refuseWithCanvas(L, "close")
	if h.window.open {
		h.window.open = false
		h.desktop().SetState(gfx.WindowClosed)
	}
	return 0
}

func (h *Host) setTitle(title string) {
	h.window.title = title
	h.options.Display.SetTitle(title)
}

func (h *Host) screenSize() (width, height int) {
	if !h.window.open {
		return 0, 0
	}
	return h.gfx.Screen().Size()
}
