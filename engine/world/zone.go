package world

import (
	"cmp"
	"fmt"
	"slices"

	"hotdeck/engine/report"
)

// Visibility says who sees the objects in a zone. Everyone sees how many there are.
type Visibility string

// The visibilities, as a mod spells them.
const (
	VisibleToAll   Visibility = "all"
	VisibleToOwner Visibility = "owner"
	VisibleToNone  Visibility = "none"
)

// ZoneSpec declares a zone, or one for each seat.
type ZoneSpec struct {
	Name    string
	PerSeat bool
	Visible Visibility
	State   string // which of their scripts its objects run
	Max     int    // how many it takes from tasks and moves; 0 for any number
	// KeepsTokens lets an object leave this part of the board with its tokens.
	KeepsTokens bool
	// Apart has a new deal move its hidden objects only among themselves, as every seat knows which they are.
	Apart bool

	standIn bool // see Recall
}

// BoardState is the State of the zones that make up the board, where objects are in play.
const BoardState = "board"

// Zone is an ordered pile of objects. Position 1 is the bottom, or the left.
type Zone struct {
	spec    ZoneSpec
	seat    int
	order   int
	objects []*Object
}

// Zones returns every zone, as declared and then by seat. The caller must not change the list.
func (w *World) Zones() []*Zone { return w.zones }

// Zone returns a zone by name. Seat is 0 for a shared zone, and may be 0 in a one-seat match.
func (w *World) Zone(name string, seat int) (*Zone, error) {
	first := slices.IndexFunc(w.zones, func(zone *Zone) bool { return zone.spec.Name == name })
	if first < 0 {
		var names []string
		for _, spec := range w.layout.Zones {
			names = append(names, spec.Name)
		}
		return nil, fmt.Errorf("unknown zone %q%s", name, report.Hint(name, names))
	}
	seat, err := w.owner("zone", name, w.zones[first].spec.PerSeat, seat)
	if err != nil {
		return nil, err
	}
	return w.zones[first+max(seat-1, 0)], nil
}

// owner checks the seat that was given for a zone or a counter.
func (w *World) owner(what, name string, perSeat bool, seat int) (int, error) {
	switch {
	case !perSeat:
		return 0, nil
	case seat == 0 && w.seats == 1:
		return 1, nil
	case seat < 1 || seat > w.seats:
		return 0, fmt.Errorf("each seat has its own %s %q: give a seat from 1 to %d", what, name, w.seats)
	}
	return seat, nil
}

// Name returns the zone's declared name.
func (z *Zone) Name() string { return z.spec.Name }

// Seat returns the zone's owner, or 0 for a shared zone or no zone.
func (z *Zone) Seat() int {
	if z == nil {
		return 0
	}
	return z.seat
}

// State returns the zone's declared State, or "" for no zone.
func (z *Zone) State() string {
	if z == nil {
		return ""
	}
	return z.spec.State
}

// IsBoard reports whether the zone is part of the board.
func (z *Zone) IsBoard() bool { return z.State() == BoardState }

// Full reports whether the zone holds its Max.
func (z *Zone) Full() bool { return z != nil && z.spec.Max > 0 && len(z.objects) >= z.spec.Max }

// Board returns the zone that a seat's cards enter play in: the one called board, or else the first part of the board.
func (w *World) Board(seat int) (*Zone, error) { return w.Zone(cmp.Or(w.board, BoardState), seat) }

// Objects returns the zone's objects, bottom first. The caller must not change or keep the list.
func (z *Zone) Objects() []*Object { return z.objects }

// VisibleTo reports whether a seat sees the zone's objects. What is in no zone is public.
func (z *Zone) VisibleTo(seat int) bool {
	return z == nil || z.spec.Visible == VisibleToAll || z.spec.Visible == VisibleToOwner && z.seat == seat
}

// Arrange puts a zone in a new order, which must hold each of its objects once.
func (w *World) Arrange(zone *Zone, order []*Object) error {
	seen := make([]bool, len(zone.objects))
	valid := len(order) == len(seen)
	for _, object := range order {
		if valid = valid && object.Zone() == zone && !seen[object.index]; valid {
			seen[object.index] = true
		}
	}
	if !valid {
		return fmt.Errorf("the new order must hold each object of zone %q once", zone.Name())
	}
	for _, object := range order {
		if pose := object.pose; pose.Viewers != 0 { // or a seat could follow it through a shuffle
			pose.Viewers = 0
			w.SetPose(object, pose)
		}
	}
	old := slices.Clone(zone.objects)
	zone.fill(order)
	w.OnRollback(func() { zone.fill(old) })
	return nil
}

func (z *Zone) fill(objects []*Object) {
	copy(z.objects, objects)
	z.renumber(0)
}

func (z *Zone) renumber(from int) {
	for i := from; i < len(z.objects); i++ {
		z.objects[i].index = i
	}
}

// insert puts an object that is in no zone at an index, or on top if there is no such index.
func (z *Zone) insert(object *Object, index int) {
	object.zone, object.index = z, 0
	if z == nil {
		return
	}
	if index < 0 || index > len(z.objects) {
		index = len(z.objects)
	}
	z.objects = slices.Insert(z.objects, index, object)
	z.renumber(index)
}

func (z *Zone) remove(object *Object) {
	if z != nil {
		z.objects = slices.Delete(z.objects, object.index, object.index+1)
		z.renumber(object.index)
	}
}
