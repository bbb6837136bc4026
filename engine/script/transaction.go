package script

// These take functions, which the Host does not: a closure that goes through an interface has to be allocated.

// Pure runs fn with every change, random draw and prompt refused.
func (e *Engine) Pure(fn func() error) error {
	defer e.Host.SetPure(e.Host.SetPure(true))
	return fn()
}

// try runs fn as a nested transaction, which is rolled back unless fn says to keep it.
func (e *Engine) try(fn func() (keep bool, err error)) error {
	saved, err := e.Host.Save()
	if err != nil {
		return err
	}
	mark := e.World.Mark()
	keep, err := fn()
	if err == nil && !keep {
		e.World.Rollback(mark)
		e.Host.Restore(saved)
	}
	return err
}

// Rehearse lets fn change things even inside Pure, and then rolls all of it back, unseen.
func (e *Engine) Rehearse(fn func() error) error {
	saved, err := e.Host.Save()
	if err != nil {
		return err
	}
	was := e.Host.SetPure(false)
	e.World.Rehearse(func() { err = fn() })
	e.Host.SetPure(was)
	e.Host.Restore(saved)
	return err
}
