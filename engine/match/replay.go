package match

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"hotdeck/engine/plain"
)

// replayFormat is what Record writes.
var replayFormat = plain.FileFormat{Name: "replay", Key: "replay", Version: 1}

// shortHashBytes is how much of each state's hash a replay keeps.
const shortHashBytes = 4

type replay struct {
	Version int          `json:"replay"`
	Mods    []Mod        `json:"mods,omitempty"`
	Tweak   string       `json:"tweak,omitempty"`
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
	Times   int            `json:"times,omitempty"`   // of a run of ticks
	Hash    string         `json:"hash,omitempty"`

	// In place of a hash, the last step may have an error: of its action, or else of its query or a view.
	Error string       `json:"error,omitempty"`
	Query *plain.Table `json:"query,omitempty"` // seat, name and argument

	Note  string  `json:"note,omitempty"`
	State *stored `json:"state,omitempty"`
}

func stepOf(a *attempt) step {
	s := step{Seat: a.seat}
	if a.seat != 0 {
		s.Action = a.action.record()
	}
	for _, given := range a.answers {
		s.Answers = append(s.Answers, plain.Record("seat", float64(given.seat()), "choice", given.choice))
	}
	return s
}

// hashLastStep completes the replay's latest step, if that has just been made.
func (m *Match) hashLastStep() {
	if s := m.history.lastStep(); s != nil && s.State == nil && s.Hash == "" {
		s.Hash = m.shortHash()
	}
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
	m.history.steps.add(step{Note: note, State: &state})
}

var errNoHistory = errors.New("this match keeps no history, so it has no replay")

// Record returns the match so far as a replay, short of any waiting action. At a Fault, it ends with the step that
// failed. It needs Config.History.
func (m *Match) Record() ([]byte, error) {
	switch {
	case m.history == nil:
		return nil, errNoHistory
	case m.fault != nil && m.fault.replay != nil:
		return m.fault.replay.encode(func(steps []step) []step { return steps })
	case m.history.steps.count() == 0:
		return nil, errors.New("there is nothing to record until the setup's questions are answered")
	}
	steps, err := m.history.steps.all()
	if err != nil {
		return nil, err
	}
	return json.Marshal(m.replayOf(steps))
}

func (m *Match) replayOf(steps []step) replay {
	options := m.storedOptions()
	if m.history != nil { // a cheat may have changed them since
		options = m.history.options
	}
	return replay{replayFormat.Version, m.mods, m.spec.Tweak, m.Seed(), m.Seats(), options, steps}
}

// Recording is a replay that has been read.
type Recording struct{ replay replay }

// ReadRecording reads what Record wrote. The error is for a player.
func ReadRecording(recorded []byte) (*Recording, error) {
	var r replay
	err := replayFormat.Read(recorded, &r)
	switch {
	case err != nil && matchFormat.Matches(recorded):
		return nil, ErrSavedMatch
	case err != nil:
		return nil, err
	}
	if err := r.check(); err != nil {
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	return &Recording{r}, nil
}

// ErrSavedMatch is the error for reading what Encode wrote as a replay.
var ErrSavedMatch = errors.New("this is a saved match, not a replay: it holds where play stood, and no actions")

// Mods returns those that it was played with.
func (r *Recording) Mods() []Mod { return r.replay.Mods }

// Tweak returns the Spec's that it was played with.
func (r *Recording) Tweak() string { return r.replay.Tweak }

// Seats returns the number of players.
func (r *Recording) Seats() int { return r.replay.Seats }

// Failure returns the message of the error that it ended in, or "".
func (r *Recording) Failure() string { return r.replay.Steps[len(r.replay.Steps)-1].Error }

func (r replay) check() error {
	if len(r.Steps) == 0 {
		return errors.New("it has no steps")
	}
	for i, s := range r.Steps {
		switch {
		case s.State != nil && s.State.Format == matchFormat.Version && s.State.Waiting == nil:
		case s.State == nil && s.Error != "" && i == len(r.Steps)-1 && s.Times == 0 && (i > 0 || s.Seat == 0):
		case s.State != nil || s.Error != "" || len(s.Hash) != 2*shortHashBytes:
			return fmt.Errorf("step %d has neither a hash nor a sound checkpoint", i+1)
		case s.Times < 0 || s.Times > MaxTimes:
			return fmt.Errorf("step %d happens %d times", i+1, s.Times)
		case (s.Seat == 0) != (i == 0):
			return fmt.Errorf("step %d is out of place: the setup comes first, and each action has a seat", i+1)
		}
	}
	return nil
}
