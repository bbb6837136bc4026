package love

import (
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// desktopFunctions are the part of love.window that concerns what lies around the window.
func (h *Host) desktopFunctions() functions {
	w := &h.window
	setState := func(state gfx.WindowState) lua.LGFunction {
		return func(*lua.LState) int {
			if w.open && (state != gfx.WindowMaximized || w.mode.Resizable) {
				h.desktop().SetState(state)
			}
			return 0
		}
	}
	hasState := func(state gfx.WindowState) lua.LGFunction {
		return func(L *lua.LState) int { return pushBool(L, w.open && h.desktop().State() == state) }
	}
	return functions{
		"getDisplayCount":       func(L *lua.LState) int { return pushNumbers(L, len(h.desktop().Monitors())) },
		"getDisplayName":        h.windowGetDisplayName,
		"getDisplayOrientation": constant(lua.LString("unknown")),
		"getDesktopDimensions":  func(L *lua.LState) int { m := h.optMonitor(L); return pushNumbers(L, m.Width, m.Height) },
		"getFullscreenModes":    h.windowGetFullscreenModes,
		"getPosition": func(L *lua.LState) int {
			at, monitor := h.desktop().Position()
			return pushNumbers(L, at.X, at.Y, monitor+1)
		},
		"setPosition": h.windowSetPosition,

		"minimize": setState(gfx.WindowMinimized), "isMinimized": hasState(gfx.WindowMinimized),
		"maximize": setState(gfx.WindowMaximized), "isMaximized": hasState(gfx.WindowMaximized),
		"restore": setState(gfx.WindowNormal),

		"setIcon":                h.windowSetIcon,
		"getIcon":                h.windowGetIcon,
		"requestAttention":       func(*lua.LState) int { h.desktop().RequestAttention(); return 0 },
		"isDisplaySleepEnabled":  func(L *lua.LState) int { return pushBool(L, !w.awake) },
		"setDisplaySleepEnabled": func(L *lua.LState) int { w.awake = h.desktop().KeepAwake(!L.CheckBool(1)); return 0 },
	}
}

func (h *Host) desktop() gfx.Windowing {
	if h.window.desktop == nil {
		h.window.desktop = gfx.WindowingOf(h.options.Display)
	}
	return h.window.desktop
}

// optMonitor reads a display's number, which defaults to that of the window's. One that is not there has no size.
func (h *Host) optMonitor(L *lua.LState) gfx.Monitor {
	_, current := h.desktop().Position()
	return numbered(h.desktop().Monitors(), optInt(L, 1, current+1))
}

func (h *Host) nearestMonitor(index int) int {
	return max(min(index, len(h.desktop().Monitors())-1), 0)
}

func (h *Host) windowGetDisplayName(L *lua.LState) int {
	monitors, n := h.desktop().Monitors(), checkInt(L, 1)
	if n < 1 || n > len(monitors) {
		L.RaiseError("Invalid display index: %d", n)
	}
	return pushString(L, monitors[n-1].Name)
}

// windowGetFullscreenModes lists the desktop's own size, since a monitor's mode is never changed.
func (h *Host) windowGetFullscreenModes(L *lua.LState) int {
	modes := L.NewTable()
	if m := h.optMonitor(L); m.Width > 0 {
		modes.Append(record(L, fields{"width": lua.LNumber(m.Width), "height": lua.LNumber(m.Height)}))
	}
	return push(L, modes)
}

func (h *Host) windowSetPosition(L *lua.LState) int {
	_, current := h.desktop().Position()
	h.desktop().Move(image.Pt(checkInt(L, 1), checkInt(L, 2)), h.nearestMonitor(optInt(L, 3, current+1)-1))
	return 0
}

// place moves the window to where its settings say. One that has just opened is in the middle already.
func (h *Host) place(mode windowMode, justOpened bool) {
	_, current := h.desktop().Position()
	to, index := mode.at, h.nearestMonitor(mode.monitor)
	if !mode.placed || mode.Fullscreen {
		if index == current && (justOpened || !mode.centered || mode.Fullscreen) {
			return
		}
		monitor := h.desktop().Monitors()[index]
		width, height := h.screenSize()
		to = image.Pt(max(monitor.Width-width, 0)/2, max(monitor.Height-height, 0)/2)
	}
	h.desktop().Move(to, index)
}

func (h *Host) windowSetIcon(L *lua.LState) int {
	pixels := h.copyPixels(L)
	if h.window.icon = L.Get(1); h.window.open {
		h.desktop().SetIcon(pixels)
	}
	return pushBool(L, h.window.open)
}

func (h *Host) windowGetIcon(L *lua.LState) int {
	if h.window.icon == nil {
		return push(L, lua.LNil)
	}
	return push(L, h.window.icon)
}

// useIcon loads the file that conf.lua names, if it names one.
func (h *Host) useIcon(L *lua.LState, file lua.LValue) {
	if lua.LVAsBool(file) {
		push(L, L.NewFunction(h.windowSetIcon), h.loadImageData(L, file))
		L.Call(1, 0)
	}
}
