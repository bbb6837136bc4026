package luaapi

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/rules"
)

// ErrNoRules is wrapped by the error for asking a plain LÖVE game for its rules.
var ErrNoRules = errors.New("has no rules")

// Rules is a mod's rules and content in a Lua state of their own. It and its matches belong to one
// goroutine; load another for each goroutine that plays.
type Rules struct {
	mod    *Mod
	loaded *rules.Rules
	held   *heldOutput // if they were loaded as a draft
}

// LoadRules runs the mod's rules and content. If they have faults, the error is a report.Problems.
func (m *Mod) LoadRules() (*Rules, error) { return m.loadRules(m.options.Stdout) }

func (m *Mod) loadRules(stdout io.Writer) (*Rules, error) {
	if !m.HasRules() {
		if _, err := fs.Stat(m.set.Root.FS, rules.ManifestFile); err != nil {
			return nil, fmt.Errorf("%s %w: %w", m.Name(), ErrNoRules, err)
		}
		return nil, fmt.Errorf("%s %w: its %s names no rules file and depends on no game", m.Name(), ErrNoRules, rules.ManifestFile)
	}
	state := m.newState(stdout)
	loaded, err := rules.Load(state, m.set, m.findModule, rules.Extensions{Words: m.options.Words, Scriptables: m.options.Scriptables, Tweak: m.tweak})
	if err != nil {
		state.Close()
		return nil, err
	}
	return &Rules{mod: m, loaded: loaded}, nil
}

// Close frees the Lua state. The rules and their matches must not be used afterwards.
func (r *Rules) Close() { r.loaded.State().Close() }

// Warnings returns what loaded but looks wrong.
func (r *Rules) Warnings() []report.Problem { return slices.Clone(r.loaded.Warnings) }

// MatchOptions sets up a match, in the words of the command line.
type MatchOptions struct {
	Seed  string   // "" for a random one
	Seats int      // 0 for the fewest that the game allows
	Set   []string // KEY=VALUE overrides of the game's options
	Give  []string // ids of definitions that seat 1 starts with
	// Audience lists the seats that will take events. Play is faster with none.
	Audience []int
	// Traced keeps a trace of each action, and History what undo and replays need. Both slow play.
	Traced, History bool
}

// OptionError is a fault in MatchOptions or a bot's name, as opposed to one in the mod.
type OptionError struct{ error }

const randomSeedLength = 8

// NewMatch sets up a match.
func (r *Rules) NewMatch(options MatchOptions) (*match.Match, error) {
	config := match.Config{Seed: options.Seed, Seats: options.Seats, Audience: options.Audience, Traced: options.Traced, History: options.History}
	if config.Seed == "" {
		config.Seed = rand.Text()[:randomSeedLength]
	}
	spec := r.loaded.Spec()
	var err error
	if config.Options, err = spec.ParseOptions(options.Set); err == nil {
		err = spec.Check(config)
	}
	if err != nil {
		return nil, OptionError{err}
	}
	m, err := match.New(r.loaded, config)
	for i := 0; err == nil && i < len(options.Give); i++ {
		err = rules.GiveDefinition(m, options.Give[i])
	}
	if refusal, ok := errors.AsType[match.Refusal](err); ok {
		return nil, OptionError{refusal}
	} else if err != nil {
		return nil, err
	}
	return m, nil
}

// checkRoom refuses more people than a match of so many seats has room for. Zero seats is as many as the game allows.
func (r *Rules) checkRoom(people, seats int) error {
	most := r.loaded.Spec().MaxSeats
	if most = min(cmp.Or(seats, most), most); people < 0 || people > max(1, most) {
		return OptionError{fmt.Errorf("there is room for 1 to %d players, not %d", most, people)}
	}
	return nil
}

// Resume continues a match from what its Encode returned. The warnings say what no longer fits.
func (r *Rules) Resume(encoded []byte, audience ...int) (*match.Match, []report.Problem, error) {
	return match.Decode(r.loaded, encoded, match.Config{Audience: audience})
}

// Bot returns the bot of that name, or with "" the game's best: smart if it has one, or else random.
// After a reload it plays by the edited code.
func (r *Rules) Bot(name string) (match.Bot, error) {
	if name == "" {
		if bot, err := r.Bot("smart"); err == nil {
			return bot, nil
		}
		name = rules.RandomBot
	}
	if bot := r.mod.options.Bots[name]; bot != nil {
		return bot, nil
	}
	from := r.loaded
	bot, err := from.Bot(name)
	if err != nil {
		return nil, OptionError{err}
	}
	return func(m *match.Match, seat int, stream *random.Stream) (match.Action, error) {
		if from != r.loaded {
			from = r.loaded
			bot, err = from.Bot(name)
		}
		if err != nil {
			return match.Action{}, err
		}
		return bot(m, seat, stream)
	}, nil
}

// Load continues a match from what its Encode returned, or from the end of what its Record did. The warnings say what no longer fits.
// Of options, it uses Audience, Traced and History. A replay that these rules play differently gives a *match.Divergence,
// and if that is Recorded, the match too.
func (r *Rules) Load(stored []byte, options MatchOptions) (*match.Match, []report.Problem, error) {
	config := options.following()
	if match.IsReplay(stored) {
		return match.Replay(r.loaded, stored, config)
	}
	return match.Decode(r.loaded, stored, config)
}

// following returns the options that hold for a match that has been set up elsewhere.
func (o MatchOptions) following() match.Config {
	return match.Config{Audience: o.Audience, Traced: o.Traced, History: o.History}
}
