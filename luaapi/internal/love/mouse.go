package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

var cursorTypes = enum[systemCursor]{"system cursor type", []string{
	"arrow", "ibeam", "crosshair", "hand", "sizewe", "sizens", "sizenesw", "sizenwse", "sizeall", "no",
	"wait", "waitarrow",
}}

type mouse struct {
	hidden  bool
	cursor  systemCursor
	chosen  bool // whether setCursor has been given one
	handles [input.No + 3]any
}

// systemCursor is an input.Cursor, or one of the two waiting cursors, which show as the arrow.
type systemCursor uint8

func (systemCursor) types() []string { return []string{"Cursor"} }

func (systemCursor) methods(*Host) functions {
	return functions{"getType": func(L *lua.LState) int {
		return push(L, cursorTypes.name(checkObject[systemCursor](L, 1, "Cursor")))
	}}
}

func (h *Host) mouseModule() functions {
	return functions{
		"getPosition":       func(L *lua.LState) int { return pushNumbers(L, h.input.X, h.input.Y) },
		"getX":              func(L *lua.LState) int { return pushNumbers(L, h.input.X) },
		"getY":              func(L *lua.LState) int { return pushNumbers(L, h.input.Y) },
		"isDown":            h.mouseIsDown,
		"isVisible":         func(L *lua.LState) int { return pushBool(L, !h.mouse.hidden) },
		"setVisible":        h.mouseSetVisible,
		"isCursorSupported": constant(lua.LTrue),
		"getSystemCursor":   func(L *lua.LState) int { return h.pushCursor(L, cursorTypes.check(L, 1)) },
		"getCursor":         h.mouseGetCursor,
		"setCursor":         h.mouseSetCursor,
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

func (h *Host) pushCursor(L *lua.LState, cursor systemCursor) int {
	return push(L, h.rewrap(&h.mouse.handles[cursor], cursor))
}

func (h *Host) mouseGetCursor(L *lua.LState) int {
	if !h.mouse.chosen {
		return push(L, lua.LNil)
	}
	return h.pushCursor(L, h.mouse.cursor)
}

func (h *Host) mouseSetCursor(L *lua.LState) int {
	var cursor systemCursor
	if !absent(L, 1) {
		cursor = checkObject[systemCursor](L, 1, "Cursor")
	}
	h.mouse.chosen = !absent(L, 1)
	h.showCursor(cursor, h.mouse.hidden)
	return 0
}

func (h *Host) mouseSetVisible(L *lua.LState) int {
	h.showCursor(h.mouse.cursor, !L.CheckBool(1))
	return 0
}

// showCursor tells the device only of changes, since games set the cursor every frame.
func (h *Host) showCursor(cursor systemCursor, hidden bool) {
	if cursor == h.mouse.cursor && hidden == h.mouse.hidden {
		return
	}
	h.mouse.cursor, h.mouse.hidden = cursor, hidden
	shape := input.Cursor(cursor)
	if shape > input.No {
		shape = input.Arrow
	}
	h.options.Input.SetCursor(shape, !hidden)
}
