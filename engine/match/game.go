package match

import (
	"errors"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// ErrAsking is what Game.Ask returns when it has no answer yet. The rules must stop and return
// it. They will be run again from the start of the action, and then Ask will answer.
var ErrAsking = errors.New("waiting for an answer")

// Game is what the rules see of a match.
type Game struct {
	World   *world.World
	Options *plain.Table // every option's value
	Bases   *plain.Table // what a developer has put in place of the bases of the game's values, by name
	Traced  bool         // whether the referee is to keep a Trace
	Muted   bool         // whether it is to drop what the rules print

	referee  Referee
	disabled []string
	audience []int

	// The action in progress.
	mayAsk   bool
	answers  []answer
	answered int
	question *Question
	events   []event
	eventErr error
	// standing is how many of the events before the last answer have not been rolled back since.
	standing int

	sightings []sighting
	loan      *loan
	ownDice   world.Dice // set aside for the loan
}

// Question stops an action until a seat answers it with one of Choices, or with a Pick.
type Question struct {
	Seat    int
	Text    string
	Choices []plain.Value
	Pick    *Pick

	// Kind tells a view how to ask: "choice" if it is empty, or "confirm", "number", "target" or "select".
	Kind string
	// Source is the object that asks, if any.
	Source *world.Object
	// Declinable lets the seat answer nil, by the action "decline".
	Declinable bool
}

// answer is a choice together with what was asked, so that edited rules can tell if it still holds.
type answer struct {
	asked  *plain.Table
	choice plain.Value
}

// seat returns who was asked.
func (a answer) seat() int {
	seat, _ := a.asked.Get("seat").(float64)
	return int(seat)
}

// Ask returns the seat's answer, or ErrAsking.
func (g *Game) Ask(question Question) (plain.Value, error) {
	if !g.mayAsk {
		return nil, errors.New("only setup and actions can ask a question (a tick cannot)")
	}
	if g.answered < len(g.answers) && plain.Equal(g.answers[g.answered].asked, question.fingerprint()) {
		if g.loan != nil && g.answered == g.loan.answers {
			g.World.SwapDice(g.ownDice)
		}
		g.answered, g.standing = g.answered+1, len(g.events)
		return g.answers[g.answered-1].choice, nil
	}
	g.question = &question
	return nil, ErrAsking
}

func (q *Question) fingerprint() *plain.Table {
	asked := plain.Record("seat", float64(q.Seat), "text", q.Text, "choices", plain.List(q.Choices...))
	if q.Pick != nil {
		asked = asked.With("choices", refsOf(q.Pick.objects())).With("pick", q.Pick.describe())
	}
	return asked
}

func (q *Question) offer() Offer {
	return Offer{Name: actionAnswer, Choices: q.Choices, Pick: q.Pick}
}

// Disabled reports whether the player switched off a definition that had failed.
func (g *Game) Disabled(definition string) bool { return slices.Contains(g.disabled, definition) }

// begin clears what the last run of an action left.
func (g *Game) begin(answers []answer, mayAsk bool) {
	g.mayAsk, g.answers, g.answered, g.question = mayAsk, answers, 0, nil
	g.events, g.standing, g.eventErr, g.sightings, g.loan = nil, 0, nil, g.sightings[:0], nil
}

func refsOf(objects []*world.Object) *plain.Table {
	return plain.ListOf(objects, func(object *world.Object) plain.Value { return object.ID() })
}
