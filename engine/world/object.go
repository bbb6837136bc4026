package world

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"hotdeck/engine/plain"
)

// ErrDestroyed is the error for moving an object that no longer exists.
var ErrDestroyed = errors.New("the object has been destroyed")

// Body is all that an object holds, wherever it is.
type Body struct {
	Kind       string       `json:"kind,omitempty"`
	Definition string       `json:"definition,omitempty"` // the id of the rules that it follows
	Properties *plain.Table `json:"properties,omitempty"` // shown to whoever sees the object
	Config     *plain.Table `json:"config,omitempty"`     // where it differs from its definition's
	State      *plain.Table `json:"state,omitempty"`      // what its scripts remember
	Tokens     *plain.Table `json:"tokens,omitempty"`     // a count for each name
	Modifiers  *plain.Table `json:"modifiers,omitempty"`  // what has been added to each number, which so follows an edit of its base
}

// Object is a card, a joker, a tile: anything with an identity.
type Object struct {
	id        plain.Ref
	body      Body
	pose      Pose
	zone      *Zone // kept when destroyed, as it decides who hears of that
	index     int
	destroyed bool
}

// ID returns the object's id. Ids grow with each spawn, and are not used twice.
func (o *Object) ID() plain.Ref { return o.id }

// Body returns what the object holds.
func (o *Object) Body() Body { return o.body }

// Destroyed reports whether the object is gone, or was spawned and then rolled back.
func (o *Object) Destroyed() bool { return o.destroyed }

// Zone returns the zone that the object is in, or nil.
func (o *Object) Zone() *Zone {
	if o.destroyed {
		return nil
	}
	return o.zone
}

// Position returns the object's place in its zone, from 1, or 0 if it is in none.
func (o *Object) Position() int {
	if o.Zone() == nil {
		return 0
	}
	return o.index + 1
}

// ComparePlaces orders objects by zone and then by position. Those in no zone tie, last.
func ComparePlaces(a, b *Object) int {
	order := func(o *Object) uint {
		if o.Zone() == nil {
			return ^uint(0)
		}
		return uint(o.zone.order)
	}
	return cmp.Or(cmp.Compare(order(a), order(b)), cmp.Compare(a.Position(), b.Position()))
}

// Object returns the object with that id, or nil.
func (w *World) Object(id plain.Ref) *Object { return w.objects[id] }

// Objects returns every object, oldest first.
func (w *World) Objects() []*Object {
	return slices.SortedFunc(maps.Values(w.objects), func(a, b *Object) int { return cmp.Compare(a.id, b.id) })
}

// Spawn makes an object on top of a zone, which may be nil.
func (w *World) Spawn(zone *Zone, body Body) *Object {
	w.lastID++
	object := &Object{id: w.lastID, body: body}
	w.add(object, zone, -1)
	w.OnRollback(func() {
		w.drop(object)
		w.lastID--
	})
	w.announce(Change{Name: "spawned", Object: object, To: zone})
	return object
}

// Destroy removes an object from the world, if it is still there. It can still be read.
func (w *World) Destroy(object *Object) {
	if object.destroyed {
		return
	}
	zone, index := object.zone, object.index
	if zone.IsBoard() {
		w.leaveBoard(object)
	}
	w.drop(object)
	w.OnRollback(func() { w.add(object, zone, index) })
	w.announce(Change{Name: "destroyed", Object: object, From: zone, Saw: w.witnesses(object), WasPublic: object.VisibleTo(Spectator)})
}

// Move puts an object at a position in a zone, or on top if there is no such position.
// One that leaves the board is detached, frees its attachments and loses its tokens.
func (w *World) Move(object *Object, to *Zone, position int) error {
	return w.move(object, to, position, false)
}

// MoveFaceDown is Move for an object that must not be seen on its way.
func (w *World) MoveFaceDown(object *Object, to *Zone, position int) error {
	return w.move(object, to, position, true)
}

func (w *World) move(object *Object, to *Zone, position int, faceDown bool) error {
	if object.destroyed {
		return ErrDestroyed
	}
	from, index, pose, before := object.zone, object.index, object.pose, w.witnesses(object)
	wasPublic := object.VisibleTo(Spectator)
	if from.IsBoard() && !to.IsBoard() {
		if w.leaveBoard(object); object.body.Tokens != nil && !from.spec.KeepsTokens {
			assign(w, &object.body.Tokens, nil)
		}
	}
	if from != to {
		object.pose = object.poseAfter(to)
	}
	from.remove(object)
	if to.insert(object, position-1); faceDown {
		object.pose = object.Turned(false)
	}
	w.notePlace(object)
	w.OnRollback(func() {
		to.remove(object)
		from.insert(object, index)
		object.pose = pose
		w.notePlace(object)
	})
	w.noteReveals(object, before)
	w.announce(Change{Name: "moved", Object: object, From: from, To: to, Saw: before, WasPublic: wasPublic})
	return nil
}

// SetProperty sets one of an object's properties, or removes it if value is nil.
func (w *World) SetProperty(object *Object, name string, value plain.Value) {
	assign(w, &object.body.Properties, object.body.Properties.With(name, value))
}

// SetObjectState replaces an object's state.
func (w *World) SetObjectState(object *Object, state *plain.Table) {
	assign(w, &object.body.State, state)
}

// SetObjectConfig replaces what an object has of a config of its own.
func (w *World) SetObjectConfig(object *Object, config *plain.Table) {
	assign(w, &object.body.Config, config)
}

// SetModifier sets what is added to one of an object's numbers.
func (w *World) SetModifier(object *Object, name string, amount float64) {
	var stored plain.Value
	if amount != 0 {
		stored = amount
	}
	assign(w, &object.body.Modifiers, object.body.Modifiers.With(name, stored))
}

// Tokens returns how many tokens of a name the object has.
func (o *Object) Tokens(name string) int {
	count, _ := o.body.Tokens.Get(name).(float64)
	return int(count)
}

// SetTokens sets how many tokens of a name an object has, which is never below 0.
func (w *World) SetTokens(object *Object, name string, count int) {
	var stored plain.Value
	if count > 0 {
		stored = float64(count)
	}
	assign(w, &object.body.Tokens, object.body.Tokens.With(name, stored))
}

func (w *World) add(object *Object, zone *Zone, index int) {
	object.destroyed = false
	zone.insert(object, index)
	w.objects[object.id] = object
	if w.OnPresence != nil {
		w.OnPresence(object, true)
	}
}

func (w *World) drop(object *Object) {
	object.destroyed = true
	object.zone.remove(object)
	delete(w.objects, object.id)
	if w.OnPresence != nil {
		w.OnPresence(object, false)
	}
}

func (w *World) notePlace(object *Object) {
	if w.OnPresence != nil && !object.destroyed {
		w.OnPresence(object, true)
	}
}

func (w *World) announce(change Change) {
	if w.OnChange != nil && !w.rehearsing {
		w.OnChange(change)
	}
}

// Count returns how many objects there are.
func (w *World) Count() int { return len(w.objects) }
