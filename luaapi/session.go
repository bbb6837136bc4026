package luaapi

import (
	"cmp"
	"errors"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
)

// PlayerSeat is where the first person at the keyboard sits. Any others sit next, and bots take the rest.
const PlayerSeat = 1

// maxBotActions is how far the bots may play before the player gets a frame or a line again.
const maxBotActions = 1000

// SessionOptions says how the people at one keyboard play a mod's rules.
type SessionOptions struct {
	Match MatchOptions
	// Players is how many seats, from the first, are played at this keyboard. Zero is one.
	Players int
	// Bot names the bot of the other seats, as for Rules.Bot.
	Bot string
	// SaveDir is where the match is saved after each action, and the profile is kept. Mod.SaveDir gives the usual one.
	// With none, they last only as long as the session.
	SaveDir string
	// Continue starts with the saved match in place of a new one.
	Continue bool
	// Watch reloads the files when they are saved.
	Watch bool
	// NoWorkbench leaves out the designer's tools, as a finished game does.
	NoWorkbench bool
	// Notify, if set, hears what the player should be told. Each notice replaces the last with
	// the same key, and nil takes that one down.
	Notify func(key string, notice *Notice)

	viewer *Viewer // if the session is for watching a replay
}

// Session is one keyboard's play of a mod's rules: a match against bots that reloads as files are
// saved, with notices of what went wrong. It belongs to one goroutine.
type Session struct {
	options SessionOptions
	rules   *Rules
	match   *match.Match
	players int
	bot     match.Bot
	botName string
	dice    random.Stream // the bots'
	pace    botPace

	playback *match.Playback
	bench    *Workbench

	reloader *reloader
	drafts   drafter

	disk     *disk
	autosave autosave
	lastSave lastSave
	peeked   peeked

	revisions  int // of the matches before this one
	told       *match.Fault
	opened     bool // whether the view has taken the present match
	continuing bool // the view is to get the saved match when it asks for a new one
}

