package script

import (
	"strings"

	"hotdeck/engine/world"
)

// maxAttempts is how many ways of answering its prompts a cost check tries.
const maxAttempts = 200

// Question is for one of Choices, or else for Min to Max of Among.
type Question struct {
	Seat       int
	Text, Kind string
	Source     Member // who asks, or nil
	Declinable bool

	Choices  []Value
	Among    []Member
	Zone     *world.Zone // if Among is the whole of one
	Min, Max int
}

// Answer is an index into Choices, or what was picked.
type Answer struct {
	Declined bool
	Index    int
	Picked   []Member
}

// Ask puts a question to a player. In a cost check it makes up the answer.
func (e *Engine) Ask(q Question) (Answer, error) {
	if err := e.Host.MayChange(); err != nil {
		return Answer{}, err
	}
	if e.probe != nil {
		return e.probe.answer(q), nil
	}
	answer, err := e.Host.Ask(q)
	if err == nil && e.Tracing() {
		var given any = "nothing"
		if len(answer.Picked) > 0 {
			given = answer.Picked
		} else if !answer.Declined && q.Choices != nil {
			if given = q.Choices[answer.Index]; !is[Member](given) {
				given = Describe(given)
			}
		}
		e.Note("seat %d is asked %q, and chooses %s", q.Seat, toldOnlyTo(q.Seat, q.Text), given)
	}
	return answer, err
}

// Prompt is Ask for the run's own seat, in the owner's name. The text may have the owner's placeholders.
func (r *Run) Prompt(q Question) (_ Answer, err error) {
	q.Seat = r.Seat
	if r.probe == nil {
		if q.Text, err = r.Owner.Fill(q.Text); err != nil {
			return Answer{}, err
		}
		if object := r.Owner.Object(); object == nil || object.VisibleTo(r.Seat) {
			q.Text, q.Source = r.Owner.CanonicalName()+": "+q.Text, r.Owner
		} else {
			q.Text = Capitalise(q.Text)
		}
	}
	return r.Ask(q)
}

var yesOrNo = []Value{"Yes", "No"}

// Confirm asks whether to do what the text says.
func (r *Run) Confirm(text string) (bool, error) {
	if text == "" {
		text = "use it"
	}
	answer, err := r.Prompt(Question{Text: Lower(strings.TrimSuffix(text, ".")) + "?", Kind: "confirm", Choices: yesOrNo})
	return err == nil && answer.Index == 0, err
}

// probe answers the prompts of a cost check, in every way in turn, like the wheels of an odometer.
type probe struct {
	wheels []wheel
	asked  int
}

type wheel struct{ at, size int }

func (p *probe) answer(q Question) Answer {
	if p.asked == len(p.wheels) {
		p.wheels = append(p.wheels, wheel{size: max(1, len(q.Choices), len(q.Among))})
	}
	at := p.wheels[p.asked].at
	p.asked++
	if q.Choices != nil {
		return Answer{Index: at % len(q.Choices)}
	}
	picked := make([]Member, min(max(q.Min, min(1, q.Max)), len(q.Among)))
	for i := range picked {
		picked[i] = q.Among[(at+i)%len(q.Among)]
	}
	return Answer{Picked: picked}
}

// turn moves on to the next way, and reports whether there is one.
func (p *probe) turn() bool {
	for p.wheels, p.asked = p.wheels[:p.asked], 0; len(p.wheels) > 0; p.wheels = p.wheels[:len(p.wheels)-1] {
		if last := &p.wheels[len(p.wheels)-1]; last.at+1 < last.size {
			last.at++
			return true
		}
	}
	return false
}

// canSucceed reports whether some answers would make attempt succeed. It changes nothing, and asks nobody.
func (e *Engine) canSucceed(attempt func() (bool, error)) (succeeded bool, err error) {
	outer, queued, listeners := e.probe, len(e.queue), len(e.listeners)
	e.probe = new(probe)
	e.holding++
	for range maxAttempts {
		err = e.Rehearse(func() (err error) {
			succeeded, err = attempt()
			return err
		})
		e.queue, e.listeners = e.queue[:queued], e.listeners[:listeners]
		if succeeded || err != nil || !e.probe.turn() {
			break
		}
	}
	e.holding--
	e.probe = outer
	return succeeded && err == nil, err
}

// check is a call with OnlyCostCheck.
func (r *Run) check(script *Script) (Outcome, error) {
	if len(script.Options) == 0 && len(script.costs()) == 0 {
		return Paid, nil
	}
	r.checking = true
	paid, err := r.canSucceed(func() (bool, error) {
		r.Previous, r.Stored = nil, 0
		outcome, err := r.perform(script)
		return outcome == Paid, err
	})
	if !paid {
		return Unpaid, err
	}
	return Paid, nil
}
