package glsl

import (
	"math"
	"slices"
	"strings"
)

// native is a built-in function that Kage has too.
type native struct {
	// signatures have a letter for each parameter: g is any one of float and vec2 to vec4, f is float.
	signatures string
	fold       func(x, y, z float64) float64 // works out one component
	ints       bool                          // it has the same signatures for ints
	scalar     bool                          // its result is a float
}

func mapping(f func(float64) float64) *native {
	return &native{signatures: "g", fold: func(x, _, _ float64) float64 { return f(x) }}
}

var natives = map[string]*native{
	"sin": mapping(math.Sin), "cos": mapping(math.Cos), "tan": mapping(math.Tan),
	"asin": mapping(math.Asin), "acos": mapping(math.Acos), "atan": mapping(math.Atan),
	"exp": mapping(math.Exp), "log": mapping(math.Log), "exp2": mapping(math.Exp2), "log2": mapping(math.Log2),
	"sqrt": mapping(math.Sqrt), "floor": mapping(math.Floor), "ceil": mapping(math.Ceil),
	"inversesqrt": mapping(func(x float64) float64 { return 1 / math.Sqrt(x) }),
	"fract":       mapping(func(x float64) float64 { return x - math.Floor(x) }),

	"abs":   {signatures: "g", ints: true, fold: func(x, _, _ float64) float64 { return math.Abs(x) }},
	"sign":  {signatures: "g", ints: true, fold: func(x, _, _ float64) float64 { return truth(x > 0) - truth(x < 0) }},
	"min":   {signatures: "gg gf", ints: true, fold: func(x, y, _ float64) float64 { return min(x, y) }},
	"max":   {signatures: "gg gf", ints: true, fold: func(x, y, _ float64) float64 { return max(x, y) }},
	"clamp": {signatures: "ggg gff", ints: true, fold: func(x, low, high float64) float64 { return min(max(x, low), high) }},
	"pow":   {signatures: "gg", fold: func(x, y, _ float64) float64 { return math.Pow(x, y) }},
	"mod":   {signatures: "gg gf", fold: func(x, y, _ float64) float64 { return x - y*math.Floor(x/y) }},
	"mix":   {signatures: "ggg ggf", fold: func(x, y, a float64) float64 { return x*(1-a) + y*a }},
	"step":  {signatures: "gg fg", fold: func(edge, x, _ float64) float64 { return truth(x >= edge) }},

	"smoothstep": {signatures: "ggg ffg"}, "normalize": {signatures: "g"}, "faceforward": {signatures: "ggg"},
	"reflect": {signatures: "gg"}, "refract": {signatures: "ggf"},
	"dFdx": {signatures: "g"}, "dFdy": {signatures: "g"}, "fwidth": {signatures: "g"},
	"length": {signatures: "g", scalar: true}, "distance": {signatures: "gg", scalar: true},
	"dot": {signatures: "gg", scalar: true},
}

// series are the natives that a driver may expand into a polynomial.
var series = strings.Fields("sin cos tan asin acos atan atan2 exp log exp2 log2 pow")

// These two change their name or their unit on the way to Kage.
var (
	atan2   = &native{signatures: "gg", fold: func(y, x, _ float64) float64 { return math.Atan2(y, x) }}
	perUnit = map[string]float64{"radians": math.Pi / 180, "degrees": 180 / math.Pi}
)

// callNative reports false if no native function of the name takes args.
func (c *compiler) callNative(line int, name string, args []value) (value, bool) {
	n := natives[name]
	if name == "atan" && len(args) == 2 {
		name, n = "atan2", atan2
	}
	if factor, ok := perUnit[name]; ok && len(args) == 1 && !args[0].t.isMatrix() && args[0].t.isNumeric() {
		return c.binary(line, "*", args[0], constant(floatType, factor)), true
	}
	if n == nil {
		return value{}, false
	}
	t, params := n.match(args)
	if params == nil {
		return value{}, false
	}
	for i := range args {
		args[i] = c.construct(line, params[i], args[i])
	}
	if allKnown(args...) {
		if folded, ok := n.evaluate(name, t, args); ok {
			return folded, true
		}
	}
	if slices.Contains(series, name) {
		c.include(seriesSize*t.size(), 0)
	}
	if n.scalar {
		t = floatType
	}
	code := apply(strings.ToLower(name), codes(args)...)
	if name == "dFdy" { // OpenGL's y runs up the window, and down a canvas.
		code = "(" + code + " * ScreenSize.z)"
	}
	return value{t: t, code: code}, true
}

// match gives the type that g stands for and the parameters, which are nil if no signature takes args.
func (n *native) match(args []value) (g typ, params []typ) {
	g = floatType
	if n.ints {
		g = intType
	}
	for _, arg := range args {
		if g.rows = max(g.rows, arg.t.rows); arg.t.kind != intKind {
			g.kind = floatKind
		}
	}
	for signature := range strings.FieldsSeq(n.signatures) {
		params = nil
		for _, letter := range signature {
			if params = append(params, g); letter == 'f' {
				params[len(params)-1].rows = 1
			}
		}
		if slices.EqualFunc(args, params, func(arg value, t typ) bool { return arg.t.convertsTo(t) }) {
			return g, params
		}
	}
	return g, nil
}

// evaluate works out a call on constants, for the lengths of arrays and the first values of uniforms.
func (n *native) evaluate(name string, t typ, args []value) (value, bool) {
	x, y, z := args[0], args[min(1, len(args)-1)], args[len(args)-1]
	dot := 0.0
	for i := range x.known {
		dot += x.at(i) * y.at(i)
	}
	switch {
	case n.fold != nil:
		return tabulate(t, func(i int) float64 { return n.fold(x.at(i), y.at(i), z.at(i)) }), true
	case name == "dot":
		return constant(floatType, dot), true
	case name == "length":
		return constant(floatType, math.Sqrt(dot)), true
	case name == "normalize":
		return tabulate(t, func(i int) float64 { return x.at(i) / math.Sqrt(dot) }), true
	}
	return value{}, false
}
