package stats

import (
	"maps"
	"math"
	"slices"
)

const (
	// maxDistinct is how many values a Distribution tells apart before it rounds them.
	maxDistinct = 4096
	// mantissaBits is the most that rounding can take from a float64.
	mantissaBits = 52

	maxSingles = 32 // whole numbers that each get a bin
	aboutBins  = 16
	// longTail is how many times its median the largest value must be for the bins to grow.
	longTail = 30
)

// Distribution is a Sample that also knows its shape.
type Distribution struct {
	Sample
	counts     map[float64]int
	dropped    int // low bits of each value
	fractional bool
}

// Add takes a finite value.
func (d *Distribution) Add(value float64) {
	if d.Sample.Add(value); d.counts == nil {
		d.counts = map[float64]int{}
	}
	d.fractional = d.fractional || value != math.Trunc(value)
	for d.counts[d.round(value)]++; len(d.counts) > maxDistinct && d.dropped < mantissaBits; {
		finer := d.counts
		d.counts, d.dropped = map[float64]int{}, d.dropped+1
		for value, count := range finer {
			d.counts[d.round(value)] += count
		}
	}
}

func (d *Distribution) round(value float64) float64 {
	return math.Float64frombits(math.Float64bits(value)>>d.dropped<<d.dropped) + 0 // no negative zero
}

// values returns those that are counted, in order.
func (d *Distribution) values() []float64 { return slices.Sorted(maps.Keys(d.counts)) }

// Median is exact while there are up to 4,096 different values, and close after that.
func (d *Distribution) Median() float64 {
	return d.ranked((d.Count+1)/2)/2 + d.ranked(d.Count/2+1)/2
}

func (d *Distribution) ranked(rank int) float64 {
	for _, value := range d.values() {
		if rank -= d.counts[value]; rank <= 0 {
			return min(max(value, d.Min), d.Max)
		}
	}
	return 0
}

// Bin counts the values from From up to, but not including, To. If they are equal, it counts that one value.
type Bin struct {
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Count int     `json:"count"`
}

// Histogram returns a few dozen bins at most, with round edges. They grow in width if the values have a long tail, as scores do.
func (d *Distribution) Histogram() (bins []Bin, growing bool) {
	switch median := d.Median(); {
	case d.Count == 0:
		return nil, false
	case d.Min == d.Max:
		return []Bin{{d.Min, d.Min, d.Count}}, false
	case !d.fractional && d.Max-d.Min < maxSingles:
		for i := range int(d.Max-d.Min) + 1 {
			bins = append(bins, Bin{From: d.Min + float64(i), To: d.Min + float64(i)})
		}
	case d.Min >= 0 && median >= 1 && d.Max > longTail*median:
		bins, growing = d.growingBins(), true
	default:
		bins = d.evenBins()
	}
	at := 0
	for _, value := range d.values() {
		for at+1 < len(bins) && value >= bins[at+1].From {
			at++
		}
		bins[at].Count += d.counts[value]
	}
	return bins, growing
}

func (d *Distribution) evenBins() (bins []Bin) {
	step, per := roundFraction((d.Max - d.Min) / aboutBins)
	first := math.Floor(d.Min * per / step)
	for i := first; len(bins) == 0 || i*step/per <= d.Max && len(bins) <= 2*aboutBins; i++ {
		bins = append(bins, Bin{From: i * step / per, To: (i + 1) * step / per})
	}
	return bins
}

func (d *Distribution) growingBins() (bins []Bin) {
	first, last := int(math.Log10(max(d.Min, 1))), int(math.Log10(d.Max))+1
	stride, within := (last-first)/aboutBins+1, []float64{1}
	if last-first <= aboutBins/2 {
		within = []float64{1, 2, 5}
	}
	var edges []float64
	if d.Min < 1 {
		edges = append(edges, 0)
	}
	for power := first; power <= last+stride; power += stride {
		for _, digit := range within {
			edges = append(edges, min(digit*math.Pow10(power), math.MaxFloat64))
		}
	}
	for i, to := range edges[1:] {
		if to > d.Min && edges[i] <= d.Max {
			bins = append(bins, Bin{From: edges[i], To: to})
		}
	}
	return bins
}

// RoundStep returns the least of 1, 2, 5, 10, 20... and their tenths that is at least so much.
func RoundStep(least float64) float64 {
	step, per := roundFraction(least)
	return step / per
}

// roundFraction is RoundStep as a quotient, since 3 / 10 is the 0.3 that a mod means and 3 * 0.1 is not.
func roundFraction(least float64) (step, per float64) {
	power := int(math.Floor(math.Log10(max(least, 1/Largest))))
	for _, step = range []float64{1, 2, 5, 10} {
		if step*math.Pow10(power) >= least {
			break
		}
	}
	return step * math.Pow10(max(power, 0)), math.Pow10(max(-power, 0))
}
