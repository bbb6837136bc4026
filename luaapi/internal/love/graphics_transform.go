package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

var stackTypes = choice{"graphics stack type", "transform", "all"}

func (h *Host) transformFunctions() functions {
	g := h.gfx
	apply := func(m gfx.Matrix) int {
		g.Transform = g.Transform.Times(m)
		return 0
	}
	return functions{
		"push":          func(L *lua.LState) int { must(L, g.Push(stackTypes.opt(L, 1))); return 0 },
		"pop":           func(L *lua.LState) int { must(L, g.Pop()); return 0 },
		"getStackDepth": func(L *lua.LState) int { return pushNumbers(L, g.Depth()) },
		"origin":        func(*lua.LState) int { g.Transform = gfx.Identity; return 0 },
		"translate":     func(L *lua.LState) int { return apply(gfx.Translation(checkFloat(L, 1), checkFloat(L, 2))) },
		"rotate":        func(L *lua.LState) int { return apply(gfx.Rotation(checkFloat(L, 1))) },
		"scale": func(L *lua.LState) int {
			scale := optScale(L, 1)
			return apply(gfx.Matrix{A: scale.X, D: scale.Y})
		},
		"shear": func(L *lua.LState) int {
			return apply(gfx.Matrix{A: 1, C: checkFloat(L, 1), B: checkFloat(L, 2), D: 1})
		},
		"applyTransform":        func(L *lua.LState) int { return apply(checkTransform(L, 1).affine()) },
		"replaceTransform":      func(L *lua.LState) int { g.Transform = checkTransform(L, 1).affine(); return 0 },
		"transformPoint":        func(L *lua.LState) int { return pushPoint(L, g.Transform.Apply(checkPoint(L, 1))) },
		"inverseTransformPoint": func(L *lua.LState) int { return pushPoint(L, g.Transform.Inverse().Apply(checkPoint(L, 1))) },
	}
}

func pushPoint(L *lua.LState, p gfx.Point) int { return pushNumbers(L, p.X, p.Y) }

func optScale(L *lua.LState, n int) gfx.Point {
	x := optFloat(L, n, 1)
	return gfx.Point{X: x, Y: optFloat(L, n+1, x)}
}

// checkPlacement reads x, y, r, sx, sy, ox, oy, kx, ky, or a Transform.
func checkPlacement(L *lua.LState, n int) gfx.Matrix {
	if t, ok := toObject[*transform](L, L.Get(n)); ok {
		return t.affine()
	}
	return placementAt(L, optPoint(L, n), n+2)
}

// placementAt reads r, sx, sy, ox, oy, kx, ky.
func placementAt(L *lua.LState, at gfx.Point, n int) gfx.Matrix {
	if L.GetTop() < n {
		return gfx.Translation(at.X, at.Y)
	}
	return gfx.Placement(at, optFloat(L, n, 0), optScale(L, n+1), optPoint(L, n+3), optPoint(L, n+5))
}
