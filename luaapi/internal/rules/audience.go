package rules

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// This file makes a referee a script.Audience.

// Ask implements script.Audience.
func (r *referee) Ask(q script.Question) (answer script.Answer, _ error) {
	if r.preview != nil {
		return r.preview.answer(q), nil
	}
	question := match.Question{Seat: q.Seat, Text: q.Text, Kind: q.Kind, Declinable: q.Declinable}
	if q.Source != nil {
		question.Source = q.Source.Object()
	}
	for _, choice := range q.Choices {
		shown, err := r.asChoice(choice)
		if err != nil {
			return answer, err
		}
		question.Choices = append(question.Choices, shown)
	}
	if q.Choices == nil {
		question.Pick = &match.Pick{Zone: q.Zone, Among: objectsOf(q.Among), Min: q.Min, Max: q.Max}
	}
	given, err := r.match.Ask(question)
	if errors.Is(err, match.ErrAsking) { // the view shows the half-finished action
		if failed := r.storeStates(); failed != nil {
			err = failed
		}
	}
	if err == nil {
		defer func() { r.census.asked(q, answer) }()
	}
	if answer.Declined = given == nil; err != nil || answer.Declined {
		return answer, err
	}
	if q.Choices != nil {
		answer.Index = slices.IndexFunc(question.Choices, func(c plain.Value) bool { return plain.Equal(c, given) })
		return answer, nil
	}
	for _, id := range given.(*plain.Table).Items() {
		answer.Picked = append(answer.Picked, r.entity(r.world.Object(id.(plain.Ref))))
	}
	return answer, nil
}

// asChoice gives an object by its id, and a definition as the card that it would be.
func (r *referee) asChoice(choice script.Value) (plain.Value, error) {
	e, isEntity := choice.(*entity)
	switch {
	case !isEntity:
		return choice, nil
	case e.object != nil:
		return e.object.ID(), nil
	}
	text, err := e.text()
	return e.shownByDefinition().Merge(plain.Record("name", e.definition.name, "text", text, "kind", e.kind.id, "key", e.key(), "definition", e.definition.id)), err
}

// Watched implements script.Audience.
func (r *referee) Watched() bool { return r.match.Watched() }

// Show implements script.Audience. What happens to a card that lies hidden is told only if anyone can see it happen.
func (r *referee) Show(signal string, card script.Member, details *script.Details) error {
	met, pairs := map[plain.Ref]*world.Object{}, append(slices.Clone(details.Pairs), "card", card)
	for i, value := range pairs {
		if e, isEntity := value.(*entity); isEntity && e.object != nil {
			pairs[i], met[e.object.ID()] = e.object.ID(), e.object
		} else if isEntity {
			pairs[i] = e.definition.id
		}
	}
	event := plain.Record(pairs...)
	for _, seat := range r.match.Audience() {
		if card == nil || card.Object().VisibleTo(seat) || card.Object().Zone().IsBoard() && event.Get("property_name") == nil {
			r.match.Emit(signal, event, seat, func(id plain.Ref) *world.Object { return met[id] })
		}
	}
	return nil
}

// Observed implements script.Audience.
func (r *referee) Observed() bool { return r.game.signalReceived != nil }

// SignalReceived implements script.Audience.
func (r *referee) SignalReceived(call script.Call) error {
	_, err := r.call(r.game.signalReceived, r.self, lua.LString(call.Trigger), r.eventOf(&call))
	return err
}

// ScriptsExecuted implements script.Audience.
func (r *referee) ScriptsExecuted(owner script.Member, call script.Call, outcome script.Outcome) error {
	if r.game.scriptsExecuted == nil || r.pure {
		return nil
	}
	_, err := r.call(r.game.scriptsExecuted, r.self, owner.(*entity).self, lua.LString(call.Trigger), lua.LBool(outcome == script.Paid))
	return err
}
