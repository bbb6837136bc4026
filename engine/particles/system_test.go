package particles

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hotdeck/engine/gfx"
)

func newSystem(room int) *System {
	s := New(room, NewDice(rand.New(rand.NewPCG(1, 2)).Float64))
	s.Lifetime = Range{1, 1}
	return s
}

// drawingOrder emits particles in two bursts, and numbers them by birth.
func drawingOrder(mode InsertMode, count int) (order []int) {
	s := newSystem(count)
	s.SetInsertMode(mode)
	for i := range count {
		s.SetPosition(gfx.Point{X: float32(i)})
		if s.Emit(1); i == count/2 || i == count-1 {
			s.order()
		}
	}
	for _, p := range s.particles {
		order = append(order, int(p.position.X))
	}
	return order
}

func TestInsertModes(t *testing.T) {
	const count = 40
	top, bottom, random := drawingOrder(Top, count), drawingOrder(Bottom, count), drawingOrder(Random, count)
	if len(top) != count || !slices.IsSorted(top) {
		t.Errorf("top: %v", top)
	}
	if slices.Reverse(bottom); !slices.Equal(bottom, top) {
		t.Errorf("bottom, reversed: %v", bottom)
	}
	if mixed := slices.Max(random[:count/2]) > count/2; !mixed || !slices.Equal(slices.Sorted(slices.Values(random)), top) {
		t.Errorf("random: %v", random)
	}
}

func TestAnEmitterOutlivesAnyRateAndStep(t *testing.T) {
	infinity := float32(math.Inf(1))
	for _, rate := range []float32{0, 1e-30, 1e30, infinity, infinity - infinity} {
		for _, dt := range []float32{1e-30, 1e30, infinity, infinity - infinity} {
			s := newSystem(50)
			s.SetRate(rate)
			s.Update(dt)
			s.SetRate(8)
			s.Update(2)
			if s.Count() < 15 || s.Count() > 17 || s.Room() != 50 {
				t.Errorf("after a rate of %g and a step of %g, two seconds at 8 gave %d of %d", rate, dt, s.Count(), s.Room())
			}
		}
	}
}
