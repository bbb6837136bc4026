package match

import (
	"fmt"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

// The actions that the match itself offers while a prompt is open.
const (
	actionAnswer  = "answer"
	actionDecline = "decline"
	actionCancel  = "cancel"
)

func (m *Match) checkSeat(seat int) error {
	if seat < 1 || seat > m.Seats() {
		return Refusal(fmt.Sprintf("there is no seat %d", seat))
	}
	return nil
}

// verdict is what Offer.Allows has said of a choice.
type verdict int8

const (
	unasked verdict = iota
	allowed
	refused
)

// allows asks about a listed choice at most once, as that may mean trying out its costs.
func (m *Match) allows(offer *Offer, index int) (bool, error) {
	if offer.Allows == nil {
		return true, nil
	}
	if offer.verdicts == nil {
		offer.verdicts = make([]verdict, len(offer.Choices))
	}
	if offer.verdicts[index] == unasked {
		yes, err := offer.Allows(offer.Choices[index])
		if err != nil {
			return false, m.blame(err)
		}
		if offer.verdicts[index] = refused; yes {
			offer.verdicts[index] = allowed
		}
	}
	return offer.verdicts[index] == allowed, nil
}

// openOffers is offersTo with only the choices that are allowed, and only the offers that have some.
// Given names, it leaves out the rest.
func (m *Match) openOffers(seat int, names ...string) (open []Offer, _ error) {
	offers, err := m.offersTo(seat)
	for i := range offers {
		offer := offers[i]
		if names != nil && !slices.Contains(names, offer.Name) {
			continue
		}
		if offer.Allows == nil {
			open = append(open, offer)
			continue
		}
		offer.Choices, offer.Allows, offer.verdicts = nil, nil, nil
		for index, choice := range offers[i].Choices {
			if yes, err := m.allows(&offers[i], index); err != nil {
				return nil, err
			} else if yes {
				offer.Choices = append(offer.Choices, choice)
			}
		}
		if offer.Choices != nil {
			open = append(open, offer)
		}
	}
	return open, err
}

// offersTo lists what the seat may be able to do. Its choices are not checked until something needs that.
func (m *Match) offersTo(seat int) ([]Offer, error) {
	if err := m.checkSeat(seat); err != nil || m.result != nil || m.paused {
		return nil, err
	}
	if m.waiting != nil {
		return m.promptOffers(seat), nil
	}
	if offers, known := m.offers[seat]; known {
		return offers, nil
	}
	offers, err := m.game.referee.Offers(seat)
	if err != nil {
		return nil, m.blame(err)
	}
	m.offers[seat] = offers
	return offers, nil
}

func (m *Match) promptOffers(seat int) []Offer {
	if m.game.question.Seat != seat {
		return nil
	}
	offers := []Offer{m.game.question.offer()}
	if m.game.question.Declinable {
		offers = append(offers, Offer{Name: actionDecline, Text: "Decline"})
	}
	if m.waiting.seat == seat && !m.waiting.exposed {
		offers = append(offers, Offer{Name: actionCancel, Text: "Cancel", Free: true})
	}
	return offers
}

// accept returns the choice that the rules should get for an action, or why they should not.
func (m *Match) accept(seat int, action Action) (plain.Value, error) {
	offers, err := m.offersTo(seat)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(offers, func(offer Offer) bool { return offer.Name == action.Name })
	if at < 0 {
		return nil, m.refuse(seat, action)
	}
	offer, choice := &offers[at], action.Choice
	switch {
	case offer.Pick != nil:
		choice, err = m.resolvePick(seat, offer.Pick, choice)
	case offer.Choices != nil:
		choice, err = m.resolveListed(seat, offer, choice)
	case offer.Check == nil && choice != nil:
		err = Refusal(fmt.Sprintf("%q takes no choice", offer.Name))
	}
	if err != nil || offer.Check == nil {
		return choice, err
	}
	refusal, err := offer.Check(choice)
	if err != nil {
		return nil, m.blame(err)
	}
	if refusal != "" {
		return nil, Refusal(refusal)
	}
	return choice, nil
}

// refuse says why an action, or else its choice, is not on offer.
func (m *Match) refuse(seat int, action Action) error {
	offers, err := m.openOffers(seat)
	names := make([]string, len(offers))
	for i, offer := range offers {
		names[i] = offer.Name
	}
	switch {
	case err != nil:
		return err
	case slices.Contains(names, action.Name):
		return Refusal(fmt.Sprintf("%s is not a choice for %q", plain.Format(action.Choice), action.Name))
	case m.paused:
		return ErrPaused
	case m.result != nil:
		return Refusal("the match is over")
	case len(offers) == 0:
		return Refusal(fmt.Sprintf("seat %d cannot act now", seat))
	case m.waiting != nil:
		return Refusal("answer first: " + m.game.question.Text)
	}
	return Refusal(fmt.Sprintf("you cannot %q now%s", action.Name, report.Hint(action.Name, names)))
}
