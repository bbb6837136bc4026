package love

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const maxCurvePoints = 1 << 21

// curve is a BezierCurve.
type curve struct{ points []gfx.Point }

func (h *Host) pushCurve(L *lua.LState, points []gfx.Point) int {
	return push(L, h.wrap(&curve{points}))
}

func checkCurve(L *lua.LState) *curve { return checkObject[*curve](L, 1, "BezierCurve") }

func (*curve) types() []string { return []string{"BezierCurve"} }

func (*curve) methods(h *Host) functions {
	return functions{
		"getDegree":            func(L *lua.LState) int { return pushNumbers(L, len(checkCurve(L).points)-1) },
		"getControlPointCount": func(L *lua.LState) int { return pushNumbers(L, len(checkCurve(L).points)) },
		"getControlPoint": func(L *lua.LState) int {
			c := checkCurve(L)
			return pushPoint(L, c.points[c.index(L, checkInt(L, 2))])
		},
		"setControlPoint": func(L *lua.LState) int {
			c := checkCurve(L)
			c.points[c.index(L, checkInt(L, 2))] = checkPoint(L, 3)
			return 0
		},
		"insertControlPoint": func(L *lua.LState) int {
			c, at, i := checkCurve(L), optInt(L, 4, -1), 0
			if count := len(c.points); count > 0 {
				if i = c.index(L, at); i == 0 && at > 1 {
					i = count
				}
			}
			c.points = slices.Insert(c.points, i, checkPoint(L, 2))
			return 0
		},
		"removeControlPoint": func(L *lua.LState) int {
			c := checkCurve(L)
			i := c.index(L, checkInt(L, 2))
			c.points = slices.Delete(c.points, i, i+1)
			return 0
		},
		"translate": func(L *lua.LState) int { return h.moveCurve(L, gfx.Translation(checkFloat(L, 2), checkFloat(L, 3))) },
		"rotate":    func(L *lua.LState) int { return h.moveCurve(L, about(optPoint(L, 3), checkFloat(L, 2), 1)) },
		"scale":     func(L *lua.LState) int { return h.moveCurve(L, about(optPoint(L, 3), 0, checkFloat(L, 2))) },
		"evaluate": func(L *lua.LState) int {
			_, rest := h.splitCurve(curvePoints(L), checkCurveTime(L, 2))
			return pushPoint(L, rest[0])
		},
		"getDerivative": h.curveGetDerivative,
		"getSegment":    h.curveGetSegment,
		"render":        func(L *lua.LState) int { return push(L, coordinates(L, h.renderCurve(L, 2)...)) },
		"renderSegment": h.curveRenderSegment,
	}
}

// index wraps round the control points, which count from 1 at the start and from -1 at the end.
func (c *curve) index(L *lua.LState, i int) int {
	count := len(c.points)
	if count == 0 {
		L.RaiseError("Curve contains no control points.")
	}
	if i > 0 {
		i--
	}
	return (i%count + count) % count
}

func about(centre gfx.Point, angle, scale float32) gfx.Matrix {
	return gfx.Placement(centre, angle, gfx.Point{X: scale, Y: scale}, centre, gfx.Point{})
}

func (h *Host) moveCurve(L *lua.LState, m gfx.Matrix) int {
	points := checkCurve(L).points
	h.state.Spend(len(points))
	for i, p := range points {
		points[i] = m.Apply(p)
	}
	return 0
}

func curvePoints(L *lua.LState) []gfx.Point {
	points := checkCurve(L).points
	if len(points) < 2 {
		L.RaiseError("Invalid Bezier curve: Not enough control points.")
	}
	return points
}

func checkCurveTime(L *lua.LState, n int) float32 {
	t := checkNumber(L, n)
	if t < 0 || t > 1 || math.IsNaN(t) {
		L.ArgError(n, "must be between 0 and 1")
	}
	return float32(t)
}

// splitCurve is de Casteljau's algorithm: it gives the control points of the parts before and after t.
func (h *Host) splitCurve(points []gfx.Point, t float32) (before, after []gfx.Point) {
	before, after = make([]gfx.Point, 0, len(points)), slices.Clone(points)
	for left := len(points) - 1; left >= 0; left-- {
		h.state.Spend(left)
		before = append(before, after[0])
		for i := range left {
			p, q := after[i], after[i+1]
			after[i] = gfx.Point{X: p.X*(1-t) + q.X*t, Y: p.Y*(1-t) + q.Y*t}
		}
	}
	return before, after
}

func (h *Host) curveGetDerivative(L *lua.LState) int {
	points := curvePoints(L)
	slopes := make([]gfx.Point, len(points)-1)
	degree := float32(len(slopes))
	for i := range slopes {
		slopes[i] = gfx.Point{X: (points[i+1].X - points[i].X) * degree, Y: (points[i+1].Y - points[i].Y) * degree}
	}
	return h.pushCurve(L, slopes)
}

func (h *Host) curveGetSegment(L *lua.LState) int {
	from, to := checkCurveTime(L, 2), checkCurveTime(L, 3)
	if from >= to {
		L.RaiseError("Invalid segment parameters: t1 must be smaller than t2")
	}
	head, _ := h.splitCurve(checkCurve(L).points, to)
	_, segment := h.splitCurve(head, from/to)
	return h.pushCurve(L, segment)
}

// renderCurve halves the curve as many times as argument n says.
func (h *Host) renderCurve(L *lua.LState, n int) []gfx.Point {
	points, depth := curvePoints(L), max(optInt(L, n, 5), 0)
	if len(points)-1 > maxCurvePoints>>depth {
		L.ArgError(n, "the depth is too great: each step doubles the number of points")
	}
	h.state.Allocate((len(points) - 1) << depth * 56) // a point, and its two numbers in a table
	return h.appendHalves([]gfx.Point{points[0]}, points, depth)
}

func (h *Host) appendHalves(line, points []gfx.Point, depth int) []gfx.Point {
	if depth == 0 {
		return append(line, points[1:]...)
	}
	before, after := h.splitCurve(points, 0.5)
	return h.appendHalves(h.appendHalves(line, before, depth-1), after, depth-1)
}

func (h *Host) curveRenderSegment(L *lua.LState) int {
	from, to, line := checkCurveTime(L, 2), checkCurveTime(L, 3), h.renderCurve(L, 4)
	switch count := float32(len(line)); {
	case from == to:
		line = nil
	case from < to:
		line = line[int(from*count):int(to*count+0.5)]
	}
	return push(L, coordinates(L, line...))
}
