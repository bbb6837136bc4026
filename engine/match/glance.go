package match

import (
	"cmp"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// Glancer is a Referee that can leave the costly keys of Describe until they are wanted.
type Glancer interface {
	// Glance is Describe, except that the keys in later may be missing or wrong.
	Glance(*world.Object) (known *plain.Table, later []string, err error)
	// WorkOut returns one of those keys, or nil if what was known stands.
	WorkOut(object *world.Object, key string) (plain.Value, error)
}

// Glimpse is a card of a view, some of whose keys have yet to be worked out.
type Glimpse struct {
	// Place has the card's id, place and pose, or all there is to see of a hidden one.
	Place *plain.Table

	known  *plain.Table
	later  []string
	object *world.Object
}

// Glimpses is Cards for a caller that will read little of each.
func (m *Match) Glimpses(seat int, name string, owner int) ([]Glimpse, error) {
	zone, err := m.game.World.Zone(name, owner)
	if err = cmp.Or(m.checkSeat(seat), err); err != nil {
		return nil, err
	}
	glancer, glances := m.game.referee.(Glancer)
	glimpses := make([]Glimpse, len(zone.Objects()))
	for i, object := range zone.Objects() {
		if g := &glimpses[i]; glances && object.VisibleTo(seat) {
			g.object, g.Place = object, m.game.placed(nil, object)
			g.known, g.later, err = glancer.Glance(object)
		} else {
			g.Place, err = m.showTo(seat, object)
		}
		if err != nil {
			return nil, m.blame(err)
		}
	}
	return glimpses, nil
}

// Whole reports whether Place is all that there is to read.
func (g Glimpse) Whole() bool { return g.object == nil }

// Pending reports whether a key has to be worked out, which is right only while the match is as it was.
func (g Glimpse) Pending(key string) bool { return slices.Contains(g.later, key) }

// Read returns a key of a glimpse that is not in its Place.
func (m *Match) Read(g Glimpse, key string) (plain.Value, error) {
	if g.Pending(key) {
		value, err := m.game.referee.(Glancer).WorkOut(g.object, key)
		if err != nil {
			return nil, m.blame(err)
		}
		if value != nil {
			return value, nil
		}
	}
	return g.known.Get(key), nil
}
