package rules

import (
	"errors"

	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/luadata"
)

// This file makes a referee a script.Transactions.

// MayChange implements script.Host.
func (r *referee) MayChange() error {
	switch {
	case r.pure > 0:
		return errImpure
	case r.busy == 0:
		return errors.New("the match can only be changed by setup, an action or a script")
	}
	return nil
}

// Pure implements script.Host.
func (r *referee) Pure(fn func() error) error {
	r.pure++
	defer func() { r.pure-- }()
	return fn()
}

// Try implements script.Host.
func (r *referee) Try(fn func() (bool, error)) error {
	nesting, err := r.noteStates()
	if err != nil {
		return err
	}
	mark := r.world.Mark()
	keep, err := fn()
	if err == nil && !keep {
		r.world.Rollback(mark)
		r.refreshStates(nesting)
	}
	return err
}

// Rehearse implements script.Host.
func (r *referee) Rehearse(fn func() error) error {
	nesting, err := r.noteStates()
	if err != nil {
		return err
	}
	pure := r.pure
	r.pure = 0
	r.world.Rehearse(func() { err = fn() })
	r.pure = pure
	r.refreshStates(nesting)
	return err
}

// noteStates readies the tables that Lua holds for a rollback.
func (r *referee) noteStates() (luadata.Nesting, error) {
	if len(r.opened) == 0 {
		return nil, nil
	}
	nesting := luadata.Nesting{}
	for _, slot := range r.opened {
		nesting.Record(slot.live)
	}
	return nesting, r.storeStates()
}

func (r *referee) refreshStates(before luadata.Nesting) {
	for _, slot := range r.opened {
		r.refreshState(slot, before)
	}
}

// Shield implements script.Host.
func (r *referee) Shield(owner script.Member, fn func() error) error {
	e := owner.(*entity)
	if e.object == nil {
		return fn()
	}
	if err := r.storeState(&e.state); err != nil {
		return err
	}
	before, nesting := e.object.Body().State, luadata.Nesting{}
	nesting.Record(e.state.live)
	e.borrowed++
	err := fn()
	e.borrowed--
	if e.object.Body().State != before {
		r.world.SetObjectState(e.object, before)
	}
	r.refreshState(&e.state, nesting)
	return err
}
