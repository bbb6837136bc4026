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

func (r replay) check() error {
	if len(r.Steps) == 0 {
		return errors.New("it has no steps")
	}
	for i, s := range r.Steps {
		switch {
		case s.State != nil && s.State.Format == matchFormat.Version && s.State.Waiting == nil:
		case s.State != nil || len(s.Hash) != 2*shortHashBytes:
			return fmt.Errorf("step %d has neither a hash nor a sound checkpoint", i+1)
		case s.Times < 0 || s.Times > MaxTimes:
			return fmt.Errorf("step %d happens %d times", i+1, s.Times)
		case (s.Seat == 0) != (i == 0):
			return fmt.Errorf("step %d is out of place: the setup comes first, and each action has a seat", i+1)
		}
	}
	return nil
}
