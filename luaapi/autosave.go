package luaapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/engine/saves"
	"hotdeck/luaapi/internal/rules"
)

// The slots of a save folder. An experiment has its own, so that it does not cost the player a run.
const (
	matchSlot      = "match"
	experimentSlot = "experiment"
	profileSlot    = "profile"
)

// ErrNothingSaved is the error for resuming when no match has been saved, or the last one is over.
var ErrNothingSaved = errors.New("there is no saved match to continue")

// seating is what a saved match says of who was playing it.
type seating struct {
	Players int           `json:"players"`
	Bot     string        `json:"bot,omitempty"`
	Dice    random.Stream `json:"dice"`
}

// savePlace is where a match is saved. The zero value is nowhere.
type savePlace struct {
	slot string
	file *saves.File // nil until the slot has been read
}

// autosave is how far the match in play has been saved.
type autosave struct {
	savePlace
	acted    bool // until a player has, the match before it stays saved
	revision int

	// Ticks are saved a second's worth at a time: these many are not yet, and nothing else has happened up to this revision.
	ticks, tickedTo int

	recording string // the name of its replay, once that has been kept
	recorded  int    // at this revision
}

// noteAction follows a player's action, which began at a revision and passed some ticks.
func (a *autosave) noteAction(from int, m *match.Match, ticks int) {
	if a.acted && ticks > 0 && (from == a.revision || from == a.tickedTo) {
		a.ticks, a.tickedTo = a.ticks+ticks, m.Revision()
	}
	a.acted = true
}

func (a *autosave) canWait(m *match.Match) bool {
	return a.tickedTo == m.Revision() && float64(a.ticks) < m.Tick().Rate && m.Result() == nil
}

// savedMatch is a match that has been loaded from a slot, and is not yet in play.
type savedMatch struct {
	match    *match.Match // nil if there is none
	seating  seating
	place    savePlace
	warnings []report.Problem
	unusable *saves.Unusable // why the newest file was passed over
}

func (m savedMatch) resumable() bool { return m.match != nil && m.match.Result() == nil }

func (m savedMatch) whyNot() error {
	switch {
	case m.resumable():
		return nil
	case m.unusable != nil:
		return m.unusable
	}
	return ErrNothingSaved
}

// lastSave is what this session saved last. Resuming takes that, so that it works on a full disk too.
type lastSave struct {
	capture *match.Capture
	place   savePlace
}

// peeked is what a menu was told of the saved match, which holds until there is another or the rules change.
type peeked struct {
	savedMatch
	capture *match.Capture
	rules   *rules.Rules
}

// ownSlot is where the matches that this session starts are saved.
func (s *Session) ownSlot() string {
	if o := s.options.Match; o.Seed != "" || len(o.Set) > 0 || len(o.Give) > 0 {
		return experimentSlot
	}
	return matchSlot
}

// StopSaving leaves the saved match as it is, until another match is started or resumed.
func (s *Session) StopSaving() {
	s.saveNow()
	s.autosave = autosave{}
}

// ReplacesRun reports whether a first action in the present match would replace a saved run that can be continued.
func (s *Session) ReplacesRun() bool {
	a := s.autosave
	return a.slot == matchSlot && a.file == nil && s.disk.folder != nil && s.readSlot(matchSlot).resumable()
}

// Flush waits until the match is on the disk, and tells of any trouble.
func (s *Session) Flush() {
	s.saveNow()
	s.disk.matches.Wait()
	s.disk.tellTrouble()
}

func (s *Session) saveMatch() {
	if !s.autosave.canWait(s.match) {
		s.saveNow()
	}
	if s.match.Result() != nil {
		s.keepMatch()
	}
}

