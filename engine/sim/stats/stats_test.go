package stats_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"hotdeck/engine/sim/stats"
)

// The wanted figures were worked out in Python by other means: Wilson's bounds by bisection of the score test,
// binomial tails in exact fractions, and Student's distribution by integrating its density.

func near(t *testing.T, of any, got []float64, want ...float64) {
	t.Helper()
	if !cmp.Equal(got, want, cmpopts.EquateApprox(0, 1e-7)) {
		t.Errorf("%v: got %v, want %v", of, got, want)
	}
}

func TestWilson(t *testing.T) {
	for _, c := range []struct {
		hits, trials int
		low, high    float64
	}{
		{0, 10, 0.000000000, 0.277532800},
		{10, 10, 0.722467200, 1.000000000},
		{23, 150, 0.104399538, 0.219579832},
		{1, 1000, 0.000176546, 0.005642559},
	} {
		got := stats.Wilson(c.hits, c.trials)
		near(t, c, []float64{got.Low, got.High}, c.low, c.high)
	}
}

func TestMcNemar(t *testing.T) {
	for _, c := range []struct {
		first, second int
		p             float64
	}{
		{1, 7, 0.070312500},
		{0, 6, 0.031250000},
		{30, 18, 0.111402891},
		{5100, 4900, 0.046585528},
		{3, 4, 1.000000000},
		{0, 0, 1},
	} {
		_, p := stats.McNemar(c.first, c.second, 20_000)
		near(t, c, []float64{p}, c.p)
	}
	got, _ := stats.McNemar(30, 18, 200)
	near(t, "the interval", []float64{got.Value, got.Low, got.High}, 0.06, -0.008017733, 0.126829614)
}

func TestStudentAtAnyScale(t *testing.T) {
	long := make([]float64, 5000)
	for i := range long {
		long[i] = float64(i*37%101 - 49)
	}
	for _, c := range []struct {
		values       []float64
		low, high, p float64
	}{
		{[]float64{1, 2}, -4.853102368, 7.853102368, 0.204832765},
		{[]float64{3, -1, 4, 1, -5, 9, 2, 6}, -1.198229816, 5.948229816, 0.160019245},
		{long, 0.188130383, 1.805069617, 0.015700452},
	} {
		for _, scale := range []float64{1, 1e290} {
			var sample stats.Sample
			for _, value := range c.values {
				sample.Add(value * scale)
			}
			near(t, len(c.values), []float64{sample.Mean().Low / scale, sample.Mean().High / scale, sample.PAgainstZero()}, c.low, c.high, c.p)
		}
	}
}

func TestAFewEqualDifferencesProveLittle(t *testing.T) {
	var sample stats.Sample
	for range 3 {
		sample.Add(4)
	}
	near(t, "three fours", []float64{sample.PAgainstZero()}, 0.25)
}

func TestHolm(t *testing.T) {
	near(t, "adjusted", stats.Holm([]float64{0.04, 0.01, 0.03, 0.6}), 0.09, 0.04, 0.09, 0.6)
}

func TestAHistogramPutsEachValueInItsBin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.OneOf(
			rapid.Float64Range(-stats.Largest, stats.Largest), rapid.Float64Range(0, 1e12),
			rapid.Map(rapid.IntRange(-3, 40), func(n int) float64 { return float64(n) }),
			rapid.Map(rapid.IntRange(0, 10), func(n int) float64 { return float64(n) / 10 }),
		), 1, 20).Draw(t, "values")
		var d stats.Distribution
		for _, value := range values {
			d.Add(value)
		}
		bins, _ := d.Histogram()
		total := 0
		for _, bin := range bins {
			within, slack := 0, 1e-12*max(math.Abs(bin.From), math.Abs(bin.To))
			for _, value := range values {
				if value >= bin.From-slack && value <= bin.To+slack {
					within++
				}
			}
			if total += bin.Count; bin.Count > within {
				t.Fatalf("%v has only %d of the values", bin, within)
			}
		}
		if total != len(values) || len(bins) > 40 {
			t.Fatalf("%d bins hold %d values", len(bins), total)
		}
	})
}

func TestTheMedianOfManyValuesStaysClose(t *testing.T) {
	var d stats.Distribution
	for i := range 100_001 {
		d.Add(float64(i * 7919 % 100_001))
	}
	if got := d.Median(); math.Abs(got-50_000) > 250 {
		t.Errorf("the median of 0 to 100,000 is %v", got)
	}
}

func TestRoundingIsNoDifference(t *testing.T) {
	var sample stats.Sample
	for _, value := range []float64{0.1, 0.2, -0.3} {
		sample.Add(value)
	}
	if mean, p := sample.Mean().Value, sample.PAgainstZero(); mean != 0 || p != 1 {
		t.Errorf("got the mean %g with p %g, want 0 with 1", mean, p)
	}
	if dust, small := stats.Difference(math.Nextafter(0.3, 1), 0.3), stats.Difference(3e-30, 0); dust != 0 || small != 3e-30 {
		t.Errorf("got %g and %g, want 0 and 3e-30", dust, small)
	}
}
