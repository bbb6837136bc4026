package love

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

var matrixLayouts = choice{"matrix layout", "row", "column"}

// transform is a Transform: a 4x4 matrix, by rows.
type transform [4][4]float32

func transformOf(m gfx.Matrix) transform {
	return transform{{m.A, m.C, 0, m.X}, {m.B, m.D, 0, m.Y}, {0, 0, 1, 0}, {0, 0, 0, 1}}
}

// affine is the part that acts on points in the plane.
func (t transform) affine() gfx.Matrix {
	return gfx.Matrix{A: t[0][0], C: t[0][1], X: t[0][3], B: t[1][0], D: t[1][1], Y: t[1][3]}
}

func (t transform) times(o transform) (product transform) {
	for i := range 16 {
		for k := range 4 {
			product[i/4][i%4] += t[i/4][k] * o[k][i%4]
		}
	}
	return product
}

func (t transform) cofactor(row, column int) float32 {
	at := func(i, j int) float32 { return t[(row+1+i)%4][(column+1+j%3)%4] }
	var minor float32
	for j := range 3 {
		minor += at(0, j) * (at(1, j+1)*at(2, j+2) - at(1, j+2)*at(2, j+1))
	}
	return minor * float32(1-(row+column)%2*2)
}

func (t transform) inverse() (inverse transform) {
	var determinant float32
	for j := range 4 {
		determinant += t[0][j] * t.cofactor(0, j)
	}
	for i := range 16 {
		inverse[i%4][i/4] = t.cofactor(i/4, i%4) / determinant
	}
	return inverse
}

func (t transform) isAffine2D() bool {
	flat := transformOf(t.affine())
	for i := range 16 {
		if math.Abs(float64(t[i/4][i%4]-flat[i/4][i%4])) >= 1e-5 {
			return false
		}
	}
	return true
}

func checkTransform(L *lua.LState, n int) *transform {
	return checkObject[*transform](L, n, "Transform")
}

func (h *Host) pushTransform(L *lua.LState, t transform) int { return push(L, h.wrap(&t)) }

func (h *Host) mathNewTransform(L *lua.LState) int {
	return h.pushTransform(L, transformOf(checkPlacement(L, 1)))
}

func (*transform) types() []string { return []string{"Transform"} }

func (*transform) methods(h *Host) functions {
	self := func(L *lua.LState) *transform { return checkTransform(L, 1) }
	set := func(L *lua.LState, to transform) int { *self(L) = to; return push(L, L.Get(1)) }
	apply := func(L *lua.LState, m gfx.Matrix) int { return set(L, self(L).times(transformOf(m))) }
	return functions{
		"clone":     func(L *lua.LState) int { return h.pushTransform(L, *self(L)) },
		"inverse":   func(L *lua.LState) int { return h.pushTransform(L, self(L).inverse()) },
		"__mul":     func(L *lua.LState) int { return h.pushTransform(L, self(L).times(*checkTransform(L, 2))) },
		"apply":     func(L *lua.LState) int { return set(L, self(L).times(*checkTransform(L, 2))) },
		"translate": func(L *lua.LState) int { return apply(L, gfx.Translation(checkFloat(L, 2), checkFloat(L, 3))) },
		"rotate":    func(L *lua.LState) int { return apply(L, gfx.Rotation(checkFloat(L, 2))) },
		"scale": func(L *lua.LState) int {
			x := checkFloat(L, 2)
			return apply(L, gfx.Matrix{A: x, D: optFloat(L, 3, x)})
		},
		"shear": func(L *lua.LState) int {
			return apply(L, gfx.Matrix{A: 1, C: checkFloat(L, 2), B: checkFloat(L, 3), D: 1})
		},
		"reset":             func(L *lua.LState) int { return set(L, transformOf(gfx.Identity)) },
		"setTransformation": func(L *lua.LState) int { return set(L, transformOf(checkPlacement(L, 2))) },
		"setMatrix":         func(L *lua.LState) int { return set(L, checkMatrixElements(L, 2)) },
		"getMatrix": func(L *lua.LState) int {
			for _, row := range self(L) {
				pushNumbers(L, row[:]...)
			}
			return 16
		},
		"isAffine2DTransform": func(L *lua.LState) int { return pushBool(L, self(L).isAffine2D()) },
		"transformPoint":      func(L *lua.LState) int { return pushPoint(L, self(L).affine().Apply(checkPoint(L, 2))) },
		"inverseTransformPoint": func(L *lua.LState) int {
			return pushPoint(L, self(L).inverse().affine().Apply(checkPoint(L, 2)))
		},
	}
}

// checkMatrixElements reads a layout, if there is one, then 16 numbers, a table of them, or four tables of four.
func checkMatrixElements(L *lua.LState, n int) (t transform) {
	byColumn := false
	if L.Get(n).Type() == lua.LTString {
		byColumn, n = matrixLayouts.check(L, n), n+1
	}
	element := func(i int) float32 {
		table, ok := L.Get(n).(*lua.LTable)
		if !ok {
			return checkFloat(L, n+i)
		}
		if line, nested := table.RawGetInt(i/4 + 1).(*lua.LTable); nested {
			return item(L, n, line, i%4+1)
		}
		return item(L, n, table, i+1)
	}
	for i := range 16 {
		if byColumn {
			t[i%4][i/4] = element(i)
		} else {
			t[i/4][i%4] = element(i)
		}
	}
	return t
}
