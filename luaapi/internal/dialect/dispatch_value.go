package dialect

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// numbers makes Lua values of numbers, which Go would do with an allocation for each.
type numbers struct {
	block *[numbersPerBlock]lua.LNumber
	free  int
}

// numbersPerBlock is small, as one number that lives on keeps its whole block.
const numbersPerBlock = 32

// Number is lua.LNumber(x) for a hot path, as it seldom allocates. It makes -0 into 0.
func (s *State) Number(x float64) lua.LValue { return s.numbers.box(lua.LNumber(x)) }

// wholeNumbers are shared by all states.
var wholeNumbers = func() (all [1024]lua.LNumber) {
	for n := range all {
		all[n] = lua.LNumber(n)
	}
	return all
}()

// box turns -0 into 0, as gopher-lua's arithmetic does.
func (n *numbers) box(x lua.LNumber) lua.LValue {
	if whole := int(x); uint(whole) < uint(len(wholeNumbers)) && lua.LNumber(whole) == x {
		return numberAt(&wholeNumbers[whole])
	}
	if n.free == 0 {
		n.block, n.free = new([numbersPerBlock]lua.LNumber), numbersPerBlock
	}
	n.free--
	n.block[n.free] = x
	return numberAt(&n.block[n.free])
}

// numberAt returns the value of a number that will never change, without copying it.
func numberAt(x *lua.LNumber) lua.LValue {
	var value lua.LValue = lua.LNumber(0)
	(*[2]*lua.LNumber)(unsafe.Pointer(&value))[1] = x // an interface is a type and a pointer to its data
	return value
}

// remainder is left % right, or nil unless both are numbers.
func (n *numbers) remainder(left, right lua.LValue) lua.LValue {
	a, isA := left.(lua.LNumber)
	b, isB := right.(lua.LNumber)
	if !isA || !isB {
		return nil
	}
	return n.box(lua.LNumber(floorMod(float64(a), float64(b))))
}

// isNil is quicker than a comparison with lua.LNil, which is a variable.
func isNil(value lua.LValue) bool {
	_, is := value.(*lua.LNilType)
	return is
}

func isTrue(value lua.LValue) bool {
	if truth, ok := value.(lua.LBool); ok {
		return bool(truth)
	}
	return !isNil(value)
}

// equal is x == y, which is not known if __eq may have a say.
func equal(x, y lua.LValue) (same, known bool) {
	switch x := x.(type) {
	case lua.LNumber:
		y, ok := y.(lua.LNumber)
		return ok && x == y, true
	case lua.LString:
		y, ok := y.(lua.LString)
		return ok && x == y, true
	case *lua.LNilType:
		return isNil(y), true
	case *lua.LTable:
		y, ok := y.(*lua.LTable)
		return x == y, x == y || !ok || metamethod(x.Metatable, "__eq") == nil
	case *lua.LUserData:
		y, ok := y.(*lua.LUserData)
		return x == y, x == y || !ok || metamethod(x.Metatable, "__eq") == nil
	}
	return x == y, true
}

// metamethod returns nil, and not lua.LNil, if there is none.
func metamethod(metatable lua.LValue, name string) lua.LValue {
	if table, ok := metatable.(*lua.LTable); ok {
		return raw(table).strdict[name]
	}
	return nil
}
