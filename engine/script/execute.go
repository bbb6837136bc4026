package script

import (
	"maps"
	"slices"
	"strings"
)

// Execute is the contract's default ExecuteScripts: filters, options, and then the tasks in written order.
// If a cost fails, all that they did is undone and the else tasks run instead.
func (e *Engine) Execute(owner Member, call Call) (Outcome, error) {
	r := e.newRun(owner, call)
	defer r.release()
	script, err := r.applicable()
	if err != nil || script == nil {
		return NoScript, err
	}
	return r.start(script)
}

// Perform is Activate for a block that is not the owner's own, on behalf of a seat.
func (e *Engine) Perform(owner Member, seat int, block *Block, call Call) (Outcome, error) {
	return e.activate(frame{owner: owner, call: call}, func() (Outcome, error) {
		r := e.newRun(owner, call)
		defer r.release()
		r.Seat = seat
		script, err := r.scriptIn(block)
		if err != nil || script == nil {
			return NoScript, err
		}
		return r.start(script)
	})
}

// Nest runs a script inside the task in progress, with no stored number and no previous subjects.
func (r *Run) Nest(script *Script) (Outcome, error) {
	inner := r.newRun(r.Owner, r.Call)
	defer inner.release()
	inner.Seat, inner.checking = r.Seat, r.lastCost
	return inner.perform(script)
}

func (r *Run) start(script *Script) (Outcome, error) {
	if r.OnlyCostCheck {
		return r.check(script)
	}
	if r.Tracing() {
		defer r.openStep(scripted, "%s on %s", r.Owner, r.Trigger)()
	}
	outcome, err := r.perform(script)
	if err == nil && r.probe == nil {
		err = r.Host.ScriptsExecuted(r.Owner, r.Call, outcome)
	}
	return outcome, err
}

// applicable returns the owner's script for its state if the block's filters pass, and otherwise nil.
func (r *Run) applicable() (*Script, error) {
	block, err := r.Owner.RetrieveScripts(r.Trigger)
	if err != nil || block == nil {
		return nil, err
	}
	return r.scriptIn(block)
}

func (r *Run) scriptIn(block *Block) (_ *Script, err error) {
	state := r.State
	if state == "" {
		if state, err = r.Owner.StateExec(); err != nil {
			return nil, err
		}
	}
	script := block.For(state)
	if script == nil {
		r.NoteIdle(r.Owner, r.Trigger, state, block)
		return nil, nil
	}
	passed, stopper, err := r.pass(block.Filters)
	if !passed {
		if err == nil && r.Tracing() {
			r.NoteWhyNot("%s on %s: not run, stopped by %s", r.Owner, r.Trigger, r.stoppedBy(stopper))
		}
		return nil, err
	}
	if len(script.Tasks)+len(script.Options)+len(script.Alterants) == 0 {
		return nil, nil
	}
	return script, nil
}

// NoteIdle traces that a member has scripts for a trigger, but none for its state.
func (e *Engine) NoteIdle(owner Member, trigger, state string, block *Block) {
	if e.Tracing() && trigger != Alterants {
		e.NoteWhyNot("%s on %s: not run, as its state is %s and its script is for %s",
			owner, trigger, state, strings.Join(slices.Sorted(maps.Keys(block.Scripts)), ", "))
	}
}

func (r *Run) perform(script *Script) (Outcome, error) {
	script, err := r.choose(script)
	if script == nil {
		return Unpaid, err
	}
	costs := script.costs()
	paid, err := r.pay(costs)
	switch {
	case err != nil:
		return Unpaid, err
	case r.checking && paid:
		return Paid, nil
	case r.checking:
		return Unpaid, nil
	case !paid:
		r.NoteWhyNot("a cost is not paid, so all of that is undone")
		r.Previous, r.Stored = nil, 0
		return Unpaid, r.doAll(script.Tasks, true)
	}
	if err := r.Flush(); err != nil {
		return Paid, err
	}
	return Paid, r.doAll(script.Tasks[len(costs):], false)
}

// choose asks whether to run an optional script, and which of several. It returns nil if the player declines.
func (r *Run) choose(script *Script) (*Script, error) {
	if script.Optional {
		if yes, err := r.Confirm(script.Text); !yes {
			return nil, err
		}
	}
	if len(script.Options) == 0 {
		return script, nil
	}
	labels := make([]Value, len(script.Options))
	for i, option := range script.Options {
		labels[i] = option.Label
	}
	answer, err := r.Prompt(Question{Text: "choose one", Kind: "choice", Choices: labels, Declinable: true})
	if err != nil || answer.Declined {
		return nil, err
	}
	return r.choose(script.Options[answer.Index].Script)
}

// pay runs the tasks up to the last cost as one transaction. Their signals wait for its end.
func (r *Run) pay(tasks []*Task) (paid bool, err error) {
	if len(tasks) == 0 {
		return true, nil
	}
	queued := len(r.queue)
	r.holding++
	err = r.try(func() (_ bool, err error) {
		paid, err = r.findFirst(tasks)
		for i := 0; paid && i < len(tasks); i++ {
			if r.lastCost = r.checking && i == len(tasks)-1; !tasks[i].IsElse {
				paid, err = r.do(tasks[i])
			}
		}
		return paid, err
	})
	r.holding--
	if r.found = r.found[:0]; !paid {
		r.queue = r.queue[:min(queued, len(r.queue))]
	}
	return paid, err
}

func (r *Run) doAll(tasks []*Task, elseBranch bool) error {
	for _, task := range tasks {
		if task.IsElse == elseBranch {
			if _, err := r.do(task); err != nil {
				return err
			}
		}
	}
	return nil
}
