package love

import (
	"bytes"
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

// The two waiting cursors follow the engine's own, and show as the arrow.
var cursorTypes = enum[input.Cursor]{"system cursor type", []string{
	"arrow", "ibeam", "crosshair", "hand", "sizewe", "sizens", "sizenesw", "sizenwse", "sizeall", "no",
	"wait", "waitarrow",
}}

// cursor is a Cursor: a picture, or else one of the system's shapes.
type cursor struct {
	shape   input.Cursor
	picture *image.NRGBA
	hotSpot image.Point
	handle  any
}

func (*cursor) types() []string { return []string{"Cursor"} }

func (*cursor) methods(*Host) functions {
	return functions{"getType": func(L *lua.LState) int {
		if c := checkObject[*cursor](L, 1, "Cursor"); c.picture == nil {
			return push(L, cursorTypes.name(c.shape))
		}
		return pushString(L, "image")
	}}
}

func optCursor(L *lua.LState, n int) *cursor {
	if absent(L, n) {
		return nil
	}
	return checkObject[*cursor](L, n, "Cursor")
}

func (h *Host) pushCursor(L *lua.LState, c *cursor) int {
	if c == nil {
		return push(L, lua.LNil)
	}
	return push(L, h.rewrap(&c.handle, c))
}

func (h *Host) mouseGetSystemCursor(L *lua.LState) int {
	m, shape := &h.mouse, cursorTypes.check(L, 1)
	if m.systemCursors == nil {
		m.systemCursors = map[input.Cursor]*cursor{}
	}
	if m.systemCursors[shape] == nil {
		m.systemCursors[shape] = &cursor{shape: shape}
	}
	return h.pushCursor(L, m.systemCursors[shape])
}

func (h *Host) mouseNewCursor(L *lua.LState) int {
	if isFile(L, 1) {
		L.Replace(1, h.loadImageData(L, L.Get(1)))
	}
	c := &cursor{picture: h.copyPixels(L), hotSpot: image.Pt(optInt(L, 2, 0), optInt(L, 3, 0))}
	if size := c.picture.Rect.Size(); !c.hotSpot.In(c.picture.Rect) {
		L.RaiseError("the hot spot (%d, %d) lies outside a cursor of %dx%d", c.hotSpot.X, c.hotSpot.Y, size.X, size.Y)
	}
	return h.pushCursor(L, c)
}

// loadImageData is love.image.newImageData(file), even if that module is off.
func (h *Host) loadImageData(L *lua.LState, file lua.LValue) lua.LValue {
	push(L, L.NewFunction(h.tracking(binding{"love.image", "newImageData"}, h.imageNewImageData)), file)
	L.Call(1, 1)
	defer L.Pop(1)
	return L.Get(-1)
}

// copyPixels reads the ImageData that is the first argument, for a desktop that keeps the picture.
func (h *Host) copyPixels(L *lua.LState) *image.NRGBA {
	pixels := *checkImageData(L).NRGBA()
	h.state.Allocate(len(pixels.Pix))
	pixels.Pix = bytes.Clone(pixels.Pix)
	return &pixels
}
