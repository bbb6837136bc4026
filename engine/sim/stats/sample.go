package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Largest bounds the size of a value, so that differences and intervals stay finite.
const Largest = 1e300

// dust is the share of a number below which a difference is only rounding.
const dust = 1e-12

// Difference returns a less b, or 0 if only rounding parts them.
func Difference(a, b float64) float64 { return unlessDust(a-b, a, b) }

// unlessDust returns 0 for a result that is dust beside what it was worked out from.
func unlessDust(result, a, b float64) float64 {
	if math.Abs(result) <= dust*max(math.Abs(a), math.Abs(b)) {
		return 0
	}
	return result
}

// Sample is the mean and spread of some numbers, by Welford's method.
type Sample struct {
	Count    int
	Min, Max float64
	mean     float64
	spread   float64 // the root of the sum of squared deviations, as the square of a score may overflow
}

// Add takes a finite value.
func (s *Sample) Add(value float64) {
	if s.Count++; s.Count == 1 {
		s.Min, s.Max = value, value
	}
	s.Min, s.Max = min(s.Min, value), max(s.Max, value)
	n, off := float64(s.Count), value-s.mean
	s.mean += off / n
	s.spread = math.Hypot(s.spread, off*math.Sqrt((n-1)/n))
}

func (s *Sample) centre() float64 { return unlessDust(s.mean, s.Min, s.Max) }

func (s *Sample) standardError() float64 {
	n := float64(s.Count)
	return s.spread / math.Sqrt(n*(n-1))
}

// Mean has Student's interval, which for fewer than two values is the mean alone.
func (s *Sample) Mean() Estimate {
	mean := s.centre()
	if s.Count < 2 {
		return Estimate{mean, mean, mean}
	}
	freedom := float64(s.Count - 1)
	x := mathext.InvRegIncBeta(0.5, freedom/2, 1-Alpha)
	reach := math.Sqrt(freedom*x/(1-x)) * s.standardError()
	return Estimate{mean, mean - reach, mean + reach}
}

// PAgainstZero is the two-sided p-value of Student's test. Of a sample of differences, that is the paired test.
// Values that are all alike leave it undefined, and get the sign test.
func (s *Sample) PAgainstZero() float64 {
	switch {
	case s.Count < 2 || s.centre() == 0:
		return 1
	case s.Min == s.Max:
		return signTest(s.Count, 0)
	}
	freedom, t := float64(s.Count-1), s.mean/s.standardError()
	return mathext.RegIncBeta(freedom/2, 0.5, freedom/(freedom+t*t))
}
