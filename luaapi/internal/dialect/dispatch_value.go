package dialect

import lua "github.com/yuin/gopher-lua"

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
