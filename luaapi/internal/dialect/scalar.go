package dialect

import (
	"math"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// An interface is a type and a pointer to data that never changes. So a Go value and its Lua twin
// can share that data, where a conversion would allocate a copy.

// dataOf returns the place of an interface's pointer.
func dataOf[Interface any](value *Interface) *unsafe.Pointer {
	return &(*[2]unsafe.Pointer)(unsafe.Pointer(value))[1]
}

// ScalarToLua returns the Lua value of a bool, a float64 or a string, and nil for anything else. It does not allocate.
func ScalarToLua(value any) (twin lua.LValue) {
	switch value.(type) {
	case bool:
		twin = lua.LFalse
	case float64:
		twin = lua.LNumber(0)
	case string:
		twin = lua.LString("")
	default:
		return nil
	}
	*dataOf(&twin) = *dataOf(&value)
	return twin
}

// ScalarFromLua is the reverse of ScalarToLua.
func ScalarFromLua(value lua.LValue) (twin any) {
	switch v := value.(type) {
	case lua.LBool:
		return bool(v)
	case lua.LNumber: // copied, or it would keep its whole block of numbers
		if whole, ok := sharedNumber(v); ok && !math.Signbit(float64(v)) {
			twin = 0.0
			*dataOf(&twin) = unsafe.Pointer(whole)
			return twin
		}
		return float64(v)
	case lua.LString:
		twin = ""
		*dataOf(&twin) = *dataOf(&value)
	}
	return twin
}

// numbers makes Lua values of numbers, which Go would do with an allocation for each.
type numbers struct {
	block *[numbersPerBlock]lua.LNumber
	free  int
}

// numbersPerBlock is small, as one number that lives on keeps its whole block.
const numbersPerBlock = 32

var wholeNumbers = func() (all [1024]lua.LNumber) {
	for n := range all {
		all[n] = lua.LNumber(n)
	}
	return all
}()

// sharedNumber finds a small whole number among those that all states share. For -0 it finds 0.
func sharedNumber(x lua.LNumber) (*lua.LNumber, bool) {
	if whole := int(x); uint(whole) < uint(len(wholeNumbers)) && lua.LNumber(whole) == x {
		return &wholeNumbers[whole], true
	}
	return nil, false
}

// number is lua.LNumber(x), which does not allocate if x is small and whole.
func number(x float64) lua.LValue {
	if whole, ok := sharedNumber(lua.LNumber(x)); ok && !math.Signbit(x) {
		return numberAt(whole)
	}
	return lua.LNumber(x)
}

// Integer is lua.LNumber(n), which does not allocate if n is small.
func Integer(n int) lua.LValue {
	if uint(n) < uint(len(wholeNumbers)) {
		return numberAt(&wholeNumbers[n])
	}
	return lua.LNumber(n)
}

// box turns -0 into 0, as gopher-lua's arithmetic does.
func (n *numbers) box(x lua.LNumber) lua.LValue {
	if whole, ok := sharedNumber(x); ok {
		return numberAt(whole)
	}
	if n.free == 0 {
		n.block, n.free = new([numbersPerBlock]lua.LNumber), numbersPerBlock
	}
	n.free--
	n.block[n.free] = x
	return numberAt(&n.block[n.free])
}

func numberAt(x *lua.LNumber) lua.LValue {
	var value lua.LValue = lua.LNumber(0)
	*dataOf(&value) = unsafe.Pointer(x)
	return value
}
