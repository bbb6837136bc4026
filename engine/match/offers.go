package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/world"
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

func (m *Match) resolveListed(seat int, offer *Offer, sent plain.Value) (plain.Value, error) {
	meant := m.meantBy(seat, sent, offer.Choices)
	for _, index := range meant {
		if yes, err := m.allows(offer, index); yes || err != nil {
			return offer.Choices[index], err
		}
	}
	if len(meant) > 0 && offer.WhyNot != nil {
		if reason, err := offer.WhyNot(offer.Choices[meant[0]]); err != nil {
			return nil, m.blame(err)
		} else if reason != "" {
			return nil, Refusal(reason)
		}
	}
	return nil, m.refuse(seat, Action{Name: offer.Name, Choice: sent})
}

// meantBy returns the indexes of the choices that a seat may mean. A name may fit several, but a typed number only the
// first, or "sell 1" would take a card from the next zone whenever the one that was meant is refused.
func (m *Match) meantBy(seat int, sent plain.Value, choices []plain.Value) (meant []int) {
	for index, listed := range choices {
		if m.means(seat, sent, listed) {
			meant = append(meant, index)
		}
	}
	typed, isText := sent.(string)
	if meant != nil || !isText {
		return meant
	}
	number, err := strconv.ParseFloat(typed, 64)
	if err != nil {
		return nil
	}
	for index, listed := range choices {
		if id, isObject := listed.(plain.Ref); isObject && m.game.World.Object(id) != nil {
			listed = float64(m.game.World.Object(id).Position())
		}
		if listed == number {
			return []int{index}
		}
	}
	return nil
}

func (m *Match) resolvePick(seat int, pick *Pick, sent plain.Value) (plain.Value, error) {
	var wanted []plain.Value
	if list, ok := sent.(*plain.Table); ok && len(list.Fields()) == 0 {
		wanted = list.Items()
	} else if sent != nil {
		wanted = []plain.Value{sent}
	}
	if len(wanted) < pick.Min || len(wanted) > pick.Max {
		return nil, Refusal(fmt.Sprintf("pick %s, not %d", pick, len(wanted)))
	}
	var picked []*world.Object
	for _, one := range wanted {
		at := slices.IndexFunc(pick.objects(), func(object *world.Object) bool {
			return m.meansObject(seat, one, object) && !slices.Contains(picked, object)
		})
		if at < 0 {
			if place, ok := one.(*plain.Table); ok && place.Get("position") != nil {
				one = place.Get("position")
			}
			return nil, Refusal(fmt.Sprintf("%s has no %s, or it was picked twice", pick.source(), plain.Format(one)))
		}
		picked = append(picked, pick.objects()[at])
	}
	slices.SortFunc(picked, world.ComparePlaces)
	return refsOf(picked), nil
}

// means reports whether what a seat sent stands for a listed choice.
func (m *Match) means(seat int, sent, listed plain.Value) bool {
	switch listed := listed.(type) {
	case plain.Ref:
		object := m.game.World.Object(listed)
		return object != nil && m.meansObject(seat, sent, object)
	case *plain.Table:
		if name, ok := sent.(string); ok {
			return strings.EqualFold(name, listed.Text("name"))
		}
		table, ok := sent.(*plain.Table)
		return ok &&
			slices.EqualFunc(table.Items(), listed.Items(), func(s, l plain.Value) bool { return m.means(seat, s, l) }) &&
			slices.EqualFunc(table.Fields(), listed.Fields(), func(s, l plain.Field) bool {
				return s.Key == l.Key && m.means(seat, s.Value, l.Value)
			})
	}
	return plain.Equal(sent, listed)
}

func (m *Match) meansObject(seat int, sent plain.Value, object *world.Object) bool {
	switch sent := sent.(type) {
	case plain.Ref:
		return sent == object.ID()
	case float64:
		return sent == float64(object.ID()) && object.VisibleTo(seat)
	case string:
		return object.VisibleTo(seat) && slices.ContainsFunc(m.game.referee.Names(object), func(name string) bool {
			return strings.EqualFold(name, sent)
		})
	case *plain.Table:
		return object.Zone() != nil && plain.Equal(sent, placeOf(object))
	}
	return false
}

// address returns a choice as a seat must send it.
func (m *Match) address(seat int, choice plain.Value) plain.Value {
	return plain.ReplaceRefs(choice, func(id plain.Ref) plain.Value {
		if object := m.game.World.Object(id); object != nil && !object.VisibleTo(seat) {
			return placeOf(object)
		}
		return float64(id)
	})
}

// String words the pick, as in "1 to 5 of hand".
func (p *Pick) String() string {
	if p.Min == p.Max {
		return fmt.Sprintf("%d of %s", p.Min, p.source())
	}
	return fmt.Sprintf("%d to %d of %s", p.Min, p.Max, p.source())
}

func (p *Pick) objects() []*world.Object {
	if p.Zone == nil {
		return p.Among
	}
	return p.Zone.Objects()
}

func (p *Pick) source() string {
	if p.Zone == nil {
		return "the selection"
	}
	return p.Zone.Name()
}

func (p *Pick) describe() *plain.Table {
	return withZone(plain.Record("min", float64(p.Min), "max", float64(p.Max)), "zone", "seat", p.Zone)
}
