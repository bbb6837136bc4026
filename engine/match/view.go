package match

import (
	"cmp"
	"fmt"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// View is what one seat may know. It holds no hidden object, no id of one, and no seed.
type View struct {
	Seat, Seats, Turn int
	Spectator         bool // it is no seat's: it has seat 1's point of view, and only what is public
	Phase             string
	State             *plain.Table // the public keys of the game's state
	Info              *plain.Table // what the game worked out for this seat
	Counters          []world.Counter
	Zones             []ZoneView
	Grids             []world.Grid
	Actions           []ActionView
	Prompt            *Prompt
	Result            *Result
	Undo              bool // the seat may send ActionUndo
	Paused            bool
	Tick              Tick
}

// ZoneView is a zone's objects, bottom first. One that the seat cannot see has only hidden = true, and what anyone can see of how it lies.
type ZoneView struct {
	Name  string
	Seat  int
	Cards []*plain.Table
}

// ActionView is an action that the seat may send.
type ActionView struct {
	Action // with its choice, if that is listed
	Text   string
	Shown  plain.Value  // the listed choice, with its objects as the seat sees them
	Pick   *plain.Table // min, max, and zone and seat or else cards, if the choice is some of those
	Open   bool         // the choice is the sender's to make up, and the game checks it
	Free   bool         // it does not advance the game
}

// Prompt is the question that the match waits on. Only the seat that is asked gets more than Seat.
type Prompt struct {
	Seat   int
	Text   string
	Kind   string       // as in Question
	Source *plain.Table // the card that asks, as the seat sees it
}

// Spectator stands for a seat in Config.Audience, Match.View and Match.Events. It sees only what is public, and cannot act or query.
const Spectator = world.Spectator

func (m *Match) checkViewer(seat int) error {
	if seat == Spectator {
		return nil
	}
	return m.checkSeat(seat)
}

// View returns what a seat sees now, which the caller must not change.
// If the rules fail, the error is a *Fault.
func (m *Match) View(seat int) (*View, error) {
	if view := m.views[seat]; view != nil {
		return view, nil
	}
	view, err := m.Outline(seat)
	if err != nil {
		return nil, err
	}
	if seat == Spectator {
		view.Seat, view.Spectator = 1, true
	} else if view.Actions, err = m.Actions(seat); err != nil {
		return nil, err
	}
	if view.Info, err = m.Info(seat); err != nil {
		return nil, err
	}
	view.Zones = m.Zones()
	for i, zone := range view.Zones {
		if view.Zones[i].Cards, err = m.Cards(seat, zone.Name, zone.Seat); err != nil {
			return nil, err
		}
	}
	m.views[seat] = view
	return view, nil
}

// Outline returns a View less the parts that take time: its Info, Zones and Actions.
func (m *Match) Outline(seat int) (*View, error) {
	if err := m.checkViewer(seat); err != nil {
		return nil, err
	}
	prompt, err := m.promptFor(seat)
	if err != nil {
		return nil, m.blame(err)
	}
	w := m.game.World
	return &View{
		Seat: seat, Seats: w.Seats(), Turn: w.Turn(), Phase: w.Phase(), State: w.State().Only(m.spec.Public),
		Counters: w.Counters(), Grids: w.Grids(), Prompt: prompt, Result: m.result, Undo: m.whyNoUndo(seat) == "", Paused: m.paused,
		Tick: m.spec.Tick,
	}, nil
}

// Info returns what the game works out for a seat.
func (m *Match) Info(seat int) (*plain.Table, error) {
	if err := m.checkViewer(seat); err != nil {
		return nil, err
	}
	info, err := m.game.referee.Info(seat)
	if err != nil {
		return nil, m.blame(err)
	}
	return info, nil
}

// Zones lists the zones, without their cards.
func (m *Match) Zones() []ZoneView {
	zones := make([]ZoneView, len(m.game.World.Zones()))
	for i, zone := range m.game.World.Zones() {
		zones[i] = ZoneView{Name: zone.Name(), Seat: zone.Seat()}
	}
	return zones
}

// Cards returns what a seat sees in a zone, whose owner is 0 if it has none.
func (m *Match) Cards(seat int, name string, owner int) ([]*plain.Table, error) {
	zone, err := m.game.World.Zone(name, owner)
	if err = cmp.Or(m.checkViewer(seat), err); err != nil {
		return nil, err
	}
	cards := make([]*plain.Table, len(zone.Objects()))
	for i, object := range zone.Objects() {
		if cards[i], err = m.showTo(seat, object); err != nil {
			return nil, m.blame(err)
		}
	}
	return cards, nil
}

// Actions returns what View would list, without the cost of the rest.
// Given names, it lists only the actions that have one of them.
func (m *Match) Actions(seat int, names ...string) ([]ActionView, error) {
	offers, err := m.openOffers(seat, names...)
	if err != nil {
		return nil, err
	}
	view := View{Seat: seat}
	for _, offer := range offers {
		if err := m.listOffer(&view, offer); err != nil {
			return nil, m.blame(err)
		}
	}
	return view.Actions, nil
}

func (m *Match) promptFor(seat int) (*Prompt, error) {
	if m.waiting == nil {
		return nil, nil
	}
	question := m.game.question
	if question.Seat != seat {
		return &Prompt{Seat: question.Seat, Text: fmt.Sprintf("Waiting for seat %d", question.Seat)}, nil
	}
	prompt := &Prompt{Seat: seat, Text: question.Text, Kind: cmp.Or(question.Kind, "choice")}
	if question.Pick != nil {
		prompt.Kind = "select"
	}
	if question.Source == nil || !question.Source.VisibleTo(seat) {
		return prompt, nil
	}
	var err error
	prompt.Source, err = m.showTo(seat, question.Source)
	return prompt, err
}

func (m *Match) listOffer(view *View, offer Offer) error {
	entry := ActionView{Action: Action{Name: offer.Name}, Text: cmp.Or(offer.Text, "Pick"), Free: offer.Free}
	if offer.Choices == nil {
		if offer.Pick != nil {
			entry.Pick = offer.Pick.describe()
		}
		if offer.Pick != nil && offer.Pick.Zone == nil {
			cards, err := m.mask(view.Seat, refsOf(offer.Pick.Among))
			if err != nil {
				return err
			}
			entry.Pick = entry.Pick.With("cards", cards)
		}
		entry.Open = offer.Pick == nil && offer.Check != nil
		view.Actions = append(view.Actions, entry)
		return nil
	}
	for _, choice := range offer.Choices {
		shown, err := m.mask(view.Seat, choice)
		if err != nil {
			return err
		}
		entry.Choice, entry.Shown = m.address(view.Seat, choice), shown
		entry.Text = strings.TrimSpace(offer.Text + " " + Label(shown))
		view.Actions = append(view.Actions, entry)
	}
	return nil
}

// Label words a card, a choice or a list of them, as a view or an event shows it.
func Label(shown plain.Value) string {
	table, ok := shown.(*plain.Table)
	switch {
	case !ok:
		return plain.Format(shown)
	case table.Get("hidden") == true:
		return "a hidden card"
	case len(table.Fields()) > 0:
		return cmp.Or(table.Text("name"), table.Text("text"), plain.Format(table))
	}
	labels := make([]string, len(table.Items()))
	for i, item := range table.Items() {
		labels[i] = Label(item)
	}
	return strings.Join(labels, ", ")
}
