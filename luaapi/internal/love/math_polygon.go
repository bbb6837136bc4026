package love

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// checkVertices reads all the arguments, or the one table, as x, y, x, y.
func (h *Host) checkVertices(L *lua.LState) []gfx.Point {
	count, at := L.GetTop(), func(i int) float32 { return checkFloat(L, i) }
	if table, ok := L.Get(1).(*lua.LTable); ok {
		count, at = table.Len(), func(i int) float32 { return item(L, 1, table, i) }
	}
	h.state.Allocate(4 * count)
	points := make([]gfx.Point, (count+1)/2)
	for i := range points {
		points[i] = gfx.Point{X: at(2*i + 1), Y: at(2*i + 2)}
	}
	return points
}

func coordinates(L *lua.LState, points ...gfx.Point) *lua.LTable {
	table := L.CreateTable(2*len(points), 0)
	for _, p := range points {
		table.Append(lua.LNumber(p.X))
		table.Append(lua.LNumber(p.Y))
	}
	return table
}

// turn has the sign of the bend at b, and is zero on a straight line.
func turn(a, b, c gfx.Point) float32 {
	return float32((b.X-a.X)*(c.Y-a.Y)) - float32((b.Y-a.Y)*(c.X-a.X)) // the conversions forbid fused rounding
}

func cornerAt(polygon []gfx.Point, i int) (a, b, c gfx.Point) {
	n := len(polygon)
	return polygon[(i+n-1)%n], polygon[i], polygon[(i+1)%n]
}

func (h *Host) mathIsConvex(L *lua.LState) int {
	polygon := h.checkVertices(L)
	var left, right bool
	for i := range polygon {
		bend := turn(cornerAt(polygon, i))
		left, right = left || bend < 0, right || bend > 0
	}
	return pushBool(L, len(polygon) >= 3 && (!left || !right))
}

// mathTriangulate clips ears, in the order that gives LÖVE's triangles.
func (h *Host) mathTriangulate(L *lua.LState) int {
	polygon, triangles := h.checkVertices(L), L.NewTable()
	if len(polygon) < 3 {
		L.RaiseError("Need at least 3 vertices to triangulate")
	}
	leftmost := 0
	for i, p := range polygon {
		if best := polygon[leftmost]; p.X < best.X || p.X == best.X && p.Y < best.Y {
			leftmost = i
		}
	}
	i := 1
	if len(polygon) > 3 && turn(cornerAt(polygon, leftmost)) < 0 {
		slices.Reverse(polygon)
		i = len(polygon) - 2
	}
	var dents []gfx.Point // only these can be inside an ear
	for i, p := range polygon {
		if turn(cornerAt(polygon, i)) < 0 {
			dents = append(dents, p)
		}
	}
	for skipped := 0; len(polygon) > 3; i %= len(polygon) {
		h.state.Spend(len(dents) + len(polygon)/8)
		if a, b, c := cornerAt(polygon, i); isEar(a, b, c, dents) {
			triangles.Append(coordinates(L, a, b, c))
			polygon, skipped = slices.Delete(polygon, i, i+1), 0
			dents = slices.DeleteFunc(dents, func(p gfx.Point) bool { return p == b && !slices.Contains(polygon, b) })
		} else if i, skipped = i+1, skipped+1; skipped > len(polygon) {
			L.RaiseError("Cannot triangulate polygon.")
		}
	}
	a, b, c := cornerAt(polygon, i)
	triangles.Append(coordinates(L, a, b, c))
	return push(L, triangles)
}

func isEar(a, b, c gfx.Point, dents []gfx.Point) bool {
	return turn(a, b, c) >= 0 && !slices.ContainsFunc(dents, func(p gfx.Point) bool {
		return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0
	})
}
