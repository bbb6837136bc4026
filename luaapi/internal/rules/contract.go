package rules

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/luadata"
)

// An entity's contract points are its Go side's, or its definition's functions, or the defaults here.

// CanonicalName implements script.Scriptable.
func (e *entity) CanonicalName() string {
	if e.native != nil {
		return e.native.CanonicalName()
	}
	if name := cmp.Or(e.properties().Text("canonical_name"), e.properties().Text("name")); name != "" {
		return name
	}
	if e.definition != nil {
		return cmp.Or(text(e.definition.table, "canonical_name"), e.definition.name)
	}
	return cmp.Or(e.key(), e.kind.id, "object")
}

// StateExec implements script.Scriptable.
func (e *entity) StateExec() (state string, err error) {
	if e.native != nil {
		return e.native.StateExec()
	}
	if !e.hasOwnStates() {
		return e.defaultStateExec(), nil
	}
	fn, r := e.definition.getStateExec, e.referee
	if len(r.deciding) == maxDeciding {
		return "", e.circularState()
	}
	r.deciding = append(r.deciding, e)
	defer func() { r.deciding = r.deciding[:len(r.deciding)-1] }()
	err = e.referee.engine.Pure(func() error {
		returned, err := e.referee.call(fn, e.self, e.referee.self)
		if err == nil && returned.Type() != lua.LTString {
			err = fmt.Errorf("get_state_exec must return a string, not %s", describe(returned))
		} else if err == nil {
			state = returned.String()
		}
		return placeAt(fn, err)
	})
	return state, err
}

// maxDeciding is how deep one get_state_exec may ask for another. It may come back to itself and still end, by way of an alterant.
const maxDeciding = 50

// circularState names the last turn of a cycle of states.
func (e *entity) circularState() error {
	chain := e.CanonicalName()
	for _, asker := range slices.Backward(e.referee.deciding) {
		if chain = asker.CanonicalName() + " -> " + chain; asker == e {
			break
		}
	}
	return fmt.Errorf("these states depend on each other without end: %s", chain)
}

func (e *entity) hasOwnStates() bool {
	return e.definition != nil && (e.definition.getStateExec != nil || e.native != nil)
}

func (e *entity) defaultStateExec() string {
	switch {
	case e.object != nil && (e.object.Destroyed() || e.object.Zone().IsBoard() && e.object.Pose().Facing == world.FaceDown):
		return noState
	case e.object != nil && e.object.Zone() != nil:
		return e.object.Zone().State()
	}
	return cmp.Or(e.kind.stateExec, noState)
}

// RetrieveScripts implements script.Scriptable.
func (e *entity) RetrieveScripts(trigger string) (*script.Block, error) {
	d := e.definition
	switch {
	case e.inert():
		return nil, nil
	case e.native != nil:
		return e.native.RetrieveScripts(trigger)
	case d != nil && d.retrieveScripts != nil:
		written, err := e.writtenScripts(trigger)
		if err != nil || written == lua.LNil {
			return nil, err
		}
		return e.compile(trigger, scriptFromLua(written, d.blocks[trigger] == nil && d.blocks[script.AnySignal] != nil))
	case e.ownScripts(trigger) != nil:
		return e.compileOwn(trigger)
	case d == nil:
		return nil, nil
	}
	if block := d.blocks[trigger]; block != nil || !e.referee.fallsBack(trigger) {
		return block, nil
	}
	return d.blocks[script.AnySignal], nil
}

// fallsBack reports whether a script for any signal answers a trigger. The stock signals are too many for that.
func (r *Rules) fallsBack(trigger string) bool {
	s := r.signals[trigger]
	return s != nil && !s.stock
}

func (e *entity) ownScripts(trigger string) plain.Value {
	scripts, _ := e.properties().Get(ownScriptsKey).(*plain.Table)
	return scripts.Get(trigger)
}

// writtenScripts is retrieve_scripts as Lua has it.
func (e *entity) writtenScripts(trigger string) (written lua.LValue, err error) {
	if e.inert() || e.definition == nil || e.definition.retrieveScripts == nil {
		return e.defaultScripts(trigger), nil
	}
	err = e.referee.engine.Pure(func() (err error) {
		written, err = e.referee.call(e.definition.retrieveScripts, e.self, lua.LString(trigger), e.referee.self)
		return err
	})
	return written, err
}

func (e *entity) defaultScripts(trigger string) lua.LValue {
	if own := e.ownScripts(trigger); own != nil && !e.inert() {
		return e.referee.writer.Write(own)
	}
	if e.definition == nil || e.inert() {
		return lua.LNil
	}
	scripts := subtable(e.definition.table, "scripts")
	written := field(scripts, trigger)
	if written == lua.LNil && e.referee.fallsBack(trigger) {
		written = field(scripts, script.AnySignal)
	}
	return luadata.Copy(e.referee.state.L, written)
}

// compile checks and builds scripts that were not known at load.
func (e *entity) compile(trigger string, written script.Value) (*script.Block, error) {
	var owner script.Owner
	if e.definition != nil {
		owner = e.definition.owner
		owner.Types = nil
	} else {
		owner = script.Owner{State: e.kind.stateExec, Variables: append(e.object.Body().State.Names(), e.properties().Names()...)}
	}
	return e.referee.registry.Compile(owner, trigger, written)
}

func (e *entity) compileOwn(trigger string) (block *script.Block, err error) {
	written, _ := e.ownScripts(trigger).(*plain.Table)
	if block = e.compiled[written]; block == nil {
		if block, err = e.compile(trigger, e.ownScripts(trigger)); e.compiled == nil {
			e.compiled = map[*plain.Table]*script.Block{}
		}
		e.compiled[written] = block
	}
	return block, err
}

// ExecuteScripts implements script.Scriptable.
func (e *entity) ExecuteScripts(call script.Call) (script.Outcome, error) {
	if census := e.referee.census; census.watches(e, call) {
		return census.execute(e, call)
	}
	return e.execute(call)
}

func (e *entity) execute(call script.Call) (script.Outcome, error) {
	if e.native != nil && !e.inert() {
		return e.native.ExecuteScripts(call)
	}
	if e.definition == nil || e.definition.executeScripts == nil || e.inert() {
		return e.referee.engine.Execute(e, call)
	}
	source := lua.LNil
	if call.Source != nil {
		source = call.Source.(*entity).self
	}
	paid, err := e.referee.call(e.definition.executeScripts,
		e.self, source, lua.LString(call.Trigger), e.referee.eventOf(&call), lua.LBool(call.OnlyCostCheck))
	switch {
	case err != nil || paid == lua.LNil:
		return script.NoScript, err
	case paid == lua.LFalse:
		return script.Unpaid, nil
	}
	return script.Paid, nil
}
