package stock

import (
	"cmp"
	"math"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// Cause makes changes to a match, traces them and raises their signals, which wait for Engine.Flush.
type Cause struct {
	*script.Engine
	actor    script.Member // may be nil
	tags     *plain.Table
	scripted bool // a task makes them, so no code of the game's has told the views
	// FaceDown has Move lay cards so.
	FaceDown bool
}

var manual = plain.List("Manual")

// Directly is the cause of a change that the game's own code makes.
func Directly(e *script.Engine) Cause { return Cause{Engine: e, actor: e.Actor(), tags: manual} }

// By is the cause of a change that the task in progress makes.
func By(r *script.Run) Cause {
	return Cause{Engine: r.Engine, actor: r.Owner, tags: r.Task.Tags.All, scripted: true}
}

// tell raises a signal, which Wants must have allowed, and shows the views what a task did to a card.
func (c Cause) tell(source, card script.Member, signal string, pairs ...script.Value) error {
	details := script.NewDetails(append(pairs, "tags", c.tags)...)
	if c.scripted && c.Host.Watched() {
		if err := c.Host.Show(signal, card, details); err != nil {
			return err
		}
	}
	return c.Raise(source, signal, details)
}

// SetTokens gives a card so many of a name, or none if that is less.
func (c Cause) SetTokens(card script.Member, name string, count int) error {
	before, count := card.Object().Tokens(name), max(count, 0)
	if count == before {
		return nil
	}
	if c.World.SetTokens(card.Object(), name, count); !c.Wants(tokenModified) {
		return nil
	}
	c.Note("%s: %s %d -> %d", card, name, before, count)
	return c.tell(card, card, tokenModified, "token_name", name, "previous_count", float64(before), "new_count", float64(count))
}

// SetCounter sets one as near to value as its bounds allow, and returns what it became.
func (c Cause) SetCounter(name string, seat int, value float64) (float64, error) {
	before, _ := c.World.Counter(name, seat) // setting it meets the same error
	value, err := c.World.SetCounter(name, seat, value)
	if err != nil || value == before || !c.Wants(counterModified) {
		return value, err
	}
	owner, whose := script.Value(nil), ""
	if seat = c.World.CounterOwner(name, seat); seat != 0 {
		owner, whose = float64(seat), " of seat "+plain.Format(float64(seat))
	}
	c.Note("%s%s: %s -> %s", name, whose, plain.Format(before), plain.Format(value))
	return value, c.tell(c.actor, nil, counterModified, "counter_name", name, "previous_count", before, "new_count", value, "seat", owner)
}

// TellsOfProperties reports whether PropertyChanged does anything.
func (c Cause) TellsOfProperties() bool { return c.Wants(propertiesModified) }

// PropertyChanged follows a change to one, if it is a change.
func (c Cause) PropertyChanged(card script.Member, name string, before, after script.Value) error {
	if plain.Equal(before, after) || !c.TellsOfProperties() {
		return nil
	}
	if c.Note("%s: %s %s -> %s", card, name, plain.Format(before), plain.Format(after)); name == "name" {
		return nil
	}
	return c.tell(card, card, propertiesModified, "property_name", name, "previous_property_value", before, "new_property_value", after)
}

// Rotate turns a card on the board by a multiple of 90 degrees, from 0 to 270.
func (c Cause) Rotate(card script.Member, degrees int) (script.Result, error) {
	pose := card.Object().Pose()
	switch {
	case degrees%90 != 0 || degrees < 0 || degrees >= 360 || degrees != 0 && !card.Object().Zone().IsBoard():
		return script.Failed, nil
	case pose.Rotation == degrees:
		return script.Same, nil
	}
	pose.Rotation = degrees
	if c.World.SetPose(card.Object(), pose); !c.Wants(cardRotated) {
		return script.Changed, nil
	}
	return script.Changed, c.tell(card, card, cardRotated, "degrees", float64(degrees))
}

// Flip turns a card face up or down.
func (c Cause) Flip(card script.Member, faceUp bool) (script.Result, error) {
	if card.Object().FaceUp() == faceUp {
		return script.Same, nil
	}
	if c.World.SetPose(card.Object(), card.Object().Turned(faceUp)); !c.Wants(cardFlipped) {
		return script.Changed, nil
	}
	return script.Changed, c.tell(card, card, cardFlipped, "is_faceup", faceUp)
}

// View lets a seat see a card that stays hidden from the rest.
func (c Cause) View(card script.Member, seat int) (script.Result, error) {
	pose := card.Object().Pose()
	switch {
	case card.Object().FaceUp() && card.Object().VisibleTo(seat) && !pose.Viewers.Has(seat):
		return script.Failed, nil
	case pose.Viewers.Has(seat):
		return script.Same, nil
	}
	pose.Viewers = pose.Viewers.With(seat)
	if c.World.SetPose(card.Object(), pose); !c.Wants(cardViewed) {
		return script.Changed, nil
	}
	return script.Changed, c.tell(card, card, cardViewed, "is_viewed", true, "seat", float64(seat))
}

// Attach puts a card on a host that is in play, and on the seat's board if it is on none. Its own attachments go to that host.
func (c Cause) Attach(card, host script.Member, seat int) (script.Result, error) {
	object := card.Object()
	switch {
	case card == host || !inPlay(host) || !host.Object().Zone().IsBoard():
		return script.Failed, nil
	case object.Pose().Host == host.Object().ID():
		return script.Same, nil
	case !object.Zone().IsBoard():
		board, err := c.World.Board(cmp.Or(script.SeatOf(card), seat))
		if err != nil {
			return script.Failed, err
		}
		if result, err := c.Move([]script.Member{card}, To(board, 0)); result != script.Changed || err != nil {
			return script.Failed, err
		}
	}
	for _, moved := range append(c.World.Attachments(object), object) {
		if err := c.Detach(c.Host.Member(moved)); err != nil {
			return script.Failed, err
		}
		if moved == host.Object() { // the two have changed places
			continue
		}
		pose := moved.Pose()
		pose.Host, pose.Grid, pose.Slot = host.Object().ID(), "", 0
		if c.World.SetPose(moved, pose); !c.Wants(cardAttached) {
			continue
		}
		if err := c.tell(c.Host.Member(moved), c.Host.Member(moved), cardAttached, "host", host); err != nil {
			return script.Failed, err
		}
	}
	return script.Changed, nil
}

// Detach takes a card off its host, if it has one.
func (c Cause) Detach(card script.Member) error {
	pose := card.Object().Pose()
	host := c.World.Object(pose.Host)
	if host == nil {
		return nil
	}
	pose.Host = 0
	if c.World.SetPose(card.Object(), pose); !c.Wants(cardUnattached) {
		return nil
	}
	return c.tell(card, card, cardUnattached, "host", c.Host.Member(host))
}

// Shuffled follows a shuffle.
func (c Cause) Shuffled(zone *world.Zone) error {
	if !c.Wants(shuffleCompleted) {
		return nil
	}
	return c.tell(c.actor, nil, shuffleCompleted, "from", zone.Name(), "seat", seatValue(zone.Seat()))
}

func seatValue(seat int) script.Value {
	if seat == 0 {
		return nil
	}
	return float64(seat)
}

// alter has alterants change a task's amount, though not from one sign to the other.
func alter(r *script.Run, value script.Altered, amount float64, details func() []script.Value) (float64, error) {
	altered, err := r.FoldNumber(value, amount, r.Owner, func() script.Event {
		return script.NewDetails(append(details(), "task_name", value.Name, "tags", r.Task.Tags.Own, "source", r.Owner)...)
	})
	if altered*amount < 0 {
		return 0, err
	}
	return math.Trunc(altered) + 0, err
}
