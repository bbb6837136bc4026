package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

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
