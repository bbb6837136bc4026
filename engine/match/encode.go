package match

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/world"
)

// formatVersion is the version of what Encode writes.
const formatVersion = 1

// stored is a match as data. With a prompt open, it is the world before the action and the
// answers so far.
type stored struct {
	Format   int            `json:"format"`
	World    world.Snapshot `json:"world"`
	Options  *plain.Table   `json:"options,omitempty"`
	Disabled []string       `json:"disabled,omitempty"`
	Waiting  *storedAttempt `json:"waiting,omitempty"`
}

type storedAttempt struct {
	Seat    int            `json:"seat"`
	Action  *plain.Table   `json:"action"`            // name and choice
	Answers []*plain.Table `json:"answers,omitempty"` // each asked and choice
	Exposed bool           `json:"exposed,omitempty"`
}

// Encode returns the match's whole state as JSON. Equal states give equal bytes.
func (m *Match) Encode() ([]byte, error) {
	s, err := m.store()
	if err != nil {
		return nil, err
	}
	return json.Marshal(s)
}

// Hash returns a digest of the state that Encode writes.
func (m *Match) Hash() ([sha256.Size]byte, error) {
	s, err := m.store()
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	// The objects go apart, as encoding/json would take longer to check them than they took to write.
	objects, _ := s.World.Objects.MarshalJSON() // it cannot fail
	s.World.Objects = nil
	rest, err := json.Marshal(s)
	return sha256.Sum256(append(objects, rest...)), err
}

// Decode resumes an encoded match under rules that may have been edited since.
// The warnings say what no longer fits them.
func Decode(rules Rules, encoded []byte, audience []int) (*Match, []report.Problem, error) {
	var version struct{ Format int }
	if err := json.Unmarshal(encoded, &version); err != nil || version.Format < 1 {
		return nil, nil, errors.New("this is not a stored match, or it is damaged")
	}
	if version.Format > formatVersion {
		return nil, nil, fmt.Errorf("this match is stored in format %d, which needs a newer runner", version.Format)
	}
	var s stored
	if err := json.Unmarshal(encoded, &s); err != nil {
		return nil, nil, fmt.Errorf("the stored match is damaged: %w", err)
	}
	return restore(rules, s, audience, 0)
}

func (m *Match) store() (stored, error) {
	s := stored{Format: formatVersion, Disabled: m.game.disabled}
	if m.overrides.Size() > 0 {
		s.Options = m.overrides
	}
	waiting := m.waiting
	if waiting == nil {
		s.World = m.game.World.Snapshot()
		return s, nil
	}
	s.Waiting = &storedAttempt{
		Seat: waiting.seat, Exposed: waiting.exposed,
		Action: plain.Record("name", waiting.action.Name, "choice", waiting.action.Choice),
	}
	for _, a := range waiting.answers {
		s.Waiting.Answers = append(s.Waiting.Answers, plain.Record("asked", a.asked, "choice", a.choice))
	}
	m.game.World.Rollback(0)
	s.World = m.game.World.Snapshot()
	return s, m.run(waiting)
}

func (s *storedAttempt) attempt(told int) *attempt {
	a := &attempt{
		seat: s.Seat, exposed: s.Exposed, told: told,
		action: Action{Name: s.Action.Text("name"), Choice: s.Action.Get("choice")},
	}
	for _, given := range s.Answers {
		asked, _ := given.Get("asked").(*plain.Table)
		a.answers = append(a.answers, answer{asked, given.Get("choice")})
	}
	return a
}
