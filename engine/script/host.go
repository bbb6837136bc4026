package script

import "hotdeck/engine/world"

// Host is the game that an Engine serves.
type Host interface {
	Roster
	Transactions
	Audience
}

// Roster knows the members of a match, and makes more.
type Roster interface {
	Member(*world.Object) Member
	// Listeners appends those that may answer a signal, in the order in which they hear it.
	Listeners(into []Listener, signal string) ([]Listener, error)
	// Hears is false only if Listeners would add nothing.
	Hears(signal string) bool
	// Alterers is Listeners for those that may alter a value.
	Alterers(into []Listener, value Altered) ([]Listener, error)
	// Alters is false only if Alterers would add nothing.
	Alters(value Altered) bool
	// Board appends those that are in play.
	Board(into []Member) ([]Member, error)
	// Definitions lists those of a kind.
	Definitions(kind string) []Member
	// Spawn makes an object of a definition, or of the id of one.
	Spawn(definition Value, zone *world.Zone) (Member, error)
}

// Transactions covers the state that the host keeps outside the world, as well as the world.
type Transactions interface {
	// Save readies that state for a rollback of the world, and returns what Restore needs afterwards.
	Save() (any, error)
	// Restore makes it agree with the world again.
	Restore(saved any)
	// SetPure has every change, random draw and prompt refused, or allowed again.
	SetPure(pure bool) (was bool)
	// MayChange returns an error while they are refused.
	MayChange() error
	// Shield runs fn and drops what it does to owner's own state.
	Shield(owner Member, fn func() error) error
}

// Audience is the players, and code that watches.
type Audience interface {
	// Ask returns the answer, or an error that must be passed all the way up.
	Ask(Question) (Answer, error)
	// Watched reports whether Show has anyone to tell.
	Watched() bool
	// Show tells the views of a signal, as far as each may see.
	Show(signal string, card Member, details *Details) error
	// Observed reports whether SignalReceived has anyone to tell.
	Observed() bool
	// SignalReceived follows each broadcast.
	SignalReceived(Call) error
	// Altered follows each alterant that has changed a value.
	Altered(owner Member)
	// ScriptsExecuted follows each script that was not only checked.
	ScriptsExecuted(owner Member, call Call, outcome Outcome) error
}

// Listener is a member as it was when a signal was raised.
type Listener struct {
	Member
	State string // "" to ask it when its turn comes
	// Parting marks one that left play together with the sender. It hears the signal even if it is destroyed.
	Parting bool
}
