// Package script runs the ScriptableObject contract: scripts, signals, values and borrowing.
// It knows nothing of Lua, nor of any one game.
package script

// The state keys and triggers that the engine itself gives a meaning.
const (
	// AnyState is the key of the script that applies when no other key does.
	AnyState = "all"
	// Alterants is the trigger under which an object keeps its alterants.
	Alterants = "alterants"
)

// Scriptable is anything that joins the rules. These are four of the contract's five points;
// the fifth, membership of the scriptables, is Host.Listeners. Implementations must be comparable.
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

// Host is the game that an Engine serves.
type Host interface {
	// Listeners returns the scriptables that may have scripts for a trigger, in the order in
	// which they hear it. The list is the caller's to keep.
	Listeners(trigger string) ([]Scriptable, error)
	// Present reports whether a scriptable is still in the game.
	Present(Scriptable) bool
	// Try runs fn as a nested transaction, which is rolled back unless fn says to keep it.
	Try(fn func() (keep bool, err error)) error
	// Pure runs fn with every change, random draw and prompt refused.
	Pure(fn func() error) error
	// Shield runs fn and drops what it does to owner's own state.
	Shield(owner Scriptable, fn func() error) error
}

// Call is one trigger on its way to a scriptable.
type Call struct {
	Source  Scriptable // who set it off, or nil
	Trigger string
	// Details is the event, in the host's own form. Scripts may change it for the sender to read.
	Details any
	// OnlyCostCheck asks whether the costs could be paid, and changes nothing.
	OnlyCostCheck bool
}

// Run is a Call that has reached its owner.
type Run struct {
	Owner Scriptable
	Call
}

// Outcome is what came of a Call.
type Outcome int

// The outcomes.
const (
	NoScript Outcome = iota // there was none, or a filter stopped it
	Unpaid                  // a cost could not be paid
	Paid
)

// Filter says whether a block, a task or an alterant applies. It runs under Host.Pure.
type Filter func(Run) (bool, error)

// Block is an object's scripts for one trigger.
type Block struct {
	Filters []Filter
	Scripts map[string]Script // by state key
}

// For returns the script that applies in a state. The block may be nil.
func (b *Block) For(state string) (script Script, found bool) {
	if b == nil {
		return Script{}, false
	}
	if script, found = b.Scripts[state]; !found {
		script, found = b.Scripts[AnyState]
	}
	return script, found
}

// Script is a list of tasks or, under the Alterants trigger, of alterants.
// A script that is written as a function is a single task.
type Script struct {
	Tasks     []Task
	Alterants []Alterant
}

// Task is one step of a script.
type Task struct {
	// Do carries the step out, and reports false if it could not. Only a cost's report matters.
	Do      func(Run) (bool, error)
	Filters []Filter
	IsCost  bool // if it fails, the script is undone and its IsElse tasks run instead
	IsElse  bool
}

// Error is a failure in one scriptable's script. It names the innermost that was running.
type Error struct {
	Owner Scriptable
	Err   error
}

func (e *Error) Error() string { return e.Owner.CanonicalName() + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }
