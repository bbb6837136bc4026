package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

// Playback plays a replay a little at a time. Its match may be viewed and reloaded meanwhile, but not sent to.
type Playback struct {
	// BeforeAnswer, if set, is told each answer to an action's question while that is open, as the seat would send it.
	BeforeAnswer func(seat int, answer Action)

	match          *Match
	steps          []step // that are left
	within         int    // how many ticks of the first have been played
	actions        int    // the steps so far that were actions
	played, length int
	err            error

	lenient bool
	drift   *Divergence
	notes   []string // of the checkpoints that Notes has yet to return
}

// Watch sets up the replay's match. Of config, it uses Audience, Traced and History.
// A lenient playback goes on while it can: past another state, and from any other Divergence to the next checkpoint.
func (r *Recording) Watch(rules Rules, config Config, lenient bool) (p *Playback, warnings []report.Problem, err error) {
	if warnings, err = rules.Spec().compareMods(r.Mods()); err != nil {
		return nil, nil, err
	}
	if r.Tweak() != rules.Spec().Tweak {
		warnings = append(warnings, report.Problem{Message: "it was played with " + cmp.Or(r.Tweak(), "no swept value") + ", unlike these rules"})
	}
	config.Seed, config.Seats, config.Options = r.replay.Seed, r.replay.Seats, r.replay.Options
	p = &Playback{steps: r.replay.Steps, length: lengthOf(r.replay.Steps[1:]), lenient: lenient}
	if p.setUp(rules, config); p.Advance(0) != nil { // past any checkpoints before the first action
		return nil, warnings, p.err
	}
	return p, warnings, nil
}

// Replay plays all of what Record wrote, and returns the match at its end.
// If the rules no longer play it the same, the error is a *Divergence. With one that is Recorded, the match stands at its Fault.
func Replay(rules Rules, recorded []byte, config Config) (*Match, []report.Problem, error) {
	r, err := ReadRecording(recorded)
	if err != nil {
		return nil, nil, err
	}
	p, warnings, err := r.Watch(rules, config, false)
	if err != nil {
		return nil, warnings, err
	}
	err = p.Advance(p.length)
	if divergence, ok := errors.AsType[*Divergence](err); err != nil && (!ok || !divergence.Recorded) {
		return nil, warnings, err
	}
	return p.match, warnings, err
}

func lengthOf(steps []step) (length int) {
	for _, s := range steps {
		if s.State == nil {
			length += max(1, s.Times)
		}
	}
	return length
}

// Match returns the match as far as it has been played.
func (p *Playback) Match() *Match { return p.match }

// Progress returns how many actions have been played, and how many there are. Each tick counts as one.
func (p *Playback) Progress() (played, length int) { return p.played, p.length }

// Next returns the action that is to be played, as its seat would send it, with the ticks that are left of a run.
// The seat is 0 if there is none.
func (p *Playback) Next() (seat int, action Action) {
	if len(p.steps) == 0 || p.steps[0].Seat < 1 || p.steps[0].Seat > p.match.Seats() {
		return 0, Action{}
	}
	s := p.steps[0]
	return s.Seat, Action{Name: s.Action.Text("name"), Choice: p.match.address(s.Seat, s.Action.Get("choice")), Times: s.Times - p.within}
}

// Drift returns the first Divergence that a lenient playback has gone past, or nil.
func (p *Playback) Drift() *Divergence { return p.drift }

// Err returns why the playback has stopped short, or nil.
func (p *Playback) Err() error { return p.err }

// Notes returns those of the checkpoints that have been passed since it was last called.
func (p *Playback) Notes() (notes []string) {
	notes, p.notes = p.notes, nil
	return notes
}

// Advance plays up to count more actions. After an error, which may be a *Divergence, it plays no further.
func (p *Playback) Advance(count int) error {
	for p.err == nil && len(p.steps) > 0 && !p.match.paused {
		switch s := p.steps[0]; {
		case s.State != nil:
			p.err, p.steps = p.jump(p.match.rules, s, p.match.config()), p.steps[1:]
		case count <= 0:
			return nil
		default:
			times := min(count, max(1, s.Times)-p.within)
			count -= times
			p.play(s, times)
		}
	}
	return p.err
}

