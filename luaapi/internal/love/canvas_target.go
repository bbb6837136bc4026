package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const oneCanvas = "drawing to several canvases at once is not available (see multicanvas in love.graphics.getSystemLimits)"

// graphicsSetCanvas implements setCanvas(), setCanvas(canvas, mipmap) and setCanvas(setup).
func (h *Host) graphicsSetCanvas(L *lua.LState) int {
	var target gfx.Target
	if setup, ok := L.Get(1).(*lua.LTable); ok {
		target = targetIn(L, setup)
	} else if !absent(L, 1) {
		if L.Get(2).Type() == lua.LTUserData {
			L.RaiseError(oneCanvas)
		}
		target.Canvas = checkCanvas(L)
		target.CanvasLevel = optLevel(L, 2, target.Canvas)
	}
	h.setTarget(L, target)
	return 0
}

// targetIn reads { canvas, stencil = true } or { canvas, depthstencil = canvas }.
func targetIn(L *lua.LState, setup *lua.LTable) (target gfx.Target) {
	if setup.Len() > 1 {
		L.RaiseError(oneCanvas)
	}
	if buffer := setup.RawGetString("depthstencil"); buffer != lua.LNil {
		target.StencilCanvas, _ = canvasAndLevel(L, buffer)
	} else if boolField(setup, "depth", false) {
		L.RaiseError("depth = true is not available: " + noDepth)
	}
	if setup.Len() == 1 {
		target.Canvas, target.CanvasLevel = canvasAndLevel(L, setup.RawGetInt(1))
		target.BorrowsStencil = target.StencilCanvas == nil && boolField(setup, "stencil", false)
	}
	return target
}

// canvasAndLevel reads a canvas, or { canvas, mipmap = number }.
func canvasAndLevel(L *lua.LState, value lua.LValue) (*gfx.Texture, int) {
	mipmap := 1
	if table, ok := value.(*lua.LTable); ok {
		value, mipmap = table.RawGetInt(1), whole(numberField(L, table, "mipmap", 1))
	}
	c, ok := toObject[canvas](L, value)
	if !ok {
		L.ArgError(1, "Canvas expected in the table, got "+value.Type().String())
	}
	return c.Texture, checkedLevel(L, mipmap, c.Texture)
}

func (h *Host) setTarget(L *lua.LState, target gfx.Target) {
	switch color, stencil := target.Canvas, target.StencilCanvas; {
	case color != nil && color.Kind == gfx.StencilKind:
		L.RaiseError("Depth/stencil format Canvases must be used with the 'depthstencil' field of the table passed into setCanvas.")
	case stencil == nil:
	case stencil.Kind != gfx.StencilKind:
		L.RaiseError("Only depth/stencil format Canvases can be used with the 'depthstencil' field of the table passed into setCanvas.")
	case color == nil:
		L.RaiseError("drawing to a depthstencil Canvas alone is not available; put a colour Canvas first in the table")
	case stencil.Bounds(0) != color.Bounds(target.CanvasLevel):
		L.RaiseError("All canvases must have the same pixel dimensions.")
	}
	h.gfx.SetTarget(target)
}

// graphicsGetCanvas gives the canvas, or a table for setCanvas where the canvas alone would lose something.
func (h *Host) graphicsGetCanvas(L *lua.LState) int {
	target := h.gfx.Target
	if target.Canvas == nil {
		return push(L, lua.LNil)
	}
	if target.CanvasLevel == 0 && target.StencilCanvas == nil {
		return push(L, h.wrapCanvas(target.Canvas))
	}
	describe := func(t *gfx.Texture, level int) lua.LValue {
		entry := record(L, fields{"mipmap": lua.LNumber(level + 1)})
		entry.Append(h.wrapCanvas(t))
		return entry
	}
	setup := L.NewTable()
	setup.Append(describe(target.Canvas, target.CanvasLevel))
	if target.StencilCanvas != nil {
		setup.RawSetString("depthstencil", describe(target.StencilCanvas, 0))
	}
	return push(L, setup)
}

func (h *Host) canvasRenderTo(L *lua.LState) int {
	target, before := gfx.Target{Canvas: checkCanvas(L)}, h.gfx.Target
	L.CheckFunction(2)
	h.setTarget(L, target)
	defer h.gfx.SetTarget(before)
	L.Call(L.GetTop()-2, 0)
	return 0
}
