package dialect

import (
	"fmt"
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openBit() {
	s.library("bit", functions{
		"tobit":   bitUnary(func(x uint32) uint32 { return x }),
		"bnot":    bitUnary(func(x uint32) uint32 { return ^x }),
		"bswap":   bitUnary(bits.ReverseBytes32),
		"band":    bitFold(func(x, y uint32) uint32 { return x & y }),
		"bor":     bitFold(func(x, y uint32) uint32 { return x | y }),
		"bxor":    bitFold(func(x, y uint32) uint32 { return x ^ y }),
		"lshift":  bitShift(func(x uint32, n int) uint32 { return x << n }),
		"rshift":  bitShift(func(x uint32, n int) uint32 { return x >> n }),
		"arshift": bitShift(func(x uint32, n int) uint32 { return uint32(int32(x) >> n) }),
		"rol":     bitShift(bits.RotateLeft32),
		"ror":     bitShift(func(x uint32, n int) uint32 { return bits.RotateLeft32(x, -n) }),
		"tohex":   bitTohex,
	})
}

// checkBits rounds and wraps as LuaJIT does: the sum has the number's low 32 bits as its own.
func checkBits(L *lua.LState, n int) uint32 {
	return uint32(math.Float64bits(checkNumber(L, n) + (1<<52 + 1<<51)))
}

func pushBits(L *lua.LState, x uint32) int { return push(L, Integer(int(int32(x)))) }

func bitUnary(f func(uint32) uint32) lua.LGFunction {
	return func(L *lua.LState) int { return pushBits(L, f(checkBits(L, 1))) }
}

func bitFold(f func(x, y uint32) uint32) lua.LGFunction {
	return func(L *lua.LState) int {
		result := checkBits(L, 1)
		for i := 2; i <= L.GetTop(); i++ {
			result = f(result, checkBits(L, i))
		}
		return pushBits(L, result)
	}
}

func bitShift(f func(x uint32, n int) uint32) lua.LGFunction {
	return func(L *lua.LState) int { return pushBits(L, f(checkBits(L, 1), int(checkBits(L, 2)&31))) }
}

// bitTohex implements tohex(x, digits), which writes capitals if digits is negative.
func bitTohex(L *lua.LState) int {
	const mostDigits = 254
	x, digits, format := checkBits(L, 1), int64(8), "%0*x"
	if L.GetTop() > 1 {
		digits = int64(int32(checkBits(L, 2)))
	}
	if digits < 0 {
		digits, format = -digits, "%0*X"
	}
	digits = min(digits, mostDigits)
	text := fmt.Sprintf(format, digits, x)
	return push(L, lua.LString(text[len(text)-int(digits):]))
}
