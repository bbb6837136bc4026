package match

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

// replayFormat is what Record writes.
var replayFormat = plain.FileFormat{Name: "replay", Key: "replay", Version: 1}

// shortHashBytes is how much of each state's hash a replay keeps.
const shortHashBytes = 4

type replay struct {
	Version int          `json:"replay"`
	Mods    []Mod        `json:"mods,omitempty"`
	Seed    string       `json:"seed"`
	Seats   int          `json:"seats"`
	Options *plain.Table `json:"options,omitempty"`
	Steps   []step       `json:"steps"`
}

// step is an action, or with no seat the setup, or with a State a checkpoint.
type step struct {
	Seat    int            `json:"seat,omitempty"`
	Action  *plain.Table   `json:"action,omitempty"`  // name and choice
	Answers []*plain.Table `json:"answers,omitempty"` // each seat and choice
	Hash    string         `json:"hash,omitempty"`

	Note  string  `json:"note,omitempty"`
	State *stored `json:"state,omitempty"`
}

// Divergence is the first step of a replay that goes differently under the present rules.
type Divergence struct {
	Number int // of the action, from 1, or 0 for the setup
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

func (m *Match) stepOf(a *attempt) step {
	s := step{Seat: a.seat, Hash: m.shortHash()}
	if a.seat != 0 {
		s.Action = a.action.record()
	}
	for _, given := range a.answers {
		s.Answers = append(s.Answers, plain.Record("seat", float64(given.seat()), "choice", given.choice))
	}
	return s
}

// shortHash is for a match with no prompt open, whose hash cannot fail.
func (m *Match) shortHash() string {
	hash, _ := m.Hash()
	return hex.EncodeToString(hash[:shortHashBytes])
}

// checkpoint puts the state in the replay, after a change that no action made.
func (m *Match) checkpoint(note string) {
	if m.history == nil || m.waiting != nil && m.waiting.seat == 0 {
		return
	}
	base, _ := m.committed() // with a history, it is at hand
	state := m.storeAt(base)
	m.history.steps = append(m.history.steps, step{Note: note, State: &state})
}

// Record returns the match so far as a replay, short of any waiting action. It needs Config.History.
func (m *Match) Record() ([]byte, error) {
	if m.history == nil {
		return nil, errors.New("this match keeps no history, so it has no replay")
	}
	if len(m.history.steps) == 0 {
		return nil, errors.New("there is nothing to record until the setup's questions are answered")
	}
	return json.Marshal(replay{replayFormat.Version, m.mods, m.Seed(), m.Seats(), m.storedOptions(), m.history.steps})
}

// Replay plays what Record wrote, and returns the match at its end. Of config, it uses Audience, Traced and History.
// If the rules no longer play it the same, the error is a *Divergence.
func Replay(rules Rules, recorded []byte, config Config) (m *Match, warnings []report.Problem, err error) {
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
	actions := 0
	for _, s := range r.Steps {
		switch {
		case s.State != nil:
			if m, err = m.jump(rules, s, config); err != nil {
				return nil, warnings, fmt.Errorf("the checkpoint after action %d (%s) does not fit the rules: %w", actions, s.Note, err)
			}
			continue
		case s.Seat == 0:
			m, err = New(rules, config)
		default:
			actions++
			err = m.send(s.Seat, actionOf(s.Action))
		}
		if err == nil {
			err = m.follow(s)
		}
		if err != nil {
			return nil, warnings, &Divergence{actions, s.Seat, s.Action.Text("name"), err}
		}
	}
	return m, warnings, nil
}

func (r replay) check() error {
	if len(r.Steps) == 0 {
		return errors.New("it has no steps")
	}
	for i, s := range r.Steps {
		switch {
		case s.State != nil && s.State.Format == matchFormat.Version && s.State.Waiting == nil:
		case s.State != nil || len(s.Hash) != 2*shortHashBytes:
			return fmt.Errorf("step %d has neither a hash nor a sound checkpoint", i+1)
		case (s.Seat == 0) != (i == 0):
			return fmt.Errorf("step %d is out of place: the setup comes first, and each action has a seat", i+1)
		}
	}
	return nil
}

// jump returns the match at a checkpoint, with the past of m, which is nil at the first step.
func (m *Match) jump(rules Rules, s step, config Config) (*Match, error) {
	next, _, err := restore(rules, *s.State, config, 0, s.Note)
	if err != nil || m == nil {
		return next, err
	}
	m.history.close(undoEdited)
	m.become(next)
	return m, nil
}

// follow gives a step's answers to the action that has just been sent, and checks where that leads.
func (m *Match) follow(s step) error {
	for _, given := range s.Answers {
		if m.waiting == nil {
			return errors.New("it asks fewer questions")
		}
		seat, _ := given.Get("seat").(float64)
		reply := Action{actionAnswer, given.Get("choice")}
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
