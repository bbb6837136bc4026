package script

import (
	"slices"

	"hotdeck/engine/world"
)

// finding is the subjects of a cost, and where they were when they were found.
type finding struct {
	task     *Task
	subjects []Member
	zones    []*world.Zone
}

// findFirst finds the costs' subjects before anything happens, and reports whether each has them.
func (r *Run) findFirst(tasks []*Task) (bool, error) {
	defer func() { r.claimed = r.claimed[:0] }()
	for _, task := range tasks {
		if !task.binds() || task.Subject == nil || task.Subject.Traits&Searches == 0 || task.FindsLate {
			continue
		}
		r.Task, r.Subjects = task, nil
		passed, _, err := r.pass(task.Filters)
		if err != nil {
			return false, err
		}
		if !passed {
			continue
		}
		subjects, valid, err := task.Subject.find(r)
		if err != nil || !valid {
			r.NoteWhyNot("%s: it has no subject", task.Name)
			return false, err
		}
		f := finding{task, subjects, make([]*world.Zone, len(subjects))}
		for i, subject := range subjects {
			f.zones[i] = subject.Object().Zone()
		}
		if r.found = append(r.found, f); task.Traits&Consumes != 0 {
			r.claimed = append(r.claimed, subjects...)
		}
	}
	return true, nil
}

// takeFound returns what findFirst has for a task. It is not valid if an earlier task has used a subject up.
func (r *Run) takeFound(task *Task) (subjects []Member, valid, known bool) {
	at := slices.IndexFunc(r.found, func(f finding) bool { return f.task == task })
	if at < 0 {
		return nil, false, false
	}
	f := r.found[at]
	r.found = slices.Delete(r.found, 0, at+1)
	for i, subject := range f.subjects {
		if subject.Object().Destroyed() || subject.Object().Zone() != f.zones[i] {
			return nil, false, true
		}
	}
	return f.subjects, true, true
}

// PreviousOrNext returns Previous or, while that is empty, the subjects that a later cost already has.
func (r *Run) PreviousOrNext() []Member {
	if len(r.Previous) == 0 && len(r.found) > 0 {
		return r.found[0].subjects
	}
	return r.Previous
}

// do carries a task out, and reports false if it makes the script fail.
func (r *Run) do(task *Task) (paid bool, err error) {
	r.Task, r.Subjects = task, nil
	passed, stopper, err := r.pass(task.Filters)
	if !passed {
		if err == nil && r.Tracing() {
			r.NoteWhyNot("%s: skipped, stopped by %s", task.Name, r.stoppedBy(stopper))
		}
		return err == nil && (!task.FailsOnSkip || !task.binds()), err
	}
	if task.Seats == You {
		return r.repeat(task)
	}
	defer func(seat int) { r.Seat = seat }(r.Seat)
	for _, r.Seat = range r.Seats(task.Seats) {
		if paid, err := r.repeat(task); !paid {
			return false, err
		}
	}
	return true, nil
}

func (r *Run) repeat(task *Task) (paid bool, err error) {
	if task.IsOptional && !task.IsCost {
		if yes, err := r.Confirm(task.Asks()); !yes {
			return err == nil && !task.binds(), err
		}
	}
	times := 1
	if task.Repeat != nil {
		if times, err = task.Repeat.Int(r); err != nil {
			return false, err
		}
	}
	subjects, valid, known := r.takeFound(task)
	for i := range times {
		if i > 0 {
			err = r.spend(frame{owner: r.Owner, call: r.Call})
			known = task.Subject != nil && task.Subject.Traits&PicksOnce != 0
		}
		if r.Subjects = nil; !known && err == nil {
			subjects, valid, err = task.Subject.find(r)
		}
		if err != nil || !valid {
			r.NoteWhyNot("%s: it has no subject", task.Name)
			return err == nil && !task.binds(), err
		}
		if task.IsOptional && task.IsCost && i == 0 {
			if yes, err := r.offerCost(task, subjects); !yes {
				return false, err
			}
		}
		if result, err := r.apply(task, subjects); err != nil || task.IsCost && !task.IsElse && result != Changed {
			return false, err
		}
	}
	return true, nil
}

// offerCost asks whether to pay an optional cost, if it can be paid at all.
func (r *Run) offerCost(task *Task, subjects []Member) (bool, error) {
	previous, stored := r.Previous, r.Stored
	payable, err := r.canSucceed(func() (bool, error) {
		result, err := r.apply(task, subjects)
		return result == Changed, err
	})
	if r.Previous, r.Stored = previous, stored; !payable {
		return false, err
	}
	return r.Confirm(task.Asks())
}

var resultWords = [...]string{Same: "nothing to change", Failed: "it could not be done in full"}

func (r *Run) apply(task *Task, subjects []Member) (result Result, err error) {
	if r.Tracing() && task.Name != "" {
		defer r.openStep(heading, "%s%s%s", task.Name, wordBefore(" on ", subjects), subjects)()
	}
	r.Subjects = subjects
	temps := len(r.temps)
	if err = r.addTemps(task); err == nil {
		result, err = task.Do(r)
	}
	if err == nil && result != Changed && task.Name != "" {
		r.NoteWhyNot("%s", resultWords[result])
	}
	if err == nil {
		err = r.Flush()
	}
	r.temps = r.temps[:temps]
	if !task.ProtectsPrevious && task.Traits&KeepsPrevious == 0 {
		r.Previous = r.Subjects
	}
	return result, err
}
