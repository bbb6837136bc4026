package match

import (
	"cmp"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// maxUnread bounds a seat's events, for a view that never takes them.
const maxUnread = 20_000

// event is what one seat is told, already masked for it.
type event struct {
	seat int
	data *plain.Table
}

// Watched reports whether any seat takes events. If not, the rules need not build them.
func (g *Game) Watched() bool { return len(g.audience) > 0 && !g.World.Rehearsing() }

// Audience returns Config.Audience, which the caller must not change.
func (g *Game) Audience() []int { return g.audience }

// Emit tells a seat, or every seat if only is 0, what just happened. Each plain.Ref in details
// stands for the object that find returns, and becomes what that seat sees of it now.
func (g *Game) Emit(name string, details *plain.Table, only int, find func(plain.Ref) *world.Object) {
	for _, seat := range g.audience {
		if (only == 0 || only == seat) && !g.World.Rehearsing() {
			masked := plain.ReplaceRefs(details, func(id plain.Ref) plain.Value {
				return g.showInEvent(find(id), func(o *world.Object) bool { return o.VisibleTo(seat) })
			})
			g.record(seat, masked.(*plain.Table).With("name", name))
		}
	}
}

func (g *Game) emitChange(change world.Change) {
	if change.Saw != 0 {
		g.sightings = append(g.sightings, sighting{change.Object.ID(), change.Saw})
	}
	for _, seat := range g.audience {
		// Whoever saw a card leave knows what it was, wherever it went.
		card := g.showInEvent(change.Object, func(o *world.Object) bool {
			return o.VisibleTo(seat) || change.Saw.Has(seat) || change.WasPublic
		})
		data := plain.Record("name", change.Name, "card", card)
		g.record(seat, withZone(withZone(data, "from", "from_seat", change.From), "to", "to_seat", change.To))
	}
}

// showInEvent keeps a failure for the end of the action, as the world's hook cannot return one.
func (g *Game) showInEvent(object *world.Object, visible func(*world.Object) bool) *plain.Table {
	if object == nil {
		return hiddenCard
	}
	if !visible(object) {
		return g.showHidden(object)
	}
	shown, err := g.show(object)
	g.eventErr = cmp.Or(g.eventErr, err)
	return shown
}

func (g *Game) record(seat int, data *plain.Table) {
	count := len(g.events)
	g.events = append(g.events, event{seat, data})
	g.World.OnRollback(func() { g.events, g.standing = g.events[:min(count, len(g.events))], min(count, g.standing) })
}

// Events returns what has happened since the last call, as a seat of Config.Audience may see it.
// Each has a name: the game's own, or spawned, moved, destroyed, undone or reloaded.
func (m *Match) Events(seat int) []*plain.Table {
	events := m.unread[seat]
	delete(m.unread, seat)
	return events
}

func (m *Match) deliver(events []event) {
	for _, e := range events {
		unread := m.unread[e.seat]
		m.unread[e.seat] = append(unread[max(0, len(unread)+1-maxUnread):], e.data)
	}
}

func (m *Match) announce(name string) {
	for _, seat := range m.game.audience {
		m.deliver([]event{{seat, plain.Record("name", name)}})
	}
}
