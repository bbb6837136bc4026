package match

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAReelIsAListOfSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r reel
		var want []step
		for range 3 {
			for range rapid.IntRange(1, 2*spoolSteps).Draw(t, "added") {
				want = append(want, step{Times: len(want)})
				r.add(want[len(want)-1])
			}
			count := rapid.IntRange(1, len(want)).Draw(t, "kept")
			first, rest, err := r.cut(count)
			if err != nil || first.count() != count || len(first.loose) == 0 || !sameTimes(rest, want[count:]) {
				t.Fatalf("cut(%d) of %d left %d and %d: %v", count, len(want), first.count(), len(rest), err)
			}
			r, want = first, want[:count]
		}
		if got, err := r.all(); err != nil || !sameTimes(got, want) {
			t.Fatalf("it has %d steps, want %d: %v", len(got), len(want), err)
		}
	})
}

func sameTimes(a, b []step) bool {
	return slices.EqualFunc(a, b, func(x, y step) bool { return x.Times == y.Times })
}
