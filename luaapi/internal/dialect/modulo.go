package dialect

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// modulo is what compiled code calls for a % b. OP_MOD goes through math.Mod, which takes a step for
// each bit of the quotient and rounds otherwise than Lua does.
var modulo = &lua.LFunction{IsG: true}

func init() {
	modulo.GFunction = remainder // set here because remainder, in naming a culprit, refers back to it
}

func remainder(L *lua.LState) int {
	left, right := L.Get(1), L.Get(2)
	a, leftOK := asNumber(left)
	b, rightOK := asNumber(right)
	if leftOK && rightOK {
		return push(L, lua.LNumber(floorMod(a, b)))
	}
	if method := binaryMetamethod(L, "__mod", left, right); method != lua.LNil {
		return push(L, call1(L, method, left, right))
	}
	if leftOK {
		refuseOperand(Of(L), "perform arithmetic on", 1, right)
	}
	refuseOperand(Of(L), "perform arithmetic on", 0, left)
	return 0
}

// floorMod's conversion keeps the product from being fused with the subtraction, as on arm64.
func floorMod(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }
