// Package align pairs the items of an old list with those of a new one.
//
// The caller chains stages from the surest to the loosest, and each stage sees only what the others left.
package align

import (
	"cmp"
	"slices"
)

// None is the partner of an item that has none.
const None = -1

// band is how many places from its own an item's like is sought, which keeps long lists linear.
const band = 40

// Matching pairs indices one to one.
type Matching struct {
	ToNew, ToOld []int
}

// New returns a matching with nothing paired.
func New(olds, news int) Matching {
	return Matching{slices.Repeat([]int{None}, olds), slices.Repeat([]int{None}, news)}
}

// Join pairs two items.
func (m Matching) Join(i, j int) { m.ToNew[i], m.ToOld[j] = j, i }

// Pairs yields the pairs in the old list's order.
func (m Matching) Pairs(yield func(i, j int) bool) {
	for i, j := range m.ToNew {
		if j != None && !yield(i, j) {
			return
		}
	}
}

func unpaired(partners []int) (indices []int) {
	for i, partner := range partners {
		if partner == None {
			indices = append(indices, i)
		}
	}
	return indices
}

// Equal pairs items with equal keys: at either end, then in place if the length is the same, then anywhere.
func Equal[K comparable](m Matching, olds, news []K) {
	first, last := 0, 1
	for ; first < min(len(olds), len(news)) && olds[first] == news[first]; first++ {
		m.Join(first, first)
	}
	for ; last <= min(len(olds), len(news))-first && olds[len(olds)-last] == news[len(news)-last]; last++ {
		m.Join(len(olds)-last, len(news)-last)
	}
	for i := first; len(olds) == len(news) && i <= len(olds)-last; i++ {
		if olds[i] == news[i] {
			m.Join(i, i)
		}
	}
	ByKey(m, func(i int) (K, bool) { return olds[i], true }, func(j int) (K, bool) { return news[j], true })
}

// ByKey pairs items that have the same key, in order. An item for which its function says false has no key.
func ByKey[K comparable](m Matching, oldKey, newKey func(int) (K, bool)) {
	waiting := map[K][]int{}
	for _, j := range unpaired(m.ToOld) {
		if key, ok := newKey(j); ok {
			waiting[key] = append(waiting[key], j)
		}
	}
	for _, i := range unpaired(m.ToNew) {
		if key, ok := oldKey(i); ok && len(waiting[key]) > 0 {
			m.Join(i, waiting[key][0])
			waiting[key] = waiting[key][1:]
		}
	}
}

// BySimilarity pairs the most alike first, down to a score of least. Among equals the nearest in order win.
func (m Matching) BySimilarity(least float64, score func(i, j int) float64) {
	type candidate struct {
		i, j, distance int
		score          float64
	}
	var candidates []candidate
	olds, news := unpaired(m.ToNew), unpaired(m.ToOld)
	for rank, i := range olds {
		centre := rank * len(news) / len(olds)
		for other := max(0, centre-band); other < min(len(news), centre+band); other++ {
			if s := score(i, news[other]); s >= least {
				candidates = append(candidates, candidate{i, news[other], max(other-rank, rank-other), s})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.distance, b.distance))
	})
	for _, c := range candidates {
		if m.ToNew[c.i] == None && m.ToOld[c.j] == None {
			m.Join(c.i, c.j)
		}
	}
}

// InGaps pairs an item with the one that has taken its place: that which follows the same neighbour.
func (m Matching) InGaps(allowed func(i, j int) bool) {
	next := 0
	for i, j := range m.ToNew {
		switch {
		case j != None:
			next = j + 1
		case next < len(m.ToOld) && m.ToOld[next] == None && allowed(i, next):
			m.Join(i, next)
			next++
		}
	}
}