func (p *Playback) setUp(rules Rules, config Config) {
	s := p.steps[0]
	if s.State != nil {
		p.err, p.steps = p.jump(rules, s, config), p.steps[1:]
		return
	}
	var err error
	if p.match, err = New(rules, config); err == nil {
		err = p.follow(s)
	}
	if err == nil || p.passes(&Divergence{Err: err}) {
		p.steps = p.steps[1:]
	}
}

// play sends the first step, or so many of its ticks.
func (p *Playback) play(s step, times int) {
	at := Divergence{Number: p.actions, Name: inView, Played: p.played - p.within}
	if s.Seat != 0 {
		action := actionOf(s.Action)
		action.Times = times
		at.Number, at.Seat, at.Name, at.Err = p.actions+1, s.Seat, action.Name, p.match.send(s.Seat, action)
	}
	if at.Err == nil && p.within+times < s.Times {
		p.played, p.within = p.played+times, p.within+times
		return
	}
	if at.Err == nil {
		at.Err = p.follow(s)
	}
	if at.Err == nil || p.passes(new(at)) {
		p.steps, p.played, p.within, p.actions = p.steps[1:], p.played+times, 0, at.Number
	}
}

// passes takes a Divergence at the first step, and reports whether that step counts as played all the same.
// If not, the playback has either stopped or skipped to a checkpoint.
func (p *Playback) passes(d *Divergence) bool {
	_, failed := errors.AsType[*Fault](d.Err)
	d.Recorded = p.steps[0].Error != "" && failed
	next := slices.IndexFunc(p.steps, func(s step) bool { return s.State != nil })
	d.Reloaded = slices.ContainsFunc(p.steps, func(s step) bool { return s.Note == "reloaded" })
	switch drifts := errors.Is(d.Err, errOtherState); {
	case !p.lenient || p.match == nil || !drifts && next < 0:
		p.err = d
	case drifts:
		p.drift = cmp.Or(p.drift, d)
		return true
	default:
		p.drift, p.match.fault = cmp.Or(p.drift, d), nil
		p.actions, p.steps, p.within = d.Number+next-1, p.steps[next:], 0
		p.played = p.length - lengthOf(p.steps)
	}
	return false
}

// jump puts the match at a checkpoint.
func (p *Playback) jump(rules Rules, s step, config Config) error {
	p.notes = append(p.notes, s.Note)
	next, _, err := restore(rules, *s.State, config, 0, s.Note)
	switch {
	case err != nil:
		return fmt.Errorf("the checkpoint after action %d (%s) does not fit the rules: %w", p.actions, s.Note, err)
	case p.match == nil:
		p.match = next
	default:
		p.match.history.close(undoEdited)
		p.match.become(next)
		p.match.changed()
	}
	return nil
}

// follow gives a step's answers to the action that has just been sent, and checks where that leads.
func (p *Playback) follow(s step) error {
	m := p.match
	if s.Error != "" {
		return p.retrace(s)
	}
	for _, given := range s.Answers {
		if m.waiting == nil {
			return errors.New("it asks fewer questions")
		}
		if err := p.answer(given); err != nil {
			return err
		}
	}
	switch {
	case m.waiting != nil:
		return m.errAsksMore()
	case m.shortHash() != s.Hash:
		return errOtherState
	}
	return nil
}

func (p *Playback) answer(given *plain.Table) error {
	seat, reply := answerOf(given)
	if m := p.match; p.BeforeAnswer != nil && seat >= 1 && seat <= m.Seats() {
		p.BeforeAnswer(seat, Action{Name: reply.Name, Choice: m.address(seat, reply.Choice)})
	}
	return p.match.send(seat, reply)
}

// answerOf reads one of a step's answers.
func answerOf(given *plain.Table) (seat int, reply Action) {
	number, _ := given.Get("seat").(float64)
	if reply = (Action{Name: actionAnswer, Choice: given.Get("choice")}); reply.Choice == nil {
		reply.Name = actionDecline
	}
	return int(number), reply
}

func (m *Match) errAsksMore() error {
	return fmt.Errorf("it asks another question, %q", cmp.Or(m.game.question.Text, m.game.question.Kind))
}
