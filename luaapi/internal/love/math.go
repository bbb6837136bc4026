package love

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const defaultSeed = 0x0139408DCBBF7A44

// generator is a RandomGenerator: xorshift*, seeded through Thomas Wang's hash.
type generator struct {
	seed, state uint64
	spare       float64 // normal numbers come in pairs
	hasSpare    bool
}

func newGenerator(seed uint64) *generator {
	state := wangHash(seed)
	for state == 0 { // the one state that xorshift never leaves
		state = wangHash(state)
	}
	return &generator{seed: seed, state: state}
}

func wangHash(key uint64) uint64 {
	key = ^key + key<<21
	key ^= key >> 24
	key *= 265
	key ^= key >> 14
	key *= 21
	key ^= key >> 28
	return key + key<<31
}

func (g *generator) next() float64 {
	g.state ^= g.state >> 12
	g.state ^= g.state << 25
	g.state ^= g.state >> 27
	return float64(g.state*2685821657736338717>>12) / (1 << 52)
}

func (h *Host) mathModule() functions {
	shared := newGenerator(h.firstSeed())
	h.random = shared
	bind := func(method generatorMethod) lua.LGFunction {
		return func(L *lua.LState) int { return method(shared, L, 1) }
	}
	return functions{
		"random": bind((*generator).random), "randomNormal": bind((*generator).randomNormal),
		"setRandomSeed": bind((*generator).setSeed), "getRandomSeed": bind((*generator).getSeed),
		"setRandomState": bind((*generator).setState), "getRandomState": bind((*generator).getState),
		"newRandomGenerator": h.mathNewRandomGenerator,
		"newTransform":       h.mathNewTransform,
		"newBezierCurve":     func(L *lua.LState) int { return h.pushCurve(L, h.checkVertices(L)) },
		"noise":              mathNoise,
		"isConvex":           h.mathIsConvex,
		"compress":           h.mathCompress,
		"decompress":         h.mathDecompress,
		"triangulate":        h.mathTriangulate,
		"gammaToLinear":      convertGamma(gammaToLinear),
		"linearToGamma":      convertGamma(linearToGamma),
		"colorFromBytes":     convertColor(func(v float64) float64 { return min(max(math.Floor(v+0.5)/255, 0), 1) }),
		"colorToBytes":       convertColor(func(v float64) float64 { return math.Floor(min(max(v, 0), 1)*255 + 0.5) }),
	}
}

// generatorMethod has its arguments from n on.
type generatorMethod func(g *generator, L *lua.LState, n int) int

func (*generator) types() []string { return []string{"RandomGenerator"} }

func (*generator) methods(*Host) functions {
	bind := func(method generatorMethod) lua.LGFunction {
		return func(L *lua.LState) int { return method(checkObject[*generator](L, 1, "RandomGenerator"), L, 2) }
	}
	return functions{
		"random": bind((*generator).random), "randomNormal": bind((*generator).randomNormal),
		"setSeed": bind((*generator).setSeed), "getSeed": bind((*generator).getSeed),
		"setState": bind((*generator).setState), "getState": bind((*generator).getState),
	}
}

func (h *Host) mathNewRandomGenerator(L *lua.LState) int {
	g := newGenerator(defaultSeed)
	if !absent(L, 1) {
		g.setSeed(L, 1)
	}
	return push(L, h.wrap(g))
}

func (g *generator) random(L *lua.LState, n int) int {
	if absent(L, n) && absent(L, n+1) {
		return pushNumbers(L, g.next())
	}
	low, high := 1.0, checkNumber(L, n)
	if !absent(L, n+1) {
		low, high = high, checkNumber(L, n+1)
	}
	return pushNumbers(L, math.Floor(g.next()*(high-low+1))+low)
}

func (g *generator) randomNormal(L *lua.LState, n int) int {
	deviation, mean, normal := optNumber(L, n, 1), optNumber(L, n+1, 0), g.spare
	if !g.hasSpare {
		radius := math.Sqrt(-2 * math.Log(1-g.next()))
		sin, cos := math.Sincos(2 * math.Pi * (1 - g.next()))
		normal, g.spare = radius*sin, radius*cos
	}
	g.hasSpare = !g.hasSpare
	return pushNumbers(L, normal*deviation+mean)
}

func (g *generator) setSeed(L *lua.LState, n int) int {
	seed := checkSeedPart(L, n)
	if !absent(L, n+1) {
		seed = checkSeedPart(L, n+1)<<32 | seed&math.MaxUint32
	}
	*g = *newGenerator(seed)
	return 0
}

func checkSeedPart(L *lua.LState, n int) uint64 {
	seed := checkNumber(L, n)
	if math.IsNaN(seed) || math.IsInf(seed, 0) {
		L.ArgError(n, "invalid random seed")
	}
	magnitude := uint64(math.Mod(math.Abs(seed), 1<<64))
	if seed < 0 {
		return -magnitude
	}
	return magnitude
}

func (g *generator) getSeed(L *lua.LState, _ int) int {
	return pushNumbers(L, uint32(g.seed), uint32(g.seed>>32))
}

func (g *generator) setState(L *lua.LState, n int) int {
	text := checkString(L, n)
	digits, prefixed := strings.CutPrefix(text, "0x")
	state, err := strconv.ParseUint(digits, 16, 64)
	if !prefixed || err != nil {
		L.RaiseError("Invalid random state: %s", text)
	}
	g.state, g.hasSpare = state, false
	return 0
}

func (g *generator) getState(L *lua.LState, _ int) int {
	return pushString(L, fmt.Sprintf("0x%016x", g.state))
}

// convertColor makes a function of r, g, b and perhaps a, given one by one or in a table.
func convertColor(convert func(float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		spread(L, 1)
		r, g, b, a := checkNumber(L, 1), checkNumber(L, 2), checkNumber(L, 3), lua.LNil
		if !absent(L, 4) {
			a = lua.LNumber(convert(checkNumber(L, 4)))
		}
		return pushNumbers(L, convert(r), convert(g), convert(b)) + push(L, a)
	}
}
