package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/random"
	"hotdeck/engine/world"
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
	Host  Host
	World *world.World

	stack []frame
	spare []*Run

	queue        []delivery
	listeners    []Listener // those of the queue
	broadcasting bool
	holding      int // above 0, signals wait until costs are paid

	folding  []Altered
	alterers []Listener // those of folding
	temps    []temp
	probe    *probe
	trace    *Trace // nil unless one is being kept

	activations int
	trail       []string
}

// frame is a scriptable that is being called.
type frame struct {
	owner    Member
	call     Call
	borrowed bool // by the frame below
}

func (f frame) String() string { return f.owner.CanonicalName() + " on " + f.call.Trigger }

// NewEngine returns an engine for a host's scriptables.
func NewEngine(host Host, w *world.World) *Engine { return &Engine{Host: host, World: w} }

// Begin starts an action, with a full budget and nothing left of one that failed.
func (e *Engine) Begin() {
	*e = Engine{
		Host: e.Host, World: e.World, spare: e.spare,
		stack: e.stack[:0], queue: e.queue[:0], listeners: e.listeners[:0], folding: e.folding[:0], alterers: e.alterers[:0],
	}
}

// Activate calls a member's ExecuteScripts within the budget, and blames it for any error.
func (e *Engine) Activate(owner Member, call Call) (Outcome, error) {
	return e.activate(frame{owner: owner, call: call}, func() (Outcome, error) { return owner.ExecuteScripts(call) })
}

func (e *Engine) activate(f frame, execute func() (Outcome, error)) (Outcome, error) {
	if err := e.spend(f); err != nil {
		return NoScript, Blame(f.owner, err)
	}
	e.stack = append(e.stack, f)
	outcome, err := execute()
	e.stack = e.stack[:len(e.stack)-1]
	return outcome, Blame(f.owner, err)
}

// Blame wraps err in an *Error that names owner, unless err is nil or names someone already.
func Blame(owner Member, err error) error {
	if err == nil {
		return nil
	}
	if _, named := errors.AsType[*Error](err); named {
		return err
	}
	return &Error{Owner: owner, Err: err}
}

// ErrEndless is wrapped by the error for a chain of scripts that used up the action's budget.
var ErrEndless = errors.New("these scripts set each other off without end")

func (e *Engine) spend(f frame) error {
	e.activations++
	if e.activations > maxActivations-trailLength {
		e.trail = append(e.trail, f.String())
	}
	switch {
	case e.activations > maxActivations:
		return endless(e.trail)
	case len(e.stack) >= maxDepth:
		var chain []string
		for _, below := range e.stack {
			chain = append(chain, below.String())
		}
		return endless(append(chain, f.String()))
	}
	return nil
}

// endless names the last turn of a cycle.
func endless(chain []string) error {
	latest := map[string]int{} // the chain may end in a script that is no part of the cycle
	for start, link := range slices.Backward(chain) {
		if end, repeats := latest[link]; repeats {
			chain = chain[start : end+1]
			break
		}
		latest[link] = start
	}
	return fmt.Errorf("%w: %s", ErrEndless, strings.Join(chain, " -> "))
}

// Borrow runs other's script for the call in progress, in the place of the scriptable that is
// running. What it does to other's own state is dropped. A ring of borrowers gives nothing.
func (e *Engine) Borrow(other Member, details Event) (outcome Outcome, err error) {
	if len(e.stack) == 0 {
		return NoScript, errors.New("borrow can only be used inside a script")
	}
	if slices.ContainsFunc(e.borrowChain(), func(f frame) bool { return f.owner == other }) {
		return NoScript, nil
	}
	call := e.stack[len(e.stack)-1].call
	call.Details, call.State = details, ""
	err = e.Host.Shield(other, func() (err error) {
		outcome, err = e.activate(frame{other, call, true}, func() (Outcome, error) { return other.ExecuteScripts(call) })
		return err
	})
	return outcome, err
}

// Actor returns whom the running script acts for: its owner or, if it is borrowed, the first
// borrower. Outside any script it returns nil.
func (e *Engine) Actor() Member {
	if len(e.stack) == 0 {
		return nil
	}
	return e.borrowChain()[0].owner
}

func (e *Engine) borrowChain() []frame {
	start := len(e.stack) - 1
	for e.stack[start].borrowed {
		start--
	}
	return e.stack[start:]
}

// Draw lends use the random stream that all tasks share.
func (e *Engine) Draw(use func(*random.Stream)) error {
	err := e.Host.MayChange()
	if err == nil {
		e.World.Draw("scripts", use)
	}
	return err
}
