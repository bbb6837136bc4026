package world

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
)

// Snapshot is a copy of a world that encodes as JSON. Equal worlds give equal bytes.
type Snapshot struct {
	Seed     string                   `json:"seed"`
	Seats    int                      `json:"seats"`
	Turn     int                      `json:"turn"`
	Phase    string                   `json:"phase,omitempty"`
	State    *plain.Table             `json:"state,omitempty"`
	LastID   plain.Ref                `json:"last_id"`
	Objects  PlacedObjects            `json:"objects,omitempty"` // by zone and position
	Aside    PlacedObjects            `json:"aside,omitempty"`   // out of play, until their zones are declared again
	Counters []Counter                `json:"counters,omitempty"`
	Streams  map[string]random.Stream `json:"streams,omitempty"`
	Grids    []Counter                `json:"grids,omitempty"` // how many have been added
}

// PlacedObject is an object in a Snapshot.
type PlacedObject struct {
	ID   plain.Ref `json:"id"`
	Zone string    `json:"zone,omitempty"`
	Seat int       `json:"seat,omitempty"`
	Body
	Pose Pose `json:"pose,omitzero"`
}

// PlacedObjects is most of a Snapshot.
type PlacedObjects []PlacedObject

// MarshalJSON writes what the fields' tags say, without the cost of reflection.
// A simulation encodes every match that it plays.
func (objects PlacedObjects) MarshalJSON() ([]byte, error) {
	const usualLength = 96
	out := append(make([]byte, 0, usualLength*len(objects)+2), '[')
	text := func(key, value string) {
		if value != "" {
			out = plain.AppendText(append(out, key...), value)
		}
	}
	table := func(key string, value *plain.Table) {
		if value.Size() > 0 {
			out = plain.AppendJSON(append(out, key...), value)
		}
	}
	for i, o := range objects {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(append(out, `{"id":`...), int64(o.ID), 10)
		if text(`,"zone":`, o.Zone); o.Seat != 0 {
			out = strconv.AppendInt(append(out, `,"seat":`...), int64(o.Seat), 10)
		}
		text(`,"kind":`, o.Kind)
		text(`,"definition":`, o.Definition)
		table(`,"properties":`, o.Properties)
		table(`,"config":`, o.Config)
		table(`,"state":`, o.State)
		table(`,"tokens":`, o.Tokens)
		table(`,"modifiers":`, o.Modifiers)
		if o.Pose != (Pose{}) {
			pose, _ := json.Marshal(o.Pose) // it cannot fail
			out = append(append(out, `,"pose":`...), pose...)
		}
		out = append(out, '}')
	}
	return append(out, ']'), nil
}

// Snapshot copies the world as it stands.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{
		Seed: w.seed, Seats: w.seats, Turn: w.turn, Phase: w.phase, LastID: w.lastID,
		State: nilIfEmpty(w.state), Streams: maps.Clone(w.streams), Aside: w.aside,
	}
	s.Objects = make([]PlacedObject, 0, len(w.objects))
	for _, zone := range w.zones {
		for _, object := range zone.objects {
			s.Objects = append(s.Objects, PlacedObject{object.id, zone.Name(), zone.seat, object.body, object.pose})
		}
	}
	if len(s.Objects) < len(w.objects) {
		for _, object := range w.Objects() {
			if object.zone == nil {
				s.Objects = append(s.Objects, PlacedObject{ID: object.id, Body: object.body, Pose: object.pose})
			}
		}
	}
	s.Counters, s.Grids = listed(w.counters), listed(w.addedGrids)
	return s
}

func listed(counts map[counterKey]float64) (list []Counter) {
	for key, value := range counts {
		list = append(list, Counter{key.name, key.seat, value})
	}
	slices.SortFunc(list, func(a, b Counter) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Seat-b.Seat) })
	return list
}

func nilIfEmpty(t *plain.Table) *plain.Table {
	if t.Size() == 0 {
		return nil
	}
	return t
}

// Restore rebuilds a world, under a layout that may have been edited since the snapshot.
// It fails rather than lose an object, and keeps counters that are no longer declared.
func Restore(layout Layout, s Snapshot) (*World, error) {
	if s.Turn < 1 || s.Turn > s.Seats {
		return nil, fmt.Errorf("it is the turn of seat %d of %d", s.Turn, s.Seats)
	}
	w := New(layout, s.Seats, s.Seed)
	w.turn, w.phase, w.state, w.lastID, w.aside = s.Turn, s.Phase, s.State, s.LastID, s.Aside
	maps.Copy(w.streams, s.Streams)
	for _, counter := range s.Counters {
		w.counters[counterKey{counter.Name, counter.Seat}] = counter.Value
	}
	for _, added := range s.Grids {
		w.addedGrids[counterKey{added.Name, added.Seat}] = added.Value
	}
	for _, placed := range s.Objects {
		if placed.ID < 1 || placed.ID > s.LastID || w.objects[placed.ID] != nil {
			return nil, fmt.Errorf("object id %d is repeated or out of range", placed.ID)
		}
		var zone *Zone
		if placed.Zone != "" {
			var err error
			if zone, err = w.Zone(placed.Zone, placed.Seat); err != nil {
				return nil, fmt.Errorf("the match in play has objects in a zone that these rules lack: %w", err)
			}
		}
		w.add(&Object{id: placed.ID, body: placed.Body, pose: placed.Pose}, zone, -1)
	}
	return w, nil
}
