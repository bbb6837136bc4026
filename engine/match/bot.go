package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
)

// maxSamples is how many random picks an action's check may refuse before RandomBot gives up.
const maxSamples = 1000

// ErrStuck is the error for a match that has no result and no action for any seat.
var ErrStuck = errors.New("the match is stuck: it has no result, and no seat can act")

// Bot chooses an action for a seat that can act. Its stream is its own, not the match's.
type Bot func(m *Match, seat int, stream *random.Stream) (Action, error)

// CanAct reports whether a seat has an action that advances the game.
func (m *Match) CanAct(seat int) (bool, error) {
	offers, err := m.offersTo(seat)
	if slices.ContainsFunc(offers, func(offer Offer) bool { return !offer.Free && offer.Allows == nil }) {
		return true, nil
	}
	for i := range offers {
		for index := range offers[i].weight() {
			if yes, err := m.allows(&offers[i], index); yes || err != nil {
				return yes, err
			}
		}
	}
	return false, err
}

// NextSeat returns the first seat that can act, counting from the one whose turn it is,
// or 0 if the match is over.
func (m *Match) NextSeat() (int, error) {
	if m.result != nil {
		return 0, nil
	}
	if m.paused {
		return 0, ErrPaused
	}
	for i := range m.Seats() {
		seat := (m.game.World.Turn()-1+i)%m.Seats() + 1
		if can, err := m.CanAct(seat); can || err != nil {
			return seat, err
		}
	}
	return 0, ErrStuck
}

// RandomBot chooses evenly among the listed actions. One whose choices are not listed counts once.
func RandomBot(m *Match, seat int, stream *random.Stream) (Action, error) {
	if can, err := m.CanAct(seat); !can {
		return Action{}, cmp.Or(err, ErrStuck)
	}
	offers, err := m.offersTo(seat)
	total := 0
	for _, offer := range offers {
		total += offer.weight()
	}
	// Drawing until a choice is allowed is as even as listing them first, and checks far fewer.
	for yes := false; err == nil; {
		at, n := 0, stream.Below(total)
		for ; n >= offers[at].weight(); at++ {
			n -= offers[at].weight()
		}
		if yes, err = m.allows(&offers[at], n); yes {
			choice, err := offers[at].draw(n, stream)
			return Action{Name: offers[at].Name, Choice: m.address(seat, choice)}, err
		}
	}
	return Action{}, err
}

func (o Offer) weight() int {
	if o.Free {
		return 0
	}
	return max(1, len(o.Choices))
}

// draw returns the nth listed choice, or a random one where they are not listed.
func (o Offer) draw(n int, stream *random.Stream) (plain.Value, error) {
	switch {
	case o.Choices != nil:
		return o.Choices[n], nil
	case o.Sample != nil:
		return o.Sample(stream)
	case o.Pick == nil:
		return nil, nil
	}
	for range maxSamples {
		choice := o.Pick.sample(stream)
		if o.Check == nil {
			return choice, nil
		}
		if refusal, err := o.Check(choice); refusal == "" {
			return choice, err
		}
	}
	return nil, fmt.Errorf("action %q refused %d random picks: give it a sample function", o.Name, maxSamples)
}

// Play lets a bot take one action for a seat.
func (m *Match) Play(bot Bot, seat int, stream *random.Stream) error {
	action, err := bot(m, seat, stream)
	if err != nil {
		return err
	}
	err = m.Send(seat, action)
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return fmt.Errorf("the bot in seat %d chose %q, which was refused: %w", seat, action.Name, refusal)
	}
	return err
}
