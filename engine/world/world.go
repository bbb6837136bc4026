// Package world holds the whole state of a match as data: zones, objects, counters and random
// streams. Every change goes through a journal, so any run of changes can be rolled back.
package world

import (
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
)

// Layout is the zones and counters that a game declares.
type Layout struct {
	Zones    []ZoneSpec
	Counters []CounterSpec
	Grids    []GridSpec
}

// Change is an object's spawning, move or destruction. From and To are nil for no zone.
type Change struct {
	Name      string // "spawned", "moved" or "destroyed"
	Object    *Object
	From, To  *Zone
	Saw       Seats // who saw the object before
	WasPublic bool  // a Spectator did
}

// World is the state of one match. It is not safe for concurrent use.
type World struct {
	// OnChange, if set, hears each Change as it is made. A rollback is silent.
	OnChange func(Change)
	// OnPresence, if set, hears when an object starts or stops existing, moves or is turned over, in a rollback too.
	OnPresence func(object *Object, present bool)

	layout   Layout
	seed     string
	seats    int
	turn     int
	phase    string
	state    *plain.Table
	zones    []*Zone
	objects  map[plain.Ref]*Object
	aside    PlacedObjects // only carried from one snapshot to the next
	lastID   plain.Ref
	counters map[counterKey]float64
	streams  map[string]random.Stream

	board      string // the zone that has the grids
	addedGrids map[counterKey]float64
	rehearsing bool

	journal   []func()
	uncounted []Mark // the entries that are not among the Changes
	reveals   []int  // by seat; at 0, those that every seat saw
}

// usualObjects is room for a pack of cards.
const usualObjects = 64

// New returns an empty world in which it is seat 1's turn.
func New(layout Layout, seats int, seed string) *World {
	w := &World{
		layout: layout, seed: seed, seats: seats, turn: 1, reveals: make([]int, seats+1),
		objects:  make(map[plain.Ref]*Object, usualObjects),
		journal:  make([]func(), 0, usualObjects),
		counters: map[counterKey]float64{},
		streams:  map[string]random.Stream{},

		addedGrids: map[counterKey]float64{},
	}
	for _, spec := range layout.Zones {
		if spec.State == BoardState && (w.board == "" || spec.Name == BoardState) {
			w.board = spec.Name
		}
		for _, seat := range w.owners(spec.PerSeat) {
			w.zones = append(w.zones, &Zone{spec: spec, seat: seat, order: len(w.zones)})
		}
	}
	for _, spec := range layout.Counters {
		for _, seat := range w.owners(spec.PerSeat) {
			w.counters[counterKey{spec.Name, seat}] = spec.Start
		}
	}
	return w
}

// owners lists who has a zone or a counter: each seat, or seat 0 for the table.
func (w *World) owners(perSeat bool) []int {
	if !perSeat {
		return []int{0}
	}
	seats := make([]int, w.seats)
	for i := range seats {
		seats[i] = i + 1
	}
	return seats
}

// Seats returns the number of players. Seats count from 1.
func (w *World) Seats() int { return w.seats }

// Turn returns the seat whose turn it is.
func (w *World) Turn() int { return w.turn }

// SetTurn gives the turn to a seat.
func (w *World) SetTurn(seat int) { assign(w, &w.turn, seat) }

// Phase returns the name of the current phase, or "" in a game without phases.
func (w *World) Phase() string { return w.phase }

// SetPhase enters a phase.
func (w *World) SetPhase(name string) { assign(w, &w.phase, name) }

// State returns the game's own state.
func (w *World) State() *plain.Table { return w.state }

// SetState replaces the game's own state.
func (w *World) SetState(state *plain.Table) { assign(w, &w.state, state) }

// Draw lends use the random stream of one purpose.
func (w *World) Draw(purpose string, use func(*random.Stream)) {
	stream, started := w.streams[purpose]
	if !started {
		stream = random.New(w.seed, purpose)
	}
	use(&stream)
	w.leaveUncounted()
	assignKey(w, w.streams, purpose, stream)
	w.reveals[0]++
}

// Reveals counts the draws made and the hidden objects shown to a seat. A rollback does not lower
// it, because nobody forgets what they saw.
func (w *World) Reveals(seat int) int { return w.reveals[0] + w.reveals[seat] }

// Rehearse runs fn, and then leaves no trace of it: nobody is told of its changes, or has seen anything by them.
func (w *World) Rehearse(fn func()) {
	var room [4]int
	mark, was, reveals := w.Mark(), w.rehearsing, append(room[:0], w.reveals...)
	w.rehearsing = true
	fn()
	w.Rollback(mark)
	w.rehearsing = was
	copy(w.reveals, reveals)
}

// Rehearsing reports whether Rehearse is running.
func (w *World) Rehearsing() bool { return w.rehearsing }

// Seed returns the seed of the world's random streams.
func (w *World) Seed() string { return w.seed }
