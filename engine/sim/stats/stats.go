// Package stats has the estimates and tests of a balance report. Each takes its data one value at a time, in bounded memory.
package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
)

// Alpha is the chance of a false alarm that the intervals and verdicts allow.
const Alpha = 0.05

// z is the normal quantile of a two-sided interval at Alpha.
var z = mathext.NormalQuantile(1 - Alpha/2)

// Estimate is a value with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Wilson estimates a rate. Unlike the normal approximation, it holds near 0 and 1.
func Wilson(hits, trials int) Estimate {
	if trials == 0 {
		return Estimate{High: 1}
	}
	n := float64(trials)
	rate := float64(hits) / n
	low := func(rate float64) float64 {
		if rate == 0 {
			return 0
		}
		return (rate + z*z/(2*n) - z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))) / (1 + z*z/n)
	}
	return Estimate{rate, low(rate), 1 - low(1-rate)}
}

// McNemar compares two rates that were measured in pairs, of which some had a hit only in the first or only in the second.
// It returns the first less the second, with Agresti and Min's interval, and the exact two-sided p-value.
func McNemar(onlyFirst, onlySecond, pairs int) (_ Estimate, p float64) {
	if pairs == 0 {
		return Estimate{Low: -1, High: 1}, 1
	}
	b, c, n := float64(onlyFirst)+0.5, float64(onlySecond)+0.5, float64(pairs)+2
	centre, reach := (b-c)/n, z*math.Sqrt(b+c-(b-c)*(b-c)/n)/n
	difference := float64(onlyFirst-onlySecond) / float64(pairs)
	return Estimate{difference, max(-1, centre-reach), min(1, centre+reach)}, signTest(onlyFirst, onlySecond)
}

// signTest returns the chance that a fair coin splits as unevenly as this.
func signTest(heads, tails int) float64 {
	if heads == tails {
		return 1
	}
	return min(1, 2*mathext.RegIncBeta(float64(max(heads, tails)), float64(min(heads, tails)+1), 0.5))
}

// Holm adjusts the p-values of tests that are read together, so that Alpha bounds the chance of any false alarm.
func Holm(ps []float64) []float64 {
	order := make([]int, len(ps))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ps[a], ps[b]) })
	adjusted, floor := make([]float64, len(ps)), 0.0
	for rank, i := range order {
		floor = max(floor, min(1, float64(len(ps)-rank)*ps[i]))
		adjusted[i] = floor
	}
	return adjusted
}
