package match

import (
	"crypto/sha256"
	"encoding/json"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/world"
)

// matchFormat is what Encode writes.
var matchFormat = plain.FileFormat{Name: "stored match", Key: "format", Version: 1}

// stored is a match as data. With a prompt open, it is the world before the action and the
// answers so far.
type stored struct {
	Format   int            `json:"format"`
	Mods     []Mod          `json:"mods,omitempty"`
	World    world.Snapshot `json:"world"`
	Options  *plain.Table   `json:"options,omitempty"`
	Disabled []string       `json:"disabled,omitempty"`
	Waiting  *storedAttempt `json:"waiting,omitempty"`
	Session  any            `json:"session,omitempty"` // the host's own
}

type storedAttempt struct {
	Seat    int            `json:"seat"`
	Action  *plain.Table   `json:"action"`            // name and choice
	Answers []*plain.Table `json:"answers,omitempty"` // each asked and choice
	Exposed bool           `json:"exposed,omitempty"`
}

// Encode returns the match's whole state as JSON. Equal states give equal bytes.
func (m *Match) Encode() ([]byte, error) {
	capture, err := m.Capture(nil)
	if err != nil {
		return nil, err
	}
	return capture.Encode()
}

// Capture is a match at one moment. It shares nothing that play changes, so any goroutine may encode it.
type Capture struct{ stored stored }

// Capture is the quick half of Encode. If session is not nil, it is written under that key, which Decode passes over.
func (m *Match) Capture(session any) (*Capture, error) {
	s, err := m.store()
	s.Session, s.Disabled = session, slices.Clone(s.Disabled)
	return &Capture{s}, err
}

// Encode returns what Match.Encode would have.
func (c *Capture) Encode() ([]byte, error) { return json.Marshal(c.stored) }

// Hash returns a digest of the state that Encode writes, whatever the versions of the mods.
func (m *Match) Hash() ([sha256.Size]byte, error) {
	s, err := m.store()
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	return s.hash()
}

func (s stored) hash() ([sha256.Size]byte, error) {
	// The objects go apart, as encoding/json would take longer to check them than they took to write.
	objects, _ := s.World.Objects.MarshalJSON() // it cannot fail
	s.World.Objects, s.Mods = nil, nil
	rest, err := json.Marshal(s)
	return sha256.Sum256(append(objects, rest...)), err
}

// Decode resumes an encoded match under rules that may have been edited since.
// Of config, it uses Audience, Traced and History. The warnings say what no longer fits.
func Decode(rules Rules, encoded []byte, config Config) (*Match, []report.Problem, error) {
	s, warnings, err := rules.Spec().readStored(encoded)
	if err != nil {
		return nil, nil, err
	}
	if len(s.Disabled) > 0 && rules.Spec().updates(s.Mods) { // which may have mended what was switched off
		revived := s
		revived.Disabled = nil
		if m, misfits, err := restore(rules, revived, config, 0, "loaded"); err == nil && m.checkViews() == nil {
			return m, append(warnings, misfits...), nil
		}
	}
	m, misfits, err := restore(rules, s, config, 0, "loaded")
	return m, append(warnings, misfits...), err
}

// CheckEncoded returns as much of Decode's error as can be had without running the rules.
func (s Spec) CheckEncoded(encoded []byte) error {
	_, _, err := s.readStored(encoded)
	return err
}

func (s Spec) readStored(encoded []byte) (read stored, warnings []report.Problem, err error) {
	if err = matchFormat.Read(encoded, &read); err == nil {
		warnings, err = s.compareMods(read.Mods)
	}
	return read, warnings, err
}

// IsReplay tells what Record wrote from what Encode did.
func IsReplay(file []byte) bool { return replayFormat.Matches(file) }

func (m *Match) store() (stored, error) {
	base, err := m.committed()
	s, waiting := m.storeAt(base), m.waiting
	if waiting != nil {
		s.Waiting = &storedAttempt{Seat: waiting.seat, Action: waiting.action.record(), Exposed: waiting.exposed}
		for _, a := range waiting.answers {
			s.Waiting.Answers = append(s.Waiting.Answers, plain.Record("asked", a.asked, "choice", a.choice))
		}
	}
	return s, err
}

// storeAt returns the match as it would be stored with that world, and no action waiting.
func (m *Match) storeAt(base *world.Snapshot) stored {
	return stored{Format: matchFormat.Version, Mods: m.mods, World: *base, Options: m.storedOptions(), Disabled: m.game.disabled}
}

func (m *Match) storedOptions() *plain.Table {
	if m.overrides.Size() == 0 {
		return nil
	}
	return m.overrides
}

func (a Action) record() *plain.Table { return plain.Record("name", a.Name, "choice", a.Choice) }

func actionOf(record *plain.Table) Action {
	return Action{Name: record.Text("name"), Choice: record.Get("choice")}
}

func (s *storedAttempt) attempt(told int) *attempt {
	a := &attempt{seat: s.Seat, action: actionOf(s.Action), exposed: s.Exposed, told: told}
	for _, given := range s.Answers {
		asked, _ := given.Get("asked").(*plain.Table)
		a.answers = append(a.answers, answer{asked, given.Get("choice")})
	}
	return a
}
