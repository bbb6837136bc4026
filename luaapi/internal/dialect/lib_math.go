package dialect

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openMath() {
	random := newTausworthe(0)
	library := s.library("math", functions{
		"abs": unary(math.Abs), "ceil": unary(ceil), "floor": unary(math.Floor), "sqrt": unary(math.Sqrt),
		"sin": unary(math.Sin), "cos": unary(math.Cos), "tan": unary(math.Tan),
		"asin": unary(math.Asin), "acos": unary(math.Acos), "atan": unary(math.Atan), "atan2": binary(math.Atan2),
		"sinh": unary(math.Sinh), "cosh": unary(math.Cosh), "tanh": unary(math.Tanh),
		"exp": unary(math.Exp), "log": mathLog, "log10": unary(log10), "pow": binary(math.Pow),
		"fmod": binary(math.Mod), "mod": binary(math.Mod), "modf": mathModf, "frexp": mathFrexp, "ldexp": mathLdexp,
		"deg": unary(func(x float64) float64 { return x * (180 / math.Pi) }),
		"rad": unary(func(x float64) float64 { return x * (math.Pi / 180) }),
		"max": extreme(1), "min": extreme(-1),
		"random": random.draw,
		"randomseed": func(L *lua.LState) int {
			s.randomSeed = checkNumber(L, 1)
			*random = *newTausworthe(s.randomSeed)
			return 0
		},
	})
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	library.RawSetString("pi", lua.LNumber(math.Pi))
}

// RandomSeed returns what math.randomseed was last given.
func (s *State) RandomSeed() float64 { return s.randomSeed }

func unary(f func(float64) float64) lua.LGFunction {
	return func(L *lua.LState) int { return push(L, number(f(checkNumber(L, 1)))) }
}

func binary(f func(x, y float64) float64) lua.LGFunction {
	return func(L *lua.LState) int { return push(L, lua.LNumber(f(checkNumber(L, 1), checkNumber(L, 2)))) }
}

// extreme makes max, or min if sign is -1. As in LuaJIT, the later number wins a comparison with NaN.
func extreme(sign float64) lua.LGFunction {
	return func(L *lua.LState) int {
		result := checkNumber(L, 1)
		for i := 2; i <= L.GetTop(); i++ {
			next := checkNumber(L, i)
			if stays := sign*result > sign*next; !stays {
				result = next
			}
		}
		return push(L, number(result))
	}
}

// ceil gives 0 and not -0 where LuaJIT does, for the sign is printed.
func ceil(x float64) float64 {
	if -1 < x && x < -0.5 {
		return 0
	}
	return math.Ceil(x)
}

func mathLog(L *lua.LState) int {
	x := checkNumber(L, 1)
	if L.Get(2) == lua.LNil {
		return push(L, lua.LNumber(ln(x)))
	}
	return push(L, lua.LNumber(log2(x)*(1/log2(checkNumber(L, 2)))))
}

func mathModf(L *lua.LState) int {
	whole, fraction := math.Modf(checkNumber(L, 1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return push(L, lua.LNumber(whole), lua.LNumber(fraction))
}

func mathFrexp(L *lua.LState) int {
	fraction, exponent := math.Frexp(checkNumber(L, 1))
	return push(L, lua.LNumber(fraction), lua.LNumber(exponent))
}

func mathLdexp(L *lua.LState) int {
	return push(L, lua.LNumber(math.Ldexp(checkNumber(L, 1), checkInt(L, 2))))
}

// tausworthe is L'Ecuyer's four-part generator, seeded as LuaJIT seeds it, so a seed gives LÖVE's numbers.
type tausworthe [4]uint64

var tauswortheParts = [4]struct{ k, q, s uint }{{63, 31, 18}, {58, 19, 28}, {55, 24, 7}, {47, 21, 8}}

func newTausworthe(seed float64) *tausworthe {
	var t tausworthe
	for i, part := range tauswortheParts {
		seed = float64(seed*math.Pi) + math.E // the conversion forbids a fused multiply-add
		t[i] = math.Float64bits(seed)
		if least := uint64(1) << (64 - part.k); t[i] < least {
			t[i] += least
		}
	}
	for range 10 {
		t.float()
	}
	return &t
}

// float returns a number in [0, 1).
func (t *tausworthe) float() float64 {
	var bits uint64
	for i, part := range tauswortheParts {
		z := t[i]
		t[i] = (z<<part.q^z)>>(part.k-part.s) ^ (z&(^uint64(0)<<(64-part.k)))<<part.s
		bits ^= t[i]
	}
	return float64(bits&(1<<52-1)) / (1 << 52)
}

// draw implements math.random. Like LuaJIT's, it does not check that the range is in order.
func (t *tausworthe) draw(L *lua.LState) int {
	r := t.float()
	if L.GetTop() == 0 {
		return push(L, lua.LNumber(r))
	}
	low, high := 1.0, checkNumber(L, 1)
	if L.GetTop() > 1 {
		low, high = high, checkNumber(L, 2)
	}
	return push(L, lua.LNumber(math.Floor(r*(high-low+1))+low))
}
