package rules

import (
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// Use is what one match made of a definition. docs/balance.md defines the words.
type Use struct {
	Offered, Taken, Triggered bool
	// Holders are the seats that took it. What all share from the start has none.
	Holders world.Seats
}

// Census counts what a match does with each definition. Its notes are in the world's journal, so what is rolled back
// does not count. The methods that a referee calls do nothing on a nil Census.
type Census struct {
	referee   *referee
	uses      map[*definition]Use
	offers    map[int][]match.Offer // the latest to each seat
	loose     []*world.Object       // put in no zone by the action in progress
	listening bool                  // to the world
	acting    bool
	seat      int // whose action that is, or 0 for the setup
}

// CountNextMatch returns the census of the next match that is set up. Its forks have none.
func (r *Rules) CountNextMatch() *Census {
	r.nextCensus = &Census{uses: map[*definition]Use{}, offers: map[int][]match.Offer{}}
	return r.nextCensus
}

// Uses returns one for each of the rules' Listings.
func (c *Census) Uses() []Use {
	uses := make([]Use, len(c.referee.definitions))
	for i, d := range c.referee.definitions {
		uses[i] = c.uses[d]
	}
	return uses
}

// Listing describes a definition for a balance report.
type Listing struct {
	Kind, ID, Name string
	Scripted       bool
}

// Listings returns every definition, in load order.
func (r *Rules) Listings() []Listing {
	listings := make([]Listing, len(r.definitions))
	for i, d := range r.definitions {
		listings[i] = Listing{d.kind.id, d.id, d.name, len(d.blocks) > 0 || d.retrieveScripts != nil || d.executeScripts != nil || d.native != nil}
	}
	return listings
}

func (c *Census) attach(r *referee) *Census {
	if c != nil {
		c.referee = r
	}
	return c
}

// duringSetup starts the count. Call its result when the setup ends.
func (c *Census) duringSetup() (done func()) {
	if c == nil {
		return func() {}
	}
	r := c.referee
	if tell := r.world.OnChange; !c.listening {
		c.listening = true
		r.world.OnChange = func(change world.Change) {
			tell(change)
			c.moved(change)
		}
	}
	c.acting, c.seat = true, 0
	for _, option := range r.game.spec.Options {
		if option.Choices != nil {
			c.take(r.lookUpDefinition(r.match.Options.Text(option.Name), option.Choices.Kind), 0)
		}
	}
	return c.survey
}

// duringGift counts a gift at once, as an action that is rolled back would forget one in no zone.
func (c *Census) duringGift(seat int) (done func()) {
	if c == nil {
		return func() {}
	}
	c.acting, c.seat = true, seat
	return c.survey
}

func (c *Census) noteOffers(seat int, offers []match.Offer) {
	if c != nil {
		c.offers[seat] = offers
	}
}

// duringAction counts the choices that a seat had, and the one that it made. Call its result when the action ends.
func (c *Census) duringAction(a *action, seat int, choice plain.Value) (done func()) {
	if c == nil {
		return func() {}
	}
	c.acting, c.seat = true, seat
	for _, offer := range c.offers[seat] {
		for _, listed := range offer.Choices {
			c.eachIn(listed, c.offer)
		}
	}
	c.eachIn(choice, func(e *entity) {
		if zone := zoneUnder(e); !zone.IsBoard() && (zone.Seat() == 0 || zone.Seat() == seat) {
			c.takeWithTraits(e, seat)
		}
	})
	c.checkAgain(a, seat, choice)
	return c.survey
}

// asked counts a prompt's choices. An answer takes only what was nobody's: any other is a target or a payment.
func (c *Census) asked(q script.Question, answer script.Answer) {
	if c == nil || !c.acting {
		return
	}
	take := func(e *entity) {
		if zone := zoneUnder(e); !zone.IsBoard() && zone.Seat() == 0 {
			c.takeWithTraits(e, q.Seat)
		}
	}
	for i, choice := range q.Choices {
		if c.eachIn(choice, c.offer); i == answer.Index && !answer.Declined {
			c.eachIn(choice, take)
		}
	}
	for _, among := range q.Among {
		c.eachIn(among, c.offer)
	}
	for _, picked := range answer.Picked {
		c.eachIn(picked, take)
	}
}

// eachIn visits the objects and definitions in a choice.
func (c *Census) eachIn(choice script.Value, visit func(*entity)) {
	switch r := c.referee; choice := choice.(type) {
	case *entity:
		visit(choice)
	case plain.Ref:
		if object := r.world.Object(choice); object != nil {
			visit(r.entity(object))
		}
	case string: // a definition becomes its full id; a short one could be any word
		if named := r.byName[choice]; len(named) == 1 && strings.Contains(choice, ":") {
			visit(r.handle(named[0]))
		}
	case *plain.Table:
		for _, item := range choice.Items() {
			c.eachIn(item, visit)
		}
		for _, f := range choice.Fields() {
			c.eachIn(f.Value, visit)
		}
	}
}

func zoneUnder(e *entity) *world.Zone {
	if e.object == nil {
		return nil
	}
	return e.object.Zone()
}

// moved sees what is in play only for a moment, as a spell is.
func (c *Census) moved(change world.Change) {
	switch seat := change.To.Seat(); {
	case change.Object.Destroyed():
	case change.To == nil:
		c.loose = append(c.loose, change.Object)
	case change.To.IsBoard() && seat != 0:
		c.takeWithTraits(c.referee.entity(change.Object), seat)
	case change.To.IsBoard() && !change.From.IsBoard():
		c.takeWithTraits(c.referee.entity(change.Object), c.seat)
	}
}

// survey ends an action with a look at what the seats have before them.
func (c *Census) survey() {
	r := c.referee
	for _, zone := range r.world.Zones() {
		inHand := zone.VisibleTo(zone.Seat()) && !zone.VisibleTo(match.Spectator)
		onShow := zone.Seat() == 0 && zone.VisibleTo(match.Spectator)
		if !zone.IsBoard() && !inHand && !onShow {
			continue
		}
		for _, object := range zone.Objects() {
			if zone.IsBoard() {
				c.takeWithTraits(r.entity(object), zone.Seat())
			} else {
				c.offer(r.entity(object))
			}
		}
	}
	for _, object := range c.loose {
		if object.Destroyed() || object.Zone() != nil {
			continue
		}
		if e := r.entity(object); e.kind.stateExec == world.BoardState || e.hasOwnStates() {
			c.takeWithTraits(e, c.seat)
		}
	}
	c.acting, c.seat, c.loose = false, 0, c.loose[:0]
}

func (c *Census) offer(e *entity) {
	withTraits(e, func(d *definition) { c.note(d, Use{Offered: true}) })
}

func (c *Census) takeWithTraits(e *entity, seat int) {
	withTraits(e, func(d *definition) { c.take(d, seat) })
}

func withTraits(e *entity, visit func(*definition)) {
	visit(e.definition)
	for _, property := range e.kind.traits {
		visit(e.trait(property))
	}
}

func (c *Census) take(d *definition, seat int) {
	use := Use{Offered: true, Taken: true}
	if c.referee.world.Seats() == 1 {
		seat = 1
	}
	if seat != 0 {
		use.Holders = use.Holders.With(seat)
	}
	c.note(d, use)
}

// note adds to what is known of a definition, which may be nil.
func (c *Census) note(d *definition, more Use) {
	if d == nil {
		return
	}
	was := c.uses[d]
	now := Use{was.Offered || more.Offered, was.Taken || more.Taken, was.Triggered || more.Triggered, was.Holders | more.Holders}
	if now != was {
		c.uses[d] = now
		c.referee.world.Note(func() { c.uses[d] = was })
	}
}
