// Package match plays one game by any Rules: whose turn it is, actions as transactions, prompts,
// what each seat sees, and moving the match to edited rules.
package match

import (
	"cmp"
	"fmt"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// Config sets up a match.
type Config struct {
	Seed    string
	Seats   int          // 0 for the fewest that the game allows
	Options *plain.Table // overrides of the game's options
	// Audience lists the seats that will take Events. Play is faster with none.
	Audience []int
	// Traced keeps a Trace of each action, which slows play.
	Traced bool
	// History keeps a snapshot of each action, for undo and Record, which slows play.
	History bool
}

// Refusal is the error for an action that the rules do not allow. Nothing has changed.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Match is one game in play. It is not safe for concurrent use.
type Match struct {
	rules     Rules
	spec      Spec
	mods      []Mod // the versions that its state belongs to
	game      *Game
	overrides *plain.Table
	result    *Result
	waiting   *attempt // stopped at game.question; the world holds its changes so far
	fault     *Fault
	log       logbook
	ticks     int
	unread    map[int][]*plain.Table
	base      *world.Snapshot // of the last commit, once something has needed it
	history   *history        // nil unless Config.History
	paused    bool
	retryDue  bool // the fault's action is to be tried again after the pause

	revision int
	offers   map[int][]Offer // by seat, for this revision
	views    map[int]*View
	shown    map[*world.Object]*plain.Table
	unseen   map[int]*world.Unseen
}

// New sets up a match.
func New(rules Rules, config Config) (*Match, error) {
	spec := rules.Spec()
	config, err := spec.settle(config)
	if err != nil {
		return nil, err
	}
	w := world.New(spec.Layout, cmp.Or(config.Seats, spec.MinSeats), config.Seed)
	m := bind(rules, w, config)
	if err := m.run(&attempt{}); err != nil {
		return nil, err
	}
	return m, nil
}

func bind(rules Rules, w *world.World, config Config) *Match {
	spec := rules.Spec()
	game := &Game{World: w, Options: spec.resolve(config.Options), Traced: config.Traced, audience: config.Audience}
	game.Bases, _ = config.Options.Get(basesKey).(*plain.Table)
	game.referee = rules.Referee(game)
	w.OnChange = game.emitChange
	m := &Match{
		rules: rules, spec: spec, mods: spec.Mods, game: game, overrides: config.Options,
		unread: map[int][]*plain.Table{}, offers: map[int][]Offer{}, views: map[int]*View{},
		shown: map[*world.Object]*plain.Table{},
	}
	if config.History {
		m.history = &history{options: m.storedOptions()}
	}
	return m
}

// config returns what a restored match keeps of this one's Config.
func (m *Match) config() Config {
	return Config{Audience: m.game.audience, Traced: m.game.Traced, History: m.history != nil}
}

// Seats returns the number of players.
func (m *Match) Seats() int { return m.game.World.Seats() }

// Seed returns the seed that the match was set up with.
func (m *Match) Seed() string { return m.game.World.Seed() }

// Options returns the value of each of the game's options.
func (m *Match) Options() *plain.Table { return m.game.Options }

// Result returns how the match ended, or nil if it goes on.
func (m *Match) Result() *Result { return m.result }

// Trace returns the steps of the latest action, as a tree of text and steps. It names nothing that is hidden from the seat.
// Seat 0 gets all of it, which is not for a player.
func (m *Match) Trace(seat int) *plain.Table { return m.game.referee.Trace(seat) }

// Asked returns the seat that a prompt waits on, or 0 if none is open.
func (m *Match) Asked() int {
	if m.waiting == nil {
		return 0
	}
	return m.game.question.Seat
}

// Revision returns a number that grows whenever a view may have changed.
func (m *Match) Revision() int { return m.revision }

// Send carries out a seat's action, or its answer to a prompt. The error is a Refusal if the
// rules do not allow it, and a *Fault if they failed; either way the action has left no trace.
func (m *Match) Send(seat int, action Action) error {
	choice, err := received(action.Choice)
	if err != nil {
		return err
	}
	action.Choice = choice
	if action.Name != ActionUndo {
		return m.send(seat, action)
	}
	if err := m.checkSeat(seat); err != nil {
		return err
	}
	if why := m.whyNoUndo(seat); why != "" {
		return why
	}
	return m.Rewind()
}

// withoutRefs is for what a player sends. Only the rules may name an object outright: a player could probe for hidden ones.
func withoutRefs(sent plain.Value) plain.Value {
	return plain.ReplaceRefs(sent, func(id plain.Ref) plain.Value { return float64(id) })
}

func (m *Match) send(seat int, action Action) error {
	if m.IsTick(action) {
		return m.sendTicks(seat, action)
	}
	if action.Count() > 1 {
		return Refusal(fmt.Sprintf("only ticks can be sent several at a time, and not %q", action.Name))
	}
	choice, err := m.accept(seat, action)
	switch {
	case err != nil:
		return m.whileChecking(err, seat, action)
	case m.waiting == nil:
		return m.run(&attempt{seat: seat, action: Action{Name: action.Name, Choice: choice}})
	case action.Name == actionCancel:
		m.abandon()
		return nil
	}
	next := *m.waiting
	next.justAnswered = true
	next.answers = append(slices.Clip(next.answers), answer{m.game.question.fingerprint(), choice})
	return m.run(&next)
}

// Query asks one of the game's declared questions, which changes nothing.
func (m *Match) Query(seat int, name string, argument plain.Value) (plain.Value, error) {
	if err := m.checkSeat(seat); err != nil {
		return nil, err
	}
	argument, err := received(argument)
	if err != nil {
		return nil, err
	}
	reply, err := m.game.referee.Query(seat, name, argument)
	if err != nil {
		return nil, whileAsked(m.blame(err), seat, name, argument)
	}
	return m.mask(seat, reply)
}

// QueryAside is Query whose failure is not kept as the match's Fault, so that one seat's question cannot stop time for the rest.
func (m *Match) QueryAside(seat int, name string, argument plain.Value) (plain.Value, error) {
	defer func(before *Fault) { m.fault = before }(m.fault)
	return m.Query(seat, name, argument)
}

// note records a change that came from outside the rules.
func (m *Match) note(text string) {
	m.log.add(Entry{Note: text})
	m.checkpoint(text)
}

// changed drops what was worked out for the state before.
func (m *Match) changed() {
	m.revision++
	clear(m.offers)
	clear(m.views)
	clear(m.shown)
	clear(m.unseen)
}
