package match

import (
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/engine/world"
)

// Rules is one version of a game. It can referee many matches, on one goroutine.
type Rules interface {
	Spec() Spec
	// Referee binds the rules to one match's Game, whose world may already be in play.
	Referee(*Game) Referee
}

// Spec is what a game declares about itself.
type Spec struct {
	MinSeats, MaxSeats int
	Layout             world.Layout
	Options            []Option
	Public             []string // the keys of the game's state that every seat sees
	Undo               int      // how many actions in a row a seat may take back
	Mods               []Mod    // in load order
	Tweak              string   // what has been changed from outside the mods, which a replay needs too
	Tick               Tick
}

// Referee applies a game's rules to one match. It keeps no state of its own outside the world.
// Only Setup, Adopt and Apply may change the world, and the match rolls them back if they fail.
type Referee interface {
	// Setup starts a new match.
	Setup() error
	// Adopt brings a world that other rules made up to date, and says what it could not.
	Adopt() (warnings []report.Problem, err error)
	// Offers lists what a seat may do now.
	Offers(seat int) ([]Offer, error)
	// Apply carries out an action that was offered. Objects in its choice are plain.Ref.
	Apply(seat int, action Action) error
	// Result returns how the match ended, or nil if it goes on.
	Result() (*Result, error)
	// Describe returns what a seat that sees the object learns of it.
	Describe(*world.Object) (*plain.Table, error)
	// Names returns the words that a player may call the object by, its proper name first.
	Names(*world.Object) []string
	// Info returns the figures that the game works out for a seat's view, or a Spectator's.
	Info(seat int) (*plain.Table, error)
	// Trace returns the steps of the latest Setup or Apply, if Config.Traced asked for them, as Match.Trace does.
	Trace(seat int) *plain.Table
	// Query answers one of the game's declared questions for a seat.
	Query(seat int, name string, argument plain.Value) (plain.Value, error)
}

// Result is how a match ended. A draw, or a loss in a one-seat game, has no winners.
type Result struct {
	Winners []int
	Text    string
}

// Action is a move by name, with its choice if it needs one.
//
// A choice may give an object that the seat sees by its id or its name, and any object as a
// table of its zone, seat and position. A listed choice may also be given as a player types it: the
// string "2" is that number, or the first of the listed objects to lie at that position.
type Action struct {
	Name   string
	Choice plain.Value
	Times  int // how many ticks in a row have this input; 0 is one
}

// Offer is an action that is open now. It needs no choice unless it has Choices, Pick or Check.
type Offer struct {
	Name, Text string
	// Choices lists every choice there is.
	Choices []plain.Value
	// Pick makes the choice some of a zone's objects.
	Pick *Pick
	// Check returns why a choice is refused, or "". Alone, it allows choices too many to list.
	Check func(choice plain.Value) (refusal string, err error)
	// Sample draws a choice that Check allows.
	Sample func(*random.Stream) (plain.Value, error)
	// Free marks an action that does not advance the game, such as sorting. Random play skips it.
	Free bool
	// Allows, if set, says whether one of Choices is open. With none that is, neither is the action.
	Allows func(choice plain.Value) (bool, error)
	// WhyNot, if set, returns the rules' reason for a choice that Allows has refused, or "".
	WhyNot   func(choice plain.Value) (string, error)
	verdicts []verdict
}
