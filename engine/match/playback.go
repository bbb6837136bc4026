package match

import (
	"cmp"
	"errors"
	"fmt"

	"hotdeck/engine/report"
)

// Divergence is the first step of a replay that goes differently under the present rules.
type Divergence struct {
	Number int // of the action, from 1, or 0 for the setup. A run of ticks counts as one
	Seat   int
	Name   string
	Err    error
}

func (d *Divergence) Error() string {
	if d.Number == 0 {
		return fmt.Sprintf("the rules differ at the setup: %v", d.Err)
	}
	return fmt.Sprintf("the rules differ at action %d, %q by seat %d: %v", d.Number, d.Name, d.Seat, d.Err)
}

func (d *Divergence) Unwrap() error { return d.Err }

// Playback plays a replay a little at a time. Its match may be viewed and reloaded meanwhile, but not sent to.
type Playback struct {
	match          *Match
	steps          []step // that are left
	within         int    // how many ticks of the first have been played
	actions        int    // the steps so far that were actions
	played, length int
	err            error
}

// Watch sets up the match of what Record wrote. Of config, it uses Audience, Traced and History.
func Watch(rules Rules, recorded []byte, config Config) (p *Playback, warnings []report.Problem, err error) {
	var r replay
	if err := replayFormat.Read(recorded, &r); err != nil {
		return nil, nil, err
	}
	if err := r.check(); err != nil {
		return nil, nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	if warnings, err = rules.Spec().compareMods(r.Mods); err != nil {
		return nil, nil, err
	}
	config.Seed, config.Seats, config.Options = r.Seed, r.Seats, r.Options
	p = &Playback{steps: r.Steps[1:]}
	for _, s := range p.steps {
		if s.State == nil {
			p.length += max(1, s.Times)
		}
	}
	if err = p.setUp(rules, r.Steps[0], config); err == nil {
		err = p.Advance(0) // past any checkpoints before the first action
	}
	if err != nil {
		return nil, warnings, err
	}
	return p, warnings, nil
}

// Replay plays all of what Record wrote, as Watch reads it, and returns the match at its end.
// If the rules no longer play it the same, the error is a *Divergence.
func Replay(rules Rules, recorded []byte, config Config) (*Match, []report.Problem, error) {
	p, warnings, err := Watch(rules, recorded, config)
	if err == nil {
		err = p.Advance(p.length)
	}
	if err != nil {
		return nil, warnings, err
	}
	return p.match, warnings, nil
}

// Match returns the match as far as it has been played.
func (p *Playback) Match() *Match { return p.match }

// Progress returns how many actions have been played, and how many there are. Each tick counts as one.
func (p *Playback) Progress() (played, length int) { return p.played, p.length }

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
			if err := p.play(s, times); err != nil {
				p.err = &Divergence{p.actions + 1, s.Seat, s.Action.Text("name"), err}
			}
		}
	}
	return p.err
}

func (p *Playback) setUp(rules Rules, s step, config Config) (err error) {
	if s.State != nil {
		return p.jump(rules, s, config)
	}
	if p.match, err = New(rules, config); err == nil {
		err = p.match.follow(s)
	}
	if err != nil {
		return &Divergence{Err: err}
	}
	return nil
}

// play sends the first step, or so many of its ticks.
func (p *Playback) play(s step, times int) error {
	action := actionOf(s.Action)
	action.Times = times
	if err := p.match.send(s.Seat, action); err != nil {
		return err
	}
	if p.played, p.within = p.played+times, p.within+times; p.within < s.Times {
		return nil
	}
	if err := p.match.follow(s); err != nil {
		return err
	}
	p.steps, p.within, p.actions = p.steps[1:], 0, p.actions+1
	return nil
}

// jump puts the match at a checkpoint.
func (p *Playback) jump(rules Rules, s step, config Config) error {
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
func (m *Match) follow(s step) error {
	for _, given := range s.Answers {
		if m.waiting == nil {
			return errors.New("it asks fewer questions")
		}
		seat, _ := given.Get("seat").(float64)
		reply := Action{Name: actionAnswer, Choice: given.Get("choice")}
		if reply.Choice == nil {
			reply.Name = actionDecline
		}
		if err := m.send(int(seat), reply); err != nil {
			return err
		}
	}
	switch {
	case m.waiting != nil:
		return fmt.Errorf("it asks another question, %q", cmp.Or(m.game.question.Text, m.game.question.Kind))
	case m.shortHash() != s.Hash:
		return errors.New("it leaves another state")
	}
	return nil
}
