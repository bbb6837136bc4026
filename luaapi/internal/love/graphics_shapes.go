package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// cornerBytes is about what one point of a smooth line takes while it waits for the GPU.
const cornerBytes = 256

var (
	drawModes = enum[gfx.Style]{"draw mode", []string{"fill", "line"}}
	arcTypes  = enum[gfx.ArcKind]{"arc type", []string{"pie", "open", "closed"}}
)

func (h *Host) shapeFunctions() functions {
	return functions{
		"rectangle": h.graphicsRectangle, "circle": h.graphicsCircle, "ellipse": h.graphicsEllipse,
		"arc": h.graphicsArc, "polygon": h.graphicsPolygon, "line": h.graphicsLine, "points": h.graphicsPoints,
	}
}

func (h *Host) graphicsRectangle(L *lua.LState) int {
	style, area, rx := drawModes.check(L, 1), checkRect(L, 2), optFloat(L, 6, 0)
	h.gfx.Rectangle(style, area, gfx.Point{X: rx, Y: optFloat(L, 7, rx)}, optInt(L, 8, gfx.AutoSegments))
	return 0
}

func (h *Host) graphicsCircle(L *lua.LState) int {
	style, centre, radius := drawModes.check(L, 1), checkPoint(L, 2), checkFloat(L, 4)
	h.gfx.Ellipse(style, centre, gfx.Point{X: radius, Y: radius}, optInt(L, 5, gfx.AutoSegments))
	return 0
}

func (h *Host) graphicsEllipse(L *lua.LState) int {
	style, centre, rx := drawModes.check(L, 1), checkPoint(L, 2), checkFloat(L, 4)
	h.gfx.Ellipse(style, centre, gfx.Point{X: rx, Y: optFloat(L, 5, rx)}, optInt(L, 6, gfx.AutoSegments))
	return 0
}

func (h *Host) graphicsArc(L *lua.LState) int {
	style, kind, n := drawModes.check(L, 1), gfx.ArcPie, 2
	if L.Get(2).Type() == lua.LTString {
		kind, n = arcTypes.check(L, 2), 3
	}
	centre, radius, from, to := checkPoint(L, n), checkFloat(L, n+2), checkFloat(L, n+3), checkFloat(L, n+4)
	h.gfx.Arc(style, kind, centre, radius, from, to, optInt(L, n+5, gfx.AutoSegments))
	return 0
}

func (h *Host) graphicsPolygon(L *lua.LState) int {
	style, corners := drawModes.check(L, 1), h.checkPoints(L, 2)
	if len(corners) < 3 {
		L.RaiseError("Need at least three vertices to draw a polygon.")
	}
	h.gfx.Polygon(style, corners)
	return 0
}

func (h *Host) graphicsLine(L *lua.LState) int {
	points := h.checkPoints(L, 1)
	if len(points) < 2 {
		L.RaiseError("Need at least two vertices to draw a line.")
	}
	h.gfx.Line(points)
	return 0
}

func (h *Host) graphicsPoints(L *lua.LState) int {
	table, ok := L.Get(1).(*lua.LTable)
	if !ok || table.RawGetInt(1).Type() != lua.LTTable {
		for _, at := range h.checkPoints(L, 1) {
			h.gfx.Point(at, gfx.White)
		}
		return 0
	}
	h.state.Spend(table.Len())
	for i := range table.Len() {
		point, ok := table.RawGetInt(i + 1).(*lua.LTable)
		if !ok {
			L.ArgError(1, "each point must be a table of x, y and perhaps a colour")
		}
		h.gfx.Point(gfx.Point{X: item(L, 1, point, 1), Y: item(L, 1, point, 2)}, optColorAt(L, 1, point, 3).Clamped())
	}
	return 0
}

// checkPoints reads x, y pairs from argument n on, or from a table there. The next call reuses the result.
func (h *Host) checkPoints(L *lua.LState, n int) []gfx.Point {
	table, inTable := L.Get(n).(*lua.LTable)
	count := L.GetTop() - n + 1
	if inTable {
		count = table.Len()
	}
	if count%2 != 0 {
		L.RaiseError("Number of vertex components must be a multiple of two.")
	}
	h.state.Allocate(cornerBytes * count / 2)
	h.points = h.points[:0]
	for i := 0; i < count; i += 2 {
		if inTable {
			h.points = append(h.points, gfx.Point{X: item(L, n, table, i+1), Y: item(L, n, table, i+2)})
		} else {
			h.points = append(h.points, checkPoint(L, n+i))
		}
	}
	return h.points
}
