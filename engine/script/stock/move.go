package stock

import (
	"slices"

	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// Destination says where a card is to go: a zone, and a position in it or 0 for the top.
type Destination func(card script.Member) (_ *world.Zone, position int, _ error)

// To is the same Destination for every card.
func To(zone *world.Zone, position int) Destination {
	return func(script.Member) (*world.Zone, int, error) { return zone, position, nil }
}

func moveSignal(to *world.Zone) string {
	switch to.State() {
	case world.BoardState:
		return movedToBoard
	case "hand":
		return movedToHand
	}
	return movedToPile
}

func zoneName(zone *world.Zone) script.Value {
	if zone == nil {
		return nil
	}
	return zone.Name()
}

// Move moves cards together: all arrive before any signal is raised, and those that leave the board hear of each other from there.
// It fails for a card that a full zone refuses.
func (c Cause) Move(cards []script.Member, destination Destination) (script.Result, error) {
	type departure struct {
		card   script.Member
		from   *world.Zone
		faceUp bool
	}
	var room [4]departure
	var witnesses []script.Listener
	moved, result := room[:0], script.Changed
	for i, card := range cards {
		if !inPlay(card) {
			result = script.Failed
			continue
		}
		to, position, err := destination(card)
		if err == nil && i == 0 && len(cards) > 1 && !to.IsBoard() {
			witnesses, err = c.Witnesses(moveSignal(to), cards)
		}
		if err != nil {
			return script.Failed, err
		}
		from, faceUp := card.Object().Zone(), card.Object().FaceUp()
		if from != to && to.Full() {
			result = script.Failed
			continue
		}
		if from.IsBoard() && !to.IsBoard() {
			err = c.leaveBoard(card)
		}
		if err == nil && c.FaceDown {
			err = c.World.MoveFaceDown(card.Object(), to, position)
		} else if err == nil {
			err = c.World.Move(card.Object(), to, position)
		}
		if err != nil {
			return script.Failed, err
		}
		if from != to && (c.Wants(moveSignal(to)) || c.Wants(cardFlipped)) {
			moved = append(moved, departure{card, from, faceUp})
		}
	}
	for _, m := range moved {
		if err := c.arrived(m.card, m.from, m.faceUp, witnesses); err != nil {
			return script.Failed, err
		}
	}
	return result, nil
}

func (c Cause) leaveBoard(card script.Member) error {
	for _, attached := range c.World.Attachments(card.Object()) {
		if err := c.Detach(c.Host.Member(attached)); err != nil {
			return err
		}
	}
	return c.Detach(card)
}

func (c Cause) arrived(card script.Member, from *world.Zone, wasFaceUp bool, witnesses []script.Listener) error {
	to := card.Object().Zone()
	if c.scripted {
		c.Note("%s: %v -> %s", card, zoneName(from), to.Name())
	}
	if faceUp := card.Object().FaceUp(); faceUp != wasFaceUp && c.Wants(cardFlipped) {
		if err := c.Raise(card, cardFlipped, script.NewDetails("is_faceup", faceUp, "tags", manual)); err != nil {
			return err
		}
	}
	others := slices.DeleteFunc(slices.Clone(witnesses), func(l script.Listener) bool { return l.Member == card })
	return c.Raise(card, moveSignal(to), script.NewDetails("from", zoneName(from), "to", to.Name(), "tags", c.tags), others...)
}

// Destroy takes cards out of the match together. Those on the board hear of each other, and of themselves.
func (c Cause) Destroy(cards []script.Member) (script.Result, error) {
	witnesses, err := c.Witnesses(cardDestroyed, cards)
	if err != nil {
		return script.Failed, err
	}
	result := script.Same
	for _, card := range cards {
		if !inPlay(card) {
			continue
		}
		from := card.Object().Zone()
		if from.IsBoard() {
			err = c.leaveBoard(card)
		}
		if c.World.Destroy(card.Object()); err == nil && c.Wants(cardDestroyed) {
			c.Note("%s is destroyed", card)
			err = c.Raise(card, cardDestroyed, script.NewDetails("from", zoneName(from), "seat", seatValue(from.Seat()), "tags", c.tags), witnesses...)
		}
		if result = script.Changed; err != nil {
			return script.Failed, err
		}
	}
	return result, nil
}

// Spawned follows the making of a card.
func (c Cause) Spawned(card script.Member) error {
	if !c.Wants(cardSpawned) {
		return nil
	}
	return c.Raise(card, cardSpawned, script.NewDetails("to", zoneName(card.Object().Zone()), "card_name", card.CanonicalName(), "tags", c.tags))
}