// saveNow starts to save the match if it has changed. It waits only if the save before is still being written,
// which is what keeps a crash from costing more than one action. Time does not wait even for that.
func (s *Session) saveNow() {
	a := &s.autosave
	if a.slot == "" || !a.acted || a.revision == s.match.Revision() || s.bench.inThePast() {
		return
	}
	capture, err := s.match.Capture(seating{s.players, s.botName, s.dice})
	if err != nil {
		return // only a match with no history can fail
	}
	if a.file == nil && s.disk.folder != nil {
		a.file = s.readSlot(a.slot).place.file
	}
	a.revision, a.ticks, s.lastSave = s.match.Revision(), 0, lastSave{capture, a.savePlace}
	if file := a.file; file != nil {
		change := saves.Change{
			Check: s.rules.loaded.Spec().CheckEncoded, Passed: s.disk.pass,
			Content: func([]byte) ([]byte, error) { return capture.Encode() },
		}
		if a.tickedTo != a.revision {
			s.disk.matches.Wait()
		}
		s.disk.matches.Put(func() error { return file.Write(change) })
	}
}

// Resume replaces the match in play with the saved one, with its players and bots. On an error the match in play goes on.
func (s *Session) Resume() error {
	s.saveNow()
	saved := s.findSaved()
	if err := saved.whyNot(); err != nil {
		s.peeked = peeked{}
		return err
	}
	s.botName = cmp.Or(s.options.Bot, saved.seating.Bot)
	bot, err := s.rules.Bot(s.botName)
	if err != nil {
		saved.warnings = append(saved.warnings, report.Problem{Message: "the game's best bot plays instead: " + err.Error()})
		bot, _ = s.rules.Bot("") // there is always one
	}
	s.bot = bot
	s.disk.tellMisfits(saved.warnings)
	s.sitAtLoaded(saved.match, saved.seating.Players, cmp.Or(saved.seating.Dice, botDice(saved.match)), saved.place)
	return nil
}

// peekSaved is findSaved for a menu, which may ask in every frame.
func (s *Session) peekSaved() savedMatch {
	if s.peeked.rules != s.rules.loaded || s.peeked.capture != s.lastSave.capture {
		s.peeked = peeked{s.findSaved(), s.lastSave.capture, s.rules.loaded}
	}
	return s.peeked.savedMatch
}

// findSaved loads the match that Continue means. With no run to go on with, that is an experiment that has been played since.
func (s *Session) findSaved() (saved savedMatch) {
	if last := s.lastSave; last.capture != nil {
		content, err := last.capture.Encode()
		if err == nil {
			saved, err = s.loadSaved(content)
		}
		if saved.place = last.place; err != nil {
			saved.unusable = &saves.Unusable{Path: "the last match", Err: err}
		}
		return saved
	}
	if s.disk.folder == nil {
		return saved
	}
	saved = s.readSlot(s.ownSlot())
	if !saved.resumable() && s.disk.slot(experimentSlot).ModTime().After(s.disk.slot(saved.place.slot).ModTime()) {
		return s.readSlot(experimentSlot)
	}
	return saved
}

func (s *Session) readSlot(name string) (saved savedMatch) {
	s.disk.matches.Wait()
	found := s.disk.slot(name).Read(func(content []byte) (err error) {
		saved, err = s.loadSaved(content)
		return err
	})
	saved.place, saved.unusable = savePlace{name, found.File}, found.Unusable
	s.disk.tellFound(found)
	return saved
}

// loadSaved proves a file by building what each player would see.
func (s *Session) loadSaved(content []byte) (savedMatch, error) {
	var file struct {
		Session seating `json:"session"`
	}
	_ = json.Unmarshal(bytes.TrimPrefix(content, []byte("\ufeff")), &file) // a match from "save FILE" has none, and loading reports damage
	players := max(1, cmp.Or(s.options.Players, file.Session.Players))
	m, warnings, err := s.rules.Load(content, attended(MatchOptions{}, min(players, s.rules.loaded.Spec().MaxSeats)))
	for seat := 1; err == nil && seat <= min(players, m.Seats()); seat++ {
		file.Session.Players = seat
		_, err = m.View(seat)
	}
	if err != nil {
		return savedMatch{}, err
	}
	return savedMatch{match: m, seating: file.Session, warnings: warnings}, nil
}