// NewSession loads the rules and sets up the first match.
func (m *Mod) NewSession(options SessionOptions) (_ *Session, err error) {
	s := &Session{options: options, continuing: options.Continue}
	s.reloader = &reloader{mod: m, session: s, venue: localVenue{s}, saveDir: options.SaveDir, notify: options.Notify, watching: options.Watch}
	s.disk = newDisk(options.SaveDir, s.reloader)
	if !options.NoWorkbench && !m.options.Packed {
		s.bench = &Workbench{session: s}
	}
	s.reloader.watch() // first, so that a save during the load is not missed
	if s.rules, err = m.LoadRules(); err == nil {
		s.reloader.tellWarnings(s.rules.Warnings())
		err = s.begin()
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	s.reloader.tellSkipped()
	return s, nil
}

func (s *Session) begin() error {
	if s.options.viewer != nil {
		return s.options.viewer.begin(s)
	}
	if !s.options.Continue {
		return s.newMatch(s.options.Match, s.options.Players, savePlace{slot: s.ownSlot()})
	}
	if _, err := s.rules.Bot(s.options.Bot); err != nil {
		return err
	}
	return s.Resume()
}

// Close finishes saving, stops watching and frees the rules.
func (s *Session) Close() {
	s.saveNow()
	s.keepMatch()
	s.disk.close()
	s.reloader.close()
	s.drafts.close()
	if s.rules != nil {
		s.rules.Close()
	}
}

// Match returns the match in play. Send through the Session, so that the bots reply.
func (s *Session) Match() *match.Match { return s.match }

// Players returns how many seats, from the first, are played at the keyboard.
func (s *Session) Players() int { return s.players }

func (s *Session) newMatch(options MatchOptions, players int, place savePlace) error {
	bot, err := s.rules.Bot(s.options.Bot)
	if err != nil {
		return err
	}
	players = cmp.Or(players, 1)
	if err := s.rules.checkRoom(players, options.Seats); err != nil {
		return err
	}
	options.Seats = cmp.Or(options.Seats, max(players, s.rules.loaded.Spec().MinSeats))
	next, err := s.rules.NewMatch(attended(options, players))
	if err == nil {
		s.bot, s.botName = bot, s.options.Bot
		s.sitAt(next, players, botDice(next), place)
	}
	return s.keepSetupFault(err)
}

// attended sets up a match for people in the first so many seats, who want events, traces and undo.
func attended(options MatchOptions, players int) MatchOptions {
	options.Audience, options.Traced, options.History = nil, true, true
	for seat := 1; seat <= players; seat++ {
		options.Audience = append(options.Audience, seat)
	}
	return options
}

func botDice(m *match.Match) random.Stream { return random.New(m.Seed(), "bots") }

func (s *Session) sitAt(next *match.Match, players int, dice random.Stream, place savePlace) {
	if s.match != nil {
		s.saveNow()
		s.keepMatch()
		s.revisions += s.match.Revision() + 1
	}
	s.match, s.players, s.dice, s.autosave = next, players, dice, autosave{savePlace: place}
	s.settle()
}

// Send is SendAs for the first player.
func (s *Session) Send(action match.Action) error { return s.SendAs(PlayerSeat, action) }

// SendAs carries out a player's action, as match.Match.Send does, and lets the bots reply.
func (s *Session) SendAs(seat int, action match.Action) error {
	if s.Playback() != nil {
		return errWatching
	}
	if s.bench.follow(); s.bench.inThePast() && s.bench.isIdle(action) {
		return errInThePast
	}
	defer s.settle()
	revision, ticks, began := s.match.Revision(), s.match.Ticks(), time.Now()
	err := s.match.Send(seat, action)
	if err == nil {
		s.reloader.profiler.noteAction(action.Name, action.Count(), began)
		s.autosave.noteAction(revision, s.match, s.match.Ticks()-ticks)
	}
	return err
}

// Suggest returns what the bot would do in a player's seat.
func (s *Session) Suggest(seat int) (match.Action, error) { return s.bot(s.match, seat, &s.dice) }

// Pause stops the match and its bots, or lets them go on.
func (s *Session) Pause(on bool) {
	s.match.Pause(on)
	s.settle()
}

// Disable switches off the definition that the match's fault blames, and retries what it stopped.
// It reports whether there was one.
func (s *Session) Disable() bool {
	var definition string
	if fault := s.match.Fault(); fault != nil && !s.match.Paused() {
		definition, _ = fault.Culprit()
	}
	if definition != "" {
		_ = s.match.Disable(definition) // settle reports a fault of the retry
		s.settle()
	}
	return definition != ""
}

// settle lets the bots play until a player must, saves the match, and tells of any fault.
func (s *Session) settle() {
	for range maxBotActions {
		if s.bench.follow(); !s.playBot() {
			break
		}
	}
	s.bench.follow()
	s.saveMatch()
	s.tellFault()
	s.disk.tellTrouble()
}

// playBot reports whether a bot acted.
func (s *Session) playBot() bool {
	if s.match.Fault() != nil || s.Playback() != nil || s.bench.inThePast() {
		return false
	}
	seat, err := s.match.NextSeat()
	if err != nil || seat <= s.players {
		return false
	}
	if s.match.Asked() == 0 && !s.pace.due(localVenue{s}.Revision()) { // an answer belongs to the action that asked
		return false
	}
	defer s.reloader.profiler.noteAction(botsTiming, 1, time.Now())
	err = s.match.Play(s.bot, seat, &s.dice)
	if _, inRules := errors.AsType[*match.Fault](err); err != nil && !inRules {
		s.reloader.tellBotError(err)
		err = s.match.Play(match.RandomBot, seat, &s.dice)
	}
	return err == nil
}

// Saves delivers the paths of saved files, which is the time to call Reload. It is nil if nothing is watched.
func (s *Session) Saves() <-chan []string { return s.reloader.saves() }

// Reload applies whatever has changed in the mod's files, or says why it cannot.
func (s *Session) Reload() {
	s.reloader.reload()
	s.settle()
}

// Poll does what is due without waiting: a reload, the bots' play, a notice.
func (s *Session) Poll() {
	s.reloader.poll()
	s.settle()
}

// Load replaces the match in play, as Rules.Load reads it, and saves it as an experiment. On an error the match in play goes on.
// The replay of an error in the rules leads to that Fault.
func (s *Session) Load(stored []byte) error {
	next, warnings, err := s.rules.Load(stored, attended(MatchOptions{}, s.players))
	s.reloader.tellWarnings(warnings)
	if next != nil {
		s.sitAtLoaded(next, min(s.players, next.Seats()), botDice(next), savePlace{slot: experimentSlot})
		return nil
	}
	return err
}

func (s *Session) sitAtLoaded(next *match.Match, players int, dice random.Stream, place savePlace) {
	for seat := 1; seat <= players; seat++ {
		next.Events(seat) // they are long past
	}
	s.sitAt(next, players, dice, place)
}
