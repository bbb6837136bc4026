package love

import (
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

// pointer is how the game wants the mouse. The zero value is a free arrow.
type pointer struct {
	cursor                    *cursor // nil for the default
	hidden, grabbed, relative bool
}

type mouse struct {
	pointer
	systemCursors map[input.Cursor]*cursor
}

func (h *Host) mouseModule() functions {
	m, at := &h.mouse, &h.input
	return functions{
		"getPosition": func(L *lua.LState) int { return pushNumbers(L, at.X, at.Y) },
		"getX":        func(L *lua.LState) int { return pushNumbers(L, at.X) },
		"getY":        func(L *lua.LState) int { return pushNumbers(L, at.Y) },
		"setPosition": func(L *lua.LState) int { h.movePointer(checkInt(L, 1), checkInt(L, 2)); return 0 },
		"setX":        func(L *lua.LState) int { h.movePointer(checkInt(L, 1), whole(at.Y)); return 0 },
		"setY":        func(L *lua.LState) int { h.movePointer(whole(at.X), checkInt(L, 1)); return 0 },
		"isDown":      h.mouseIsDown,

		"isVisible":       func(L *lua.LState) int { return pushBool(L, !m.hidden) },
		"setVisible":      h.changingPointer(func(L *lua.LState) int { m.hidden = !L.CheckBool(1); return 0 }),
		"isGrabbed":       func(L *lua.LState) int { return pushBool(L, m.grabbed) },
		"setGrabbed":      h.changingPointer(func(L *lua.LState) int { m.grabbed = L.CheckBool(1); return 0 }),
		"getRelativeMode": func(L *lua.LState) int { return pushBool(L, m.relative) },
		"setRelativeMode": h.changingPointer(func(L *lua.LState) int { m.relative = L.CheckBool(1); return pushBool(L, true) }),

		"isCursorSupported": constant(lua.LTrue),
		"newCursor":         h.mouseNewCursor,
		"getSystemCursor":   h.mouseGetSystemCursor,
		"getCursor":         func(L *lua.LState) int { return h.pushCursor(L, m.cursor) },
		"setCursor":         h.changingPointer(func(L *lua.LState) int { m.cursor = optCursor(L, 1); return 0 }),
	}
}

func (h *Host) mouseIsDown(L *lua.LState) int {
	spread(L, 1)
	down := false
	for n := 1; n <= L.GetTop(); n++ {
		down = h.input.ButtonDown(checkInt(L, n)) || down
	}
	return pushBool(L, down)
}

// movePointer stays within the window, since the rest of the desktop is not the game's.
func (h *Host) movePointer(x, y int) {
	width, height := h.screenSize()
	to := image.Pt(max(min(x, width-1), 0), max(min(y, height-1), 0))
	h.input.X, h.input.Y = float64(to.X), float64(to.Y)
	if h.options.Desktop != nil {
		h.options.Desktop.MovePointer(to)
	}
}

// changingPointer tells the device only of real changes, since games set the cursor every frame.
func (h *Host) changingPointer(set lua.LGFunction) lua.LGFunction {
	return func(L *lua.LState) int {
		before := h.mouse.pointer
		results := set(L)
		if h.mouse.pointer != before {
			h.showPointer(h.mouse.pointer)
		}
		return results
	}
}

func (h *Host) showPointer(p pointer) {
	shape := input.Arrow
	if p.cursor != nil && p.cursor.shape <= input.No {
		shape = p.cursor.shape
	}
	h.options.Input.SetCursor(shape, !p.hidden)
	if desktop := h.options.Desktop; desktop != nil {
		if p.cursor != nil && p.cursor.picture != nil {
			desktop.SetCursorPicture(p.cursor.picture, p.cursor.hotSpot)
		}
		desktop.HoldPointer(p.grabbed, p.relative)
	}
}

// FreePointer gives the player a plain arrow that goes anywhere, until restore is called.
func (h *Host) FreePointer() (restore func()) {
	h.showPointer(pointer{})
	return func() { h.showPointer(h.mouse.pointer) }
}
