package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/luadata"
)

// stateSlot is game.state or one object's state.
//
// The world holds the truth, as plain data. Lua gets a table made from it on first use; that is
// read back when the action ends, and its inner tables dropped, so no two states come to share one.
// Where nothing may change, Lua gets a frozen copy instead.
type stateSlot struct {
	owner *entity // nil for the game
	live  *lua.LTable

	// The tables of earlier uses, with the data that they hold, which are cheaper to update than to make.
	spare, frozen         *lua.LTable
	spareFrom, frozenFrom *plain.Table
}

func (r *referee) stored(slot *stateSlot) *plain.Table {
	switch {
	case slot.owner == nil:
		return r.world.State()
	case slot.owner.object == nil:
		return slot.owner.definition.defaults
	}
	return slot.owner.object.Body().State
}

// openState returns the table that Lua may use for a state now.
func (r *referee) openState(slot *stateSlot) (*lua.LTable, error) {
	if !r.pure && (slot.owner == nil || slot.owner.object != nil) {
		if slot.live == nil {
			r.replaceState(slot, r.writer.Rewrite(slot.spare, slot.spareFrom, r.stored(slot)))
		}
		return slot.live, nil
	}
	if err := r.storeState(slot); err != nil {
		return nil, err
	}
	if stored := r.stored(slot); slot.frozen == nil || slot.frozenFrom != stored {
		slot.frozen = r.writer.RewriteFrozen(slot.frozen, slot.frozenFrom, stored, r.refusePureWrite)
		slot.frozenFrom = stored
	}
	return slot.frozen, nil
}

func (r *referee) replaceState(slot *stateSlot, table *lua.LTable) {
	if slot.live == nil {
		r.opened = append(r.opened, slot)
	}
	slot.live = table
}

// assignState implements "state = table". It takes a copy, as the table may be a shared constant.
func (r *referee) assignState(slot *stateSlot, value lua.LValue) error {
	state, err := r.stateReader().ReadTable("state", value)
	if err == nil {
		r.replaceState(slot, r.writer.WriteTable(state))
	}
	return err
}

// storeState writes what Lua has done to a state into the world.
func (r *referee) storeState(slot *stateSlot) error {
	if slot.live == nil {
		return nil
	}
	name := "game.state"
	if slot.owner != nil {
		name = "self.state"
	}
	state, err := r.stateReader().Reread(name, slot.live, r.stored(slot))
	switch {
	case err != nil && slot.owner != nil:
		return script.Blame(slot.owner, err)
	case err != nil || plain.Equal(state, r.stored(slot)):
		return err
	case slot.owner == nil:
		r.world.SetState(state)
	default:
		r.world.SetObjectState(slot.owner.object, state)
	}
	return nil
}

func (r *referee) storeStates() error {
	for _, slot := range r.opened {
		if err := r.storeState(slot); err != nil {
			return err
		}
	}
	return nil
}

// refreshState makes the table that Lua holds agree with the world again, after a rollback.
func (r *referee) refreshState(slot *stateSlot, before luadata.Nesting) {
	if slot.live != nil {
		r.writer.Overwrite(slot.live, r.stored(slot), before)
	}
}

// closeStates takes the tables back. They hold what the world does only if all were stored.
func (r *referee) closeStates(stored bool) {
	for _, slot := range r.opened {
		slot.spare, slot.spareFrom = nil, r.stored(slot)
		if stored {
			slot.spare = slot.live
		}
		slot.live = nil
	}
	r.opened = r.opened[:0]
}

// stateReader reads what a match may store.
func (r *Rules) stateReader() luadata.Reader { return luadata.Reader{Special: r.refuseInState} }

func (r *Rules) refuseInState(value lua.LValue) (plain.Value, string) {
	if table, ok := value.(*lua.LTable); ok && table.Metatable != r.listClass {
		return nil, "has a metatable, which cannot be stored"
	}
	if e := entityOf(value); e != nil && e.object != nil {
		return nil, "is an object: store its id, and get it back with game:object(id)"
	} else if e != nil {
		return nil, "is a definition: store its id, and get it back with game:definition(id)"
	}
	return nil, ""
}

// messageReader reads a choice, an event or a reply, which may hold objects. If met is not nil
// it gets each of them, as the world no longer finds one that is destroyed.
func (r *referee) messageReader(met map[plain.Ref]*world.Object) luadata.Reader {
	ref := func(object *world.Object) plain.Value {
		if met != nil {
			met[object.ID()] = object
		}
		return object.ID()
	}
	return luadata.Reader{Special: func(value lua.LValue) (plain.Value, string) {
		if zone := zoneOf(value); zone != nil {
			return plain.ListOf(zone.Objects(), ref), ""
		}
		switch e := entityOf(value); {
		case e == nil:
			return nil, ""
		case e.object == nil:
			return e.definition.id, ""
		default:
			return ref(e.object), ""
		}
	}}
}
