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
	case r.pure:
		return errImpure
	case r.busy == 0:
		return errors.New("the match can only be changed by setup, an action or a script")
	}
	return nil
}

// SetPure implements script.Host.
func (r *referee) SetPure(pure bool) (was bool) {
	was, r.pure = r.pure, pure
	return was
}

// Save implements script.Host. It readies the tables that Lua holds for a rollback.
func (r *referee) Save() (any, error) {
	if len(r.opened) == 0 {
		return nil, nil
	}
	nesting := luadata.Nesting{}
	for _, slot := range r.opened {
		nesting.Record(slot.live)
	}
	return nesting, r.storeStates()
}

// Restore implements script.Host.
func (r *referee) Restore(saved any) {
	before, _ := saved.(luadata.Nesting)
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
