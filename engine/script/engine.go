package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The budget of one action. Real combos stay far below both.
const (
	maxActivations = 100_000
	maxDepth       = 50
)

// trailLength is how many of the last activations are kept to name an endless chain.
const trailLength = 32

// Engine runs the scripts of one match.
type Engine struct {
	host Host

	stack        []frame
	queue        []delivery
	broadcasting bool
	folding      []string // the values being worked out
	activations  int
	trail        []string
}

// frame is a scriptable that is being called.
type frame struct {
	Run
	borrowed bool // by the frame below
}

// NewEngine returns an engine for a host's scriptables.
func NewEngine(host Host) *Engine { return &Engine{host: host} }

// Begin starts an action, with a full budget and nothing left of one that failed.
func (e *Engine) Begin() { *e = Engine{host: e.host, stack: e.stack[:0]} }

// Activate calls a scriptable's ExecuteScripts within the budget, and blames it for any error.
func (e *Engine) Activate(owner Scriptable, call Call) (Outcome, error) {
	return e.activate(frame{Run: Run{owner, call}})
}

func (e *Engine) activate(f frame) (Outcome, error) {
	if err := e.spend(f.Run); err != nil {
		return NoScript, Blame(f.Owner, err)
	}
	e.stack = append(e.stack, f)
	outcome, err := f.Owner.ExecuteScripts(f.Call)
	e.stack = e.stack[:len(e.stack)-1]
	return outcome, Blame(f.Owner, err)
}

// Blame wraps err in an *Error that names owner, unless err is nil or names someone already.
func Blame(owner Scriptable, err error) error {
	if _, named := errors.AsType[*Error](err); named || err == nil {
		return err
	}
	return &Error{Owner: owner, Err: err}
}

// ErrEndless is wrapped by the error for a chain of scripts that used up the action's budget.
var ErrEndless = errors.New("these scripts set each other off without end")

func (e *Engine) spend(run Run) error {
	e.activations++
	if e.activations > maxActivations-trailLength {
		e.trail = append(e.trail, run.String())
	}
	switch {
	case e.activations > maxActivations:
		return endless(e.trail)
	case len(e.stack) >= maxDepth:
		var chain []string
		for _, f := range e.stack {
			chain = append(chain, f.String())
		}
		return endless(append(chain, run.String()))
	}
	return nil
}

// endless names the last turn of a cycle.
func endless(chain []string) error {
	last := len(chain) - 1
	for start := last - 1; start >= 0; start-- {
		if chain[start] == chain[last] {
			chain = chain[start:]
			break
		}
	}
	return fmt.Errorf("%w: %s", ErrEndless, strings.Join(chain, " -> "))
}

func (r Run) String() string { return r.Owner.CanonicalName() + " on " + r.Trigger }

// Borrow runs other's script for the call in progress, in the place of the scriptable that is
// running. What it does to other's own state is dropped. A ring of borrowers gives nothing.
func (e *Engine) Borrow(other Scriptable, details any) (outcome Outcome, err error) {
	if len(e.stack) == 0 {
		return NoScript, errors.New("borrow can only be used inside a script")
	}
	if slices.ContainsFunc(e.borrowChain(), func(f frame) bool { return f.Owner == other }) {
		return NoScript, nil
	}
	call := e.stack[len(e.stack)-1].Call
	call.Details = details
	err = e.host.Shield(other, func() (err error) {
		outcome, err = e.activate(frame{Run: Run{other, call}, borrowed: true})
		return err
	})
	return outcome, err
}

// Actor returns whom the running script acts for: its owner or, if it is borrowed, the first
// borrower. Outside any script it returns nil.
func (e *Engine) Actor() Scriptable {
	if len(e.stack) == 0 {
		return nil
	}
	return e.borrowChain()[0].Owner
}

func (e *Engine) borrowChain() []frame {
	start := len(e.stack) - 1
	for e.stack[start].borrowed {
		start--
	}
	return e.stack[start:]
}
