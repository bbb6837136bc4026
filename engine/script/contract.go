// Package script runs the ScriptableObject contract: scripts, signals, values and borrowing.
// It knows nothing of Lua, nor of any one game.
//
// Scripts are data. A Registry holds the words that they may use, and compiles them into Blocks, checking
// and wording them on the way. An Engine runs those for one match. Package stock has the built-in words.
package script

import (
	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// The state keys and triggers that the engine itself gives a meaning.
const (
	// AnyState is the key of the script that applies when no other key does.
	AnyState = "all"
	// Alterants is the trigger under which an object keeps its alterants.
	Alterants = "alterants"
	// Manual is the trigger of a script that a player sets off.
	Manual = "manual"
	// AnySignal is the trigger of a script for each of the game's own signals that has no other.
	AnySignal = "*"
)

// Value is a plain.Value, a Member, a Function, or something of the host's own. A table may hold any of those.
type Value = any

// Function is a piece of a script that is code.
type Function interface {
	Call(r *Run, extra ...Value) (Value, error)
}

// Scriptable is anything that joins the rules. These are four of the contract's five points, and Member is the fifth.
type Scriptable interface {
	// CanonicalName is its name in prompts, filters and traces.
	CanonicalName() string
	// StateExec says which of a Block's scripts applies now.
	StateExec() (string, error)
	// RetrieveScripts returns its scripts for a trigger, or nil.
	RetrieveScripts(trigger string) (*Block, error)
	// ExecuteScripts runs them at once. Engine.Execute is the usual way.
	ExecuteScripts(Call) (Outcome, error)
}

// Place is where a Scriptable that is written in Go finds itself. It must keep any state in World, which can be rolled back and saved.
type Place struct {
	*Engine
	Registry *Registry
	// Self is what to pass to Engine.Execute.
	Self Member
}

// ExecuteScripts is the contract's default, which a type gets by embedding its Place.
func (p Place) ExecuteScripts(call Call) (Outcome, error) { return p.Execute(p.Self, call) }

// Compile makes a block for any state, of tasks or alterants with the keys that a mod would write.
func (p Place) Compile(trigger string, tasks ...plain.Value) (*Block, error) {
	return p.Registry.Compile(Owner{}, trigger, plain.List(tasks...))
}

// Member is a Scriptable as the host has placed it in a match. Implementations must be comparable.
type Member interface {
	Scriptable
	// Object is nil for a definition, which can run scripts but has no place.
	Object() *world.Object
	Kind() string
	// Property returns one as it is stored, or nil.
	Property(name string) (Value, error)
	SetProperty(name string, value plain.Value) error
	// Variable returns what "$name" stands for.
	Variable(name string) (Value, error)
	// Fill puts its variables into a text.
	Fill(template string) (string, error)
}

// Call is one trigger on its way to a scriptable.
type Call struct {
	Source  Member // who set it off, or nil
	Trigger string
	// Details is the event, which may be nil. Scripts may change it for the sender to read.
	Details Event
	// OnlyCostCheck asks whether the costs could be paid, and changes nothing.
	OnlyCostCheck bool
	// State, if set, is the one that the listener was in when the signal was raised.
	State string
}

// Event is the details of a signal or a value.
type Event interface {
	Get(name string) Value
}

// Details is an Event of names and values in turn.
type Details struct {
	Pairs []Value
	// Mirror is the host's copy, once a script of its own has needed one. That then has the truth.
	Mirror Event
}

// NewDetails takes names and values in turn.
func NewDetails(pairs ...Value) *Details { return &Details{Pairs: pairs} }

// Get implements Event.
func (d *Details) Get(name string) Value {
	if d.Mirror != nil {
		return d.Mirror.Get(name)
	}
	for i := 0; i < len(d.Pairs); i += 2 {
		if key, _ := d.Pairs[i].(string); key == name {
			return d.Pairs[i+1]
		}
	}
	return nil
}

// Outcome is what came of a Call.
type Outcome int

// The outcomes.
const (
	NoScript Outcome = iota // there was none, or a filter stopped it
	Unpaid                  // a cost could not be paid, or the player declined
	Paid
)

// Error is a failure in one scriptable's script. It names the innermost that was running.
type Error struct {
	Owner Member
	Err   error
}

func (e *Error) Error() string { return e.Owner.CanonicalName() + ": " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }
