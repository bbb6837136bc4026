package match

import (
	"cmp"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

var hiddenCard = plain.Record("hidden", true)

// mask replaces each object in a value with what the seat sees of it, or with its place.
func (m *Match) mask(seat int, value plain.Value) (masked plain.Value, err error) {
	masked = plain.ReplaceRefs(value, func(id plain.Ref) plain.Value {
		object := m.game.World.Object(id)
		if object == nil {
			return hiddenCard
		}
		if !object.VisibleTo(seat) {
			return placeOf(object).Merge(m.game.showHidden(object))
		}
		shown, showErr := m.showTo(seat, object)
		err = cmp.Or(err, showErr)
		return shown
	})
	return masked, err
}

// showTo describes an object once for each revision, however many views and actions hold it.
func (m *Match) showTo(seat int, object *world.Object) (*plain.Table, error) {
	if !object.VisibleTo(seat) {
		return m.game.showHidden(object), nil
	}
	if m.shown[object] == nil {
		shown, err := m.game.show(object)
		if err != nil {
			return hiddenCard, err
		}
		m.shown[object] = shown
	}
	return m.shown[object], nil
}

func (g *Game) show(object *world.Object) (*plain.Table, error) {
	described, err := g.referee.Describe(object)
	return g.placed(described, object), err
}

func (g *Game) placed(described *plain.Table, object *world.Object) *plain.Table {
	return g.withPose(described, object).Merge(placeOf(object).With("id", float64(object.ID())))
}

// showHidden gives what anyone can see of a hidden object.
func (g *Game) showHidden(object *world.Object) *plain.Table {
	if !object.Zone().IsBoard() && object.Pose().Facing != world.FaceDown {
		return hiddenCard
	}
	shown := g.withPose(hiddenCard.Merge(placeOf(object)), object)
	if tokens := object.Body().Tokens; tokens.Size() > 0 {
		shown = shown.With("tokens", tokens)
	}
	return shown
}

func (g *Game) withPose(shown *plain.Table, object *world.Object) *plain.Table {
	pose := object.Pose()
	if pose == (world.Pose{}) {
		return shown
	}
	var fields []plain.Field
	add := func(name string, value plain.Value, wanted bool) {
		if wanted {
			fields = append(fields, plain.Field{Key: name, Value: value})
		}
	}
	add("face_down", true, !object.FaceUp())
	add("viewed", true, pose.Viewers != 0)
	add("rotation", float64(pose.Rotation), pose.Rotation != 0)
	add("grid", pose.Grid, pose.Grid != "")
	add("slot", float64(pose.Slot), pose.Grid != "")
	add("spot", pose.Spot, pose.Spot != nil)
	if host := g.World.Object(pose.Host); host != nil {
		add("host", placeOf(host), true) // not its id, for it may be hidden
	}
	return shown.Merge(plain.New(nil, fields))
}

func placeOf(object *world.Object) *plain.Table {
	if object.Zone() == nil {
		return nil
	}
	return withZone(plain.Record("position", float64(object.Position())), "zone", "seat", object.Zone())
}

// withZone adds a zone's name and, if it has one, its owner.
func withZone(t *plain.Table, nameKey, seatKey string, zone *world.Zone) *plain.Table {
	if zone == nil {
		return t
	}
	if zone.Seat() != 0 {
		t = t.With(seatKey, float64(zone.Seat()))
	}
	return t.With(nameKey, zone.Name())
}
