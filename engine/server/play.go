package server

import (
	"errors"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

// tickSaving is how long ticks may go unsaved.
const tickSaving = time.Second

var errStale = &wire.Error{Code: wire.Stale, Text: "the choices have changed since that view"}

func refusal(why string) *wire.Error { return &wire.Error{Code: wire.Refused, Text: why} }

// answer carries out a request and replies to it.
func (t *table) answer(p *peer, request wire.Request) {
	reply := wire.Reply{ID: request.ID}
	switch seat := t.seatOf(p); {
	case seat == 0:
		reply.Error = refusal("a spectator can only watch")
	case request.Query != nil:
		reply.Value.Value, reply.Error = t.query(seat, *request.Query)
	case request.Start:
		reply.Error = t.start()
	case request.ID <= t.People[seat-1].Done: // it was done, and the reply was lost
	case !t.Started:
		reply.Error = refusal("the table is waiting for players")
	case request.Auto:
		reply.Error = t.auto(seat, request.ID)
	default:
		reply.Error = t.act(seat, request.ID, *request.Act)
	}
	p.send(wire.Message{Reply: &reply})
}

func (t *table) query(seat int, query wire.Query) (plain.Value, *wire.Error) {
	reply, err := t.match.QueryAside(seat, query.Name, query.Argument.Value)
	if unknown, ok := errors.AsType[match.Refusal](err); ok {
		return nil, refusal(string(unknown))
	} else if err != nil {
		return nil, t.failed(err)
	}
	return reply, nil
}

func (t *table) act(seat int, id int64, act wire.Act) *wire.Error {
	action := match.Action{Name: act.Name, Choice: act.Choice.Value, Times: act.Times}
	s := &t.seats[seat-1]
	if !t.match.IsTick(action) && (act.Revision < s.since || act.Revision > t.Revision) {
		return errStale
	}
	mayUndo := action.Name == match.ActionUndo && s.view.Undo
	err := t.apply(seat, id, action)
	if mayUndo && isRefusal(err) { // so the match as it was failed under edited rules, and the refusal says how
		return t.failed(err)
	}
	return t.forClient(err)
}

func (t *table) auto(seat int, id int64) *wire.Error {
	if can, err := t.match.CanAct(seat); err != nil {
		return t.failed(err)
	} else if !can {
		return refusal("you have nothing to do now")
	}
	_, err := t.playBot(seat, id)
	if isRefusal(err) {
		return t.failed(err)
	}
	return t.forClient(err)
}

func isRefusal(err error) bool {
	_, failed := errors.AsType[*match.Fault](err)
	_, refused := errors.AsType[match.Refusal](err)
	return refused && !failed
}

func (t *table) forClient(err error) *wire.Error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNotSaved):
		return errNotSaved
	case isRefusal(err):
		return refusal(err.Error())
	}
	return t.failed(err)
}

// apply sends an action, saves the outcome and then shows it. The id is that of the request, or 0 for a bot's own action.
func (t *table) apply(seat int, id int64, action match.Action) error {
	before := t.match.Revision()
	err := t.match.Send(seat, action)
	if t.match.Revision() == before { // a fault can change the match too, as it closes any prompt
		return err
	}
	if t.Revision++; err == nil && id != 0 {
		t.People[seat-1].Done = id
	}
	if err == nil && t.match.IsTick(action) && t.match.Result() == nil {
		if t.ticksDue.IsZero() {
			t.ticksDue = time.Now().Add(tickSaving)
		}
	} else if refused := t.save(); refused != nil {
		return refused
	}
	if err == nil && seat <= len(t.seats) { // its next choices are new, even if they look the same
		t.seats[seat-1].since = t.Revision
	}
	t.botsStuck = false
	t.publish()
	return err
}

// playBot has the bot take one action. If the bot fails, or its choice is refused, the seat plays at random.
func (t *table) playBot(seat int, id int64) (match.Action, error) {
	action, err := t.game.Bot()(t.match, seat, &t.Dice)
	if err == nil {
		if err = t.apply(seat, id, action); !isRefusal(err) {
			return action, err
		}
	}
	t.trouble("a bot failed, so its seat played at random: %v", err)
	if action, err = match.RandomBot(t.match, seat, &t.Dice); err != nil {
		return action, err
	}
	return action, t.apply(seat, id, action)
}

// reload moves the match to the rules as they are now. If it cannot, the old rules play on.
func (t *table) reload() {
	changed, warnings, err := t.game.Reload(t.match)
	if err != nil {
		t.trouble("not reloaded, so the previous rules play on: %v", err)
	}
	if !changed {
		return
	}
	t.warn(warnings)
	t.Revision++
	t.botsStuck, t.lastTrouble = false, ""
	if len(t.People) > 0 {
		_ = t.save() // a failure is logged, and leaves the last save in play under the new rules
	}
	if !t.is(closed) {
		t.tell(wire.Notice{Text: "The rules have been reloaded."})
		t.publish()
	}
}
