package present

import (
	"fmt"
	"math"
	"slices"

	"hotdeck/engine/sim"
	"hotdeck/engine/sim/stats"
	"hotdeck/internal/terminal"
)

// The charts are laid out in percentages of their boxes, so that they stretch and their text does not.

// at is a share of a box's width or height.
type at float64

func (a at) String() string { return fmt.Sprintf("%.2f%%", 100*float64(a)) }

// scale places values between its ends.
type scale struct{ from, to float64 }

func (s scale) at(value float64) at {
	if s.from == s.to {
		return 0.5
	}
	return at((value - s.from) / (s.to - s.from))
}

// whisker is an estimate and its interval, beside a line to compare it with.
type whisker struct {
	Low, Value, High, Reference at
	Tone                        string
}

func (s scale) whisker(e stats.Estimate, reference float64, tone string) *whisker {
	return &whisker{s.at(e.Low), s.at(e.Value), s.at(e.High), s.at(reference), tone}
}

var rates = scale{0, 1}

func toneOf(above, certain bool) string {
	switch {
	case !certain:
		return "even"
	case above:
		return "above"
	}
	return "below"
}

func (c change) tone() string { return toneOf(c.Difference.Difference.Value > 0, c.BeyondNoise) }

// Whisker has no change in its middle.
func (c change) Whisker() *whisker {
	e := c.Difference.Difference
	reach := max(math.Abs(e.Low), math.Abs(e.High))
	return scale{-reach, reach}.whisker(e, 0, c.tone())
}

type tick struct {
	At   at
	Text string
}

// ticks returns round values within a scale.
func (s scale) ticks(least float64, word func(float64) string) (ticks []tick) {
	const about = 4
	low, high := min(s.from, s.to), max(s.from, s.to)
	step := stats.RoundStep(max(least, (high-low)/about))
	for i := math.Ceil(low / step); i*step <= high; i++ {
		ticks = append(ticks, tick{s.at(i * step), word(i * step)})
	}
	return ticks
}

type bar struct {
	X, Y, Width, Height at
	Tip                 string
}

type histogram struct {
	sim.Measured
	Title        string
	Bars         []bar
	Along, Sides []tick
}

func newHistogram(m sim.Measured, seats int) histogram {
	const (
		maxLabels = 8
		maxWidth  = 0.2
		gap       = 0.12 // of a bar's width
	)
	h := histogram{Measured: m, Title: title(m.Metric, seats)}
	if len(m.Histogram) == 0 {
		return h
	}
	tallest := slices.MaxFunc(m.Histogram, func(a, b stats.Bin) int { return a.Count - b.Count }).Count
	heights := scale{float64(tallest), 0}
	h.Sides = heights.ticks(1, brief)
	width := min(maxWidth, 1/at(len(m.Histogram)))
	left, every := (1-width*at(len(m.Histogram)))/2, (len(m.Histogram)+maxLabels-1)/maxLabels
	if m.Growing && every == 2 {
		every = 3 // 1, 2 and 5 of each power of ten
	}
	for i, bin := range m.Histogram {
		x, y := left+width*at(i), heights.at(float64(bin.Count))
		span, label := number(bin.From)+" to under "+number(bin.To), tick{x, brief(bin.From)}
		if bin.From == bin.To {
			span, label.At = number(bin.From), x+width/2
		}
		if bin.Count > 0 {
			y = min(y, 0.99) // one run in thousands still shows
			h.Bars = append(h.Bars, bar{x + width*gap/2, y, width * (1 - gap), 1 - y, span + ": " + terminal.Plural(bin.Count, "run")})
		}
		if i%every == 0 {
			h.Along = append(h.Along, label)
		}
	}
	return h
}

// curve is one measure over the values of a sweep, as differences from the mod as it is.
type curve struct {
	Title, Baseline string
	Zero            at
	Points          []point
	Sides           []tick
}

type point struct {
	*whisker
	X, FromX, FromY at // and the point before
	Label, Tip      string
}

func curves(study *sim.Study, comparisons []comparison) (all []curve) {
	for i, first := range comparisons[0].Changes {
		var heights scale // from the top
		for _, c := range comparisons {
			e := c.Changes[i].Difference.Difference
			heights = scale{max(heights.from, e.High), min(heights.to, e.Low)}
		}
		line := curve{Title: first.Title, Baseline: first.Before, Zero: heights.at(0), Sides: heights.ticks(0, first.axis)}
		for j, c := range comparisons {
			change := c.Changes[i]
			p := point{
				whisker: heights.whisker(change.Difference.Difference, 0, change.tone()),
				X:       (at(j) + 0.5) / at(len(comparisons)), Label: oneLine(study.Versions[j+1].Value),
				Tip: fmt.Sprintf("%s: %s (%s), %s", c.Subject, change.By, change.Interval, change.Verdict),
			}
			if p.FromX, p.FromY = p.X, p.Value; j > 0 {
				p.FromX, p.FromY = line.Points[j-1].X, line.Points[j-1].Value
			}
			line.Points = append(line.Points, p)
		}
		all = append(all, line)
	}
	return all
}
