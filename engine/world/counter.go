package world

import (
	"fmt"
	"math"

	"hotdeck/engine/report"
)

// CounterSpec declares a public number, or one for each seat. A bound may be infinite.
type CounterSpec struct {
	Name            string
	PerSeat         bool
	Start, Min, Max float64
}

// Counter is the value of one counter. Seat is 0 for a shared one.
type Counter struct {
	Name  string  `json:"name"`
	Seat  int     `json:"seat,omitempty"`
	Value float64 `json:"value"`
}

type counterKey struct {
	name string
	seat int
}

// Counters returns every counter, as declared and then by seat.
func (w *World) Counters() []Counter {
	var counters []Counter
	for _, spec := range w.layout.Counters {
		for _, seat := range w.owners(spec.PerSeat) {
			counters = append(counters, Counter{spec.Name, seat, w.counters[counterKey{spec.Name, seat}]})
		}
	}
	return counters
}

// Counter returns a counter's value. Seat is as for Zone.
func (w *World) Counter(name string, seat int) (float64, error) {
	_, key, err := w.findCounter(name, seat)
	return w.counters[key], err
}

// SetCounter sets a counter to value, or to the nearest bound, and returns what it became.
func (w *World) SetCounter(name string, seat int, value float64) (float64, error) {
	spec, key, err := w.findCounter(name, seat)
	if err != nil {
		return 0, err
	}
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("counter %q cannot be %v", name, value)
	}
	value = min(max(value, spec.Min), spec.Max)
	assignKey(w, w.counters, key, value)
	return value, nil
}

// CounterOwner returns the seat whose counter is meant, or 0 if it is shared.
func (w *World) CounterOwner(name string, seat int) int {
	_, key, _ := w.findCounter(name, seat) // an unknown one is nobody's
	return key.seat
}

// CounterFloor returns the least that a counter can be.
func (w *World) CounterFloor(name string) float64 {
	for _, spec := range w.layout.Counters {
		if spec.Name == name {
			return spec.Min
		}
	}
	return 0
}

func (w *World) findCounter(name string, seat int) (CounterSpec, counterKey, error) {
	for _, spec := range w.layout.Counters {
		if spec.Name == name {
			seat, err := w.owner("counter", name, spec.PerSeat, seat)
			return spec, counterKey{name, seat}, err
		}
	}
	var names []string
	for _, spec := range w.layout.Counters {
		names = append(names, spec.Name)
	}
	return CounterSpec{}, counterKey{}, fmt.Errorf("unknown counter %q%s", name, report.Hint(name, names))
}
