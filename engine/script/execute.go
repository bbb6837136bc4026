package script

import "slices"

// Execute is the contract's default ExecuteScripts: filters, then the tasks in written order.
// If a cost fails, all that they did is undone and the else tasks run instead.
func (e *Engine) Execute(owner Scriptable, call Call) (Outcome, error) {
	run := Run{owner, call}
	script, err := e.applicable(run)
	if err != nil || len(script.Tasks) == 0 {
		return NoScript, err
	}
	if !slices.ContainsFunc(script.Tasks, func(task Task) bool { return task.IsCost }) {
		if !call.OnlyCostCheck {
			_, err = e.perform(run, script.Tasks, false)
		}
		return Paid, err
	}

	tasks := script.Tasks
	for call.OnlyCostCheck && !tasks[len(tasks)-1].IsCost {
		tasks = tasks[:len(tasks)-1] // what follows the last cost cannot change the verdict
	}
	paid, queued := false, len(e.queue)
	err = e.host.Try(func() (keep bool, err error) {
		paid, err = e.perform(run, tasks, false)
		if keep = paid && !call.OnlyCostCheck; !keep {
			e.queue = e.queue[:min(queued, len(e.queue))]
		}
		return keep, err
	})
	if err != nil || paid {
		return Paid, err
	}
	if !call.OnlyCostCheck {
		_, err = e.perform(run, script.Tasks, true)
	}
	return Unpaid, err
}

// applicable returns the owner's script for its present state, if the block's filters pass.
func (e *Engine) applicable(run Run) (Script, error) {
	block, err := run.Owner.RetrieveScripts(run.Trigger)
	if err != nil || block == nil {
		return Script{}, err
	}
	state, err := run.Owner.StateExec()
	if err != nil {
		return Script{}, err
	}
	script, found := block.For(state)
	if !found {
		return Script{}, nil
	}
	if passed, err := e.pass(run, block.Filters); !passed {
		return Script{}, err
	}
	return script, nil
}

// perform runs the main tasks or the else tasks, and stops at a cost that fails.
func (e *Engine) perform(run Run, tasks []Task, elseBranch bool) (paid bool, err error) {
	for _, task := range tasks {
		if task.IsElse != elseBranch {
			continue
		}
		passed, err := e.pass(run, task.Filters)
		if err != nil {
			return false, err
		}
		if !passed {
			continue
		}
		if done, err := task.Do(run); err != nil || task.IsCost && !done {
			return false, err
		}
	}
	return true, nil
}

func (e *Engine) pass(run Run, filters []Filter) (bool, error) {
	if len(filters) == 0 {
		return true, nil
	}
	passed := true
	err := e.host.Pure(func() (err error) {
		for i := 0; passed && err == nil && i < len(filters); i++ {
			passed, err = filters[i](run)
		}
		return err
	})
	return passed && err == nil, err
}
