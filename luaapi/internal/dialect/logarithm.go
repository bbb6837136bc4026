package dialect

import "math"

// Games count digits with floor(log(x) / log(10)), which turns on the last bit. C's logarithms all but
// always give the nearest number and Go's often do not, so these work with twice the precision.

// A wide number is the exact sum of its parts.
type wide struct{ high, low float64 }

var (
	wideLn2    = wide{math.Ln2, 2.3190468138462996e-17}
	wideLog2E  = wide{math.Log2E, 2.0355273740931033e-17}
	wideLog10E = wide{math.Log10E, 1.098319650216765e-17}
)

func (a wide) plus(b wide) wide {
	sum := a.high + b.high
	fromB := sum - a.high
	return wide{sum, (a.high - (sum - fromB)) + (b.high - fromB) + a.low + b.low}
}

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high) // the conversion forbids a fused multiply-add
	return wide{product, math.FMA(a.low, b.high, math.FMA(a.high, b.low, math.FMA(a.high, b.high, -product)))}
}

func (a wide) rounded() float64 { return a.high + a.low }

// splitLog returns the parts of ln x = twos * ln 2 + rest, for a finite x above 0.
func splitLog(x float64) (twos, rest wide) {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = 2*fraction, exponent-1
	}
	// ln fraction = 2(s + s^3/3 + s^5/5 + ...), where s = (fraction - 1) / (fraction + 1).
	above, below := fraction-1, wide{high: fraction}.plus(wide{high: 1})
	s := above / below.high
	sLow := math.FMA(-s, below.low, math.FMA(-s, below.high, above)) / below.high
	square, tail := s*s, 0.0
	for _, coefficient := range [...]float64{1. / 23, 1. / 21, 1. / 19, 1. / 17, 1. / 15, 1. / 13, 1. / 11, 1. / 9, 1. / 7, 1. / 5, 1. / 3} {
		tail = math.FMA(tail, square, coefficient)
	}
	return wide{high: float64(exponent)}, wide{2 * s, 2 * sLow}.plus(wide{high: float64(2 * s * square * tail)})
}

func hasFiniteLog(x float64) bool { return 0 < x && x <= math.MaxFloat64 }

func ln(x float64) float64 {
	if !hasFiniteLog(x) {
		return math.Log(x)
	}
	twos, rest := splitLog(x)
	return twos.times(wideLn2).plus(rest).rounded()
}

func log2(x float64) float64 {
	if !hasFiniteLog(x) {
		return math.Log(x)
	}
	twos, rest := splitLog(x)
	return twos.plus(rest.times(wideLog2E)).rounded()
}

func log10(x float64) float64 {
	if !hasFiniteLog(x) {
		return math.Log(x)
	}
	twos, rest := splitLog(x)
	return twos.times(wideLn2).plus(rest).times(wideLog10E).rounded()
}
