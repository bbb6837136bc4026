package world

import (
	"bytes"
	"maps"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
)

// Dice is all that decides a world's future draws.
type Dice struct {
	Seed    string
	Streams map[string]random.Stream
}

// SwapDice makes the world draw from a copy of dice, and returns those that it had.
func (w *World) SwapDice(dice Dice) Dice {
	old, streams := Dice{w.seed, w.streams}, map[string]random.Stream{}
	maps.Copy(streams, dice.Streams)
	assign(w, &w.seed, dice.Seed)
	assign(w, &w.streams, streams)
	return old
}

// Unseen is the objects of a snapshot that a seat does not know, taken out of their places and put in a canonical order.
// So nothing in it says which was where.
type Unseen struct {
	snapshot Snapshot
	pools    []pool
	renamed  map[plain.Ref]plain.Ref
}

// pool is objects that may lie in any of its places.
type pool struct {
	places []unseenPlace
	bodies []Body
}

// poolKey is whose zones a pool is made of, or the one zone if that is Apart.
type poolKey struct {
	zone string
	seat int
}

type unseenPlace struct {
	index   int  // in the snapshot's objects
	onBoard bool // where tokens are public, and so belong to the place
}

// Unseen gathers the objects that a seat cannot see, less those that it knows anyway.
// They are pooled by their zones' owners, unless no seat has a pile of its own to have drawn from.
func (s Snapshot) Unseen(layout Layout, seat int, known map[plain.Ref]bool) *Unseen {
	s.Objects = slices.Clone(s.Objects)
	u := &Unseen{snapshot: s, pools: make([]pool, s.Seats+1), renamed: map[plain.Ref]plain.Ref{}}
	ownPiles := slices.ContainsFunc(layout.Zones, func(z ZoneSpec) bool { return z.PerSeat && z.Visible == VisibleToNone })
	poolAt := map[poolKey]int{}
	for owner := range u.pools {
		poolAt[poolKey{seat: owner}] = owner
	}
	var hidden []int
	var ids []plain.Ref
	for i, placed := range s.Objects {
		object := Object{pose: placed.Pose, zone: layout.zoneOf(placed)}
		if object.VisibleTo(seat) || known[placed.ID] {
			continue
		}
		var key poolKey
		if object.zone != nil && object.zone.spec.Apart {
			key = poolKey{placed.Zone, placed.Seat}
		} else if ownPiles {
			key.seat = placed.Seat
		}
		if _, exists := poolAt[key]; !exists {
			poolAt[key], u.pools = len(u.pools), append(u.pools, pool{})
		}
		p, body := &u.pools[poolAt[key]], placed.Body
		if object.zone.IsBoard() {
			body.Tokens = nil
		}
		p.places, p.bodies = append(p.places, unseenPlace{i, object.zone.IsBoard()}), append(p.bodies, body)
		hidden, ids = append(hidden, i), append(ids, placed.ID)
	}
	slices.Sort(ids)
	for nth, i := range hidden {
		u.renamed[s.Objects[i].ID], s.Objects[i].ID = ids[nth], ids[nth]
	}
	for i := range s.Objects {
		s.Objects[i].Pose.Host = u.Rename(s.Objects[i].Pose.Host)
	}
	for _, p := range u.pools {
		sortBodies(p.bodies)
	}
	return u
}

// zoneOf returns an empty zone like the one that an object was in, or nil.
func (l Layout) zoneOf(placed PlacedObject) *Zone {
	at := slices.IndexFunc(l.Zones, func(z ZoneSpec) bool { return z.Name == placed.Zone })
	if at < 0 {
		return nil
	}
	return &Zone{spec: l.Zones[at], seat: placed.Seat}
}

func sortBodies(bodies []Body) {
	type keyed struct {
		key  []byte
		body Body
	}
	sorted := make([]keyed, len(bodies))
	for i, body := range bodies {
		key, _ := PlacedObjects{{Body: body}}.MarshalJSON() // it cannot fail
		sorted[i] = keyed{key, body}
	}
	slices.SortFunc(sorted, func(a, b keyed) int { return bytes.Compare(a.key, b.key) })
	for i, entry := range sorted {
		bodies[i] = entry.body
	}
}

// Rename returns the id that every deal gives to whatever lies in this object's place.
func (u *Unseen) Rename(id plain.Ref) plain.Ref {
	if renamed, hidden := u.renamed[id]; hidden {
		return renamed
	}
	return id
}

// Deal returns the snapshot with the unseen objects shuffled into the unseen places, and a new seed.
func (u *Unseen) Deal(seed string) Snapshot {
	s, stream := u.snapshot, random.New(seed, "\x00deal") // apart from any purpose that a game would name
	s.Seed, s.Streams, s.Objects = seed, nil, slices.Clone(s.Objects)
	for _, p := range u.pools {
		bodies := slices.Clone(p.bodies)
		random.Shuffle(&stream, bodies)
		for i, place := range p.places {
			if place.onBoard {
				bodies[i].Tokens = s.Objects[place.index].Tokens
			}
			s.Objects[place.index].Body = bodies[i]
		}
	}
	return s
}
