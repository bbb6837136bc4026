package luaapi

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/random"
	"hotdeck/engine/watch"
)

// PlayerSeat is where the person at the keyboard sits. Bots take the other seats.
const PlayerSeat = 1

// maxBotActions is how far the bots may play before the player gets a frame or a line again.
const maxBotActions = 1000

// SessionOptions says how one person plays a mod's rules.
type SessionOptions struct {
	Match MatchOptions
	// Bot names the bot of the other seats, as for Rules.Bot.
	Bot string
	// Watch reloads the rules when their files are saved.
	Watch bool
	// Notify, if set, hears what the player should be told. Each notice replaces the last with
	// the same key, and nil takes that one down.
	Notify func(key string, notice *Notice)
}

// Session is one person's play of a mod's rules: a match against bots that reloads as files are
// saved, with notices of what went wrong. It belongs to one goroutine.
type Session struct {
	options SessionOptions
	rules   *Rules
	match   *match.Match
	bot     match.Bot
	dice    random.Stream // the bots'

	watcher *watch.Watcher
	watched []string
	drafts  drafter
	trouble chan string // from the watcher's goroutine

	game      *Game // the window, if there is one
	revisions int   // of the matches before this one
	told      *match.Fault
	refused   bool // the last reload was
}

// NewSession loads the rules and sets up the first match.
func (m *Mod) NewSession(options SessionOptions) (_ *Session, err error) {
	options.Match.Audience = []int{PlayerSeat}
	s := &Session{options: options, trouble: make(chan string, 1)}
	s.watch(m) // first, so that a save during the load is not missed
	if s.rules, err = m.LoadRules(); err == nil {
		if s.bot, err = s.rules.Bot(options.Bot); err == nil {
			err = s.newMatch(options.Match)
		}
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	s.tellWarnings(s.rules.Warnings())
	return s, nil
}

// Close stops watching and frees the rules.
func (s *Session) Close() {
	if s.watcher != nil {
		s.watcher.Close()
	}
	if s.rules != nil {
		s.rules.Close()
	}
}

// Match returns the match in play. Send through the Session, so that the bots reply.
func (s *Session) Match() *match.Match { return s.match }

func (s *Session) newMatch(options MatchOptions) error {
	next, err := s.rules.NewMatch(options)
	if err != nil {
		return err
	}
	if s.match != nil {
		s.revisions += s.match.Revision() + 1
	}
	s.match, s.dice = next, random.New(next.Seed(), "bots")
	s.settle()
	return nil
}

// Send carries out the player's action, as match.Match.Send does, and lets the bots reply.
func (s *Session) Send(action match.Action) error {
	defer s.settle()
	return s.match.Send(PlayerSeat, action)
}

// Suggest returns what the bot would do in the player's seat.
func (s *Session) Suggest() (match.Action, error) { return s.bot(s.match, PlayerSeat, &s.dice) }

// Disable switches off the definition that the match's fault blames, and retries what it stopped.
// It reports whether there was one.
func (s *Session) Disable() bool {
	var definition string
	if fault := s.match.Fault(); fault != nil {
		definition, _ = fault.Culprit()
	}
	if definition != "" {
		_ = s.match.Disable(definition) // settle reports a fault of the retry
		s.settle()
	}
	return definition != ""
}

// settle lets the bots play until the player must, and tells of any fault.
func (s *Session) settle() {
	for range maxBotActions {
		if !s.playBot() {
			break
		}
	}
	s.tellFault()
}

// playBot reports whether a bot acted.
func (s *Session) playBot() bool {
	if s.match.Fault() != nil {
		return false
	}
	seat, err := s.match.NextSeat()
	if err != nil || seat == 0 || seat == PlayerSeat {
		return false
	}
	err = s.match.Play(s.bot, seat, &s.dice)
	if _, inRules := errors.AsType[*match.Fault](err); err != nil && !inRules {
		s.tellBotError(err)
		err = s.match.Play(match.RandomBot, seat, &s.dice)
	}
	return err == nil
}

// Saves delivers the paths of saved files, to pass to Saved. It is nil if nothing is watched.
func (s *Session) Saves() <-chan []string {
	if s.watcher == nil {
		return nil
	}
	return s.watcher.Changes()
}

// Saved reloads the rules, and says so if any of the files is one that needs a restart.
func (s *Session) Saved(paths []string) {
	used := s.rules.loaded
	s.Reload()
	var stale []string
	for _, path := range paths {
		label := s.labelOf(path)
		if s.game != nil && strings.EqualFold(filepath.Ext(label), ".lua") && !used.Uses(label) && s.game.uses(label) {
			stale = append(stale, label)
		}
	}
	s.tellStale(stale)
}

func (s *Session) labelOf(path string) string {
	set := s.rules.mod.set
	for _, mod := range slices.Backward(set.Mods) {
		if inside, err := filepath.Rel(mod.Dir, path); mod.Dir != "" && err == nil && filepath.IsLocal(inside) {
			return set.Label(mod, filepath.ToSlash(inside))
		}
	}
	return path
}

// Reload applies whatever has changed in the rules' files, or says why it cannot.
func (s *Session) Reload() {
	started := time.Now()
	done, err := s.rules.reload(&s.drafts, []*match.Match{s.match})
	s.tellReload(done, err, time.Since(started))
	s.watch(s.rules.mod)
	s.settle()
}

// Poll does what is due without waiting: a reload, the bots' play, a notice.
func (s *Session) Poll() {
	select {
	case paths := <-s.Saves():
		s.Saved(paths)
	default:
		s.settle()
	}
	select {
	case message := <-s.trouble:
		s.tellWatchTrouble(message)
	default:
	}
}

// watch follows the mod's folders, which an edited manifest can change.
func (s *Session) watch(mod *Mod) {
	dirs := mod.set.Dirs()
	if !s.options.Watch || slices.Equal(dirs, s.watched) {
		return
	}
	warn := func(message string) {
		select {
		case s.trouble <- message:
		default:
		}
	}
	watcher, err := watch.New(dirs, watch.Options{Ignore: modfs.Ignored, Warn: warn, Stirred: func() { s.drafts.start(mod) }})
	if err != nil {
		warn("saves will not reload: " + err.Error())
		return
	}
	if s.watcher != nil {
		s.watcher.Close()
	}
	s.watcher, s.watched = watcher, dirs
}
