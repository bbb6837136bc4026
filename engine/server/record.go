package server

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/engine/wire"
	"hotdeck/engine/world"
)

var (
	tableFormat = plain.FileFormat{Name: "server's table", Key: "table", Version: 1}
	errNotSaved = &wire.Error{Code: wire.NotSaved, Text: "the server cannot save the match, so nothing was done"}
)

// record is a table as it is stored.
type record struct {
	Format   int             `json:"table"`
	Room     int             `json:"room"` // for so many people
	People   []person        `json:"people"`
	Started  bool            `json:"started,omitempty"`
	Revision int             `json:"revision"`
	Dice     random.Stream   `json:"dice"` // the bots'
	Match    json.RawMessage `json:"match"`
}

// person is who has a seat. They sit in order, from the first.
type person struct {
	Name  string    `json:"name"`
	Token tokenHash `json:"token_sha256"`
	Done  int64     `json:"done,omitempty"` // as in wire.Seated
}

// tokenHash stands for a token, so that neither a file nor the time of a search gives one away.
type tokenHash string

func hashOf(token string) tokenHash {
	sum := sha256.Sum256([]byte(token))
	return tokenHash(hex.EncodeToString(sum[:]))
}

// resumeTables puts the folder's tables back in play. One that cannot be is left as it is, and keeps its number.
func (s *Server) resumeTables() {
	numbers, err := s.folder.tableNumbers()
	if err != nil {
		s.logf("No table can be resumed: %v", err)
	}
	for _, number := range numbers {
		s.lastNumber = number
		t, err := s.resumeTable(number)
		if err != nil {
			s.logf("%s: %v\nIt is left as it is, and its table is not resumed.", s.folder.pathOf(nameOfTable(number)), err)
			continue
		}
		t.logf("resumed")
		s.add(t)
	}
}

func (s *Server) resumeTable(number int) (*table, error) {
	var saved record
	if err := s.folder.read(nameOfTable(number), tableFormat, &saved); err != nil {
		return nil, err
	}
	if saved.Room < 1 || saved.Room > world.MaxSeats || len(saved.People) > saved.Room {
		return nil, fmt.Errorf("the table is damaged: it has %d people, and room for %d", len(saved.People), saved.Room)
	}
	t, err := s.blankTable(number)
	if err != nil {
		return nil, err
	}
	t.saved = saved
	warnings, err := t.restore()
	if err == nil && t.Room > t.match.Seats() {
		err = fmt.Errorf("the table is damaged: it has room for %d, and %d seats", t.Room, t.match.Seats())
	}
	if err != nil {
		t.game.Close()
		return nil, err
	}
	for range t.People {
		t.seats = append(t.seats, seat{awaySince: time.Now(), since: t.Revision})
	}
	t.openedAt = time.Now()
	t.warn(warnings)
	t.noteStage()
	return t, nil
}

// restore makes the table what it is on the disk.
func (t *table) restore() ([]report.Problem, error) {
	t.record, t.ticksDue = t.saved, time.Time{}
	t.People, t.Match = slices.Clone(t.People), nil
	for i := range t.seats { // or no view would be recent enough to act on
		t.seats[i].since = min(t.seats[i].since, t.Revision)
	}
	m, warnings, err := t.game.Resume(t.saved.Match, t.audience())
	if err != nil {
		return nil, err
	}
	t.match = m
	m.Pause(!t.Started)
	for _, seat := range t.audience() {
		m.Events(seat) // those of a waiting action, which were sent when it was new
	}
	return warnings, nil
}

func (t *table) snapshot() (snapshot record, err error) {
	snapshot = t.record
	snapshot.People = slices.Clone(t.People)
	snapshot.Match, err = t.match.Encode()
	return snapshot, err
}

// save puts the table on the disk. If it cannot, the table goes back to what is there, and nobody hears of what was undone.
func (t *table) save() *wire.Error {
	snapshot, err := t.snapshot()
	if err == nil {
		err = t.server.folder.write(nameOfTable(t.number), snapshot)
	}
	if err == nil {
		t.saved, t.ticksDue = snapshot, time.Time{}
		return nil
	}
	t.trouble("the match cannot be saved, so it cannot go on: %v", err)
	ticksShown := !t.ticksDue.IsZero()
	if _, err := t.restore(); err != nil {
		t.logf("closed, as it cannot go back to its last save: %v", err)
		t.stage.Store(int32(closed))
	} else if ticksShown {
		t.publish()
	}
	return errNotSaved
}

// saveTicks saves any ticks that are not yet.
func (t *table) saveTicks() {
	if !t.ticksDue.IsZero() && t.save() != nil {
		t.tell(wire.Notice{Text: errNotSaved.Text, Trouble: true})
	}
}

// free ends the table for good.
func (t *table) free() {
	if err := t.server.folder.remove(nameOfTable(t.number)); err != nil {
		t.logf("%v", err)
	}
	t.stage.Store(int32(closed))
	t.logf("cleared")
}
