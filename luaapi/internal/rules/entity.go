package rules

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/luadata"
)

// entity is an object of the world as Lua has it, and implements script.Scriptable.
// With no object it stands for the definition itself, which can run its scripts but has no place
// and no state that changes.
type entity struct {
	referee    *referee
	self       *lua.LUserData // &userdata
	userdata   lua.LUserData
	object     *world.Object
	kind       *kind
	definition *definition // nil if it has none, or that is gone
	config     *lua.LTable
	state      stateSlot
	triggers   []string // under which the referee has it indexed
	borrowed   int      // above 0, what it does to itself is dropped
}

const (
	// noState is the state of an object that is in no zone, unless its kind has one.
	noState = "NONE"
	// ownScriptsKey is the property that holds an object's own task lists.
	ownScriptsKey = "scripts"
)

func entityOf(value lua.LValue) *entity {
	if data, ok := value.(*lua.LUserData); ok {
		e, _ := data.Value.(*entity)
		return e
	}
	return nil
}

func (r *referee) newEntity(object *world.Object, k *kind, d *definition) *entity {
	e := &entity{referee: r, object: object, kind: k, definition: d}
	e.userdata = lua.LUserData{Value: e, Metatable: r.entityClass}
	e.self, e.state.owner = &e.userdata, e
	switch {
	case d == nil:
		e.config = r.noConfig
	case object == nil || object.Body().Config == nil:
		e.config = d.config
	default:
		e.config = r.writer.WriteFrozen(d.configWith(object.Body().Config), r.refuseWrite)
	}
	return e
}

func (r *referee) entity(object *world.Object) *entity {
	e := r.entities[object]
	if e == nil {
		body := object.Body()
		k := r.kinds[body.Kind]
		if k == nil {
			k = &kind{id: body.Kind, readers: r.noKind.readers, worked: r.noKind.worked}
		}
		e = r.newEntity(object, k, r.lookUpDefinition(body.Definition, body.Kind))
		r.entities[object] = e
	}
	return e
}

func (r *referee) handle(d *definition) *entity {
	if r.handles[d] == nil {
		r.handles[d] = r.newEntity(nil, d.kind, d)
	}
	return r.handles[d]
}

func (r *referee) objectValue(id plain.Ref) lua.LValue {
	if object := r.world.Object(id); object != nil {
		return r.entity(object).self
	}
	return lua.LNil
}

func (e *entity) properties() *plain.Table {
	if e.object == nil {
		return nil
	}
	return e.object.Body().Properties
}

// definitionID outlasts the definition.
func (e *entity) definitionID() string {
	if e.object == nil {
		return e.definition.id
	}
	return e.object.Body().Definition
}

func (e *entity) key() string {
	_, key, _ := strings.Cut(e.definitionID(), ":")
	return key
}

// inert reports whether the entity's definition is gone or disabled.
func (e *entity) inert() bool {
	if e.definition == nil {
		return e.definitionID() != ""
	}
	return e.referee.match.Disabled(e.definition.uid)
}

func (e *entity) compareAge(other *entity) int {
	age := func(e *entity) (plain.Ref, string) {
		if e.object == nil {
			return 0, e.definition.uid
		}
		return e.object.ID(), ""
	}
	id, uid := age(e)
	otherID, otherUID := age(other)
	return cmp.Or(cmp.Compare(id, otherID), cmp.Compare(uid, otherUID))
}

func (e *entity) title() string {
	return fmt.Sprintf("%s %q", cmp.Or(e.kind.id, "object"), e.CanonicalName())
}

// hasOpenScripts reports whether the entity may have scripts that were not known at load.
func (e *entity) hasOpenScripts() bool {
	d := e.definition
	return d == nil || d.retrieveScripts != nil || d.executeScripts != nil || e.properties().Get(ownScriptsKey) != nil
}

// heard returns the triggers that the entity may have scripts for.
func (e *entity) heard() []string {
	switch d := e.definition; {
	case d == nil && e.properties().Get(ownScriptsKey) == nil:
		return nil
	case e.hasOpenScripts() || d.blocks[anyTrigger] != nil:
		return []string{anyTrigger, script.Alterants}
	}
	return sortedKeys(e.definition.blocks)
}

// CanonicalName implements script.Scriptable.
func (e *entity) CanonicalName() string {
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
	if e.definition == nil || e.definition.getStateExec == nil {
		return e.defaultStateExec(), nil
	}
	fn := e.definition.getStateExec
	err = e.referee.Pure(func() error {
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

func (e *entity) defaultStateExec() string {
	switch {
	case e.object != nil && e.object.Destroyed():
		return noState
	case e.object != nil && e.object.Zone() != nil:
		return e.referee.game.zoneStates[e.object.Zone().Name()]
	}
	return cmp.Or(e.kind.stateExec, noState)
}

// RetrieveScripts implements script.Scriptable.
func (e *entity) RetrieveScripts(trigger string) (*script.Block, error) {
	d := e.definition
	switch {
	case e.inert():
		return nil, nil
	case d != nil && d.retrieveScripts != nil, e.ownScripts(trigger) != nil:
		written, err := e.writtenScripts(trigger)
		if err != nil || written == lua.LNil {
			return nil, err
		}
		return e.compile(trigger, written)
	case d == nil:
		return nil, nil
	case d.blocks[trigger] != nil || trigger == script.Alterants:
		return d.blocks[trigger], nil
	}
	return d.blocks[anyTrigger], nil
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
	err = e.referee.Pure(func() (err error) {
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
	if written == lua.LNil && trigger != script.Alterants {
		written = field(scripts, anyTrigger)
	}
	return luadata.Copy(e.referee.state.L, written)
}

// compile checks and builds scripts that were not known at load.
func (e *entity) compile(trigger string, written lua.LValue) (*script.Block, error) {
	owner := e.definition
	if owner == nil {
		owner = &definition{kind: e.kind, types: schema{}, alters: map[string]bool{}, defaults: e.object.Body().State}
	}
	c := compiler{checker: &checker{Rules: e.referee.Rules}, owner: owner}
	block := c.block(place{in: &declaration{title: "its script"}}.at(trigger), trigger, written)
	if len(c.problems) > 0 {
		return nil, errors.New(c.problems[0].Message)
	}
	return block, nil
}

// ExecuteScripts implements script.Scriptable.
func (e *entity) ExecuteScripts(call script.Call) (script.Outcome, error) {
	if e.definition == nil || e.definition.executeScripts == nil || e.inert() {
		return e.referee.engine.Execute(e, call)
	}
	source := lua.LNil
	if call.Source != nil {
		source = call.Source.(*entity).self
	}
	paid, err := e.referee.call(e.definition.executeScripts,
		e.self, source, lua.LString(call.Trigger), call.Details.(*lua.LTable), lua.LBool(call.OnlyCostCheck))
	switch {
	case err != nil || paid == lua.LNil:
		return script.NoScript, err
	case paid == lua.LFalse:
		return script.Unpaid, nil
	}
	return script.Paid, nil
}

// variable returns what "$name" and "{name}" stand for.
func (e *entity) variable(name string) (lua.LValue, error) {
	if value := field(e.config, name); value != lua.LNil {
		return value, nil
	}
	if e.state.live != nil {
		if value := e.state.live.RawGetString(name); value != lua.LNil {
			return value, nil
		}
	} else if value := e.referee.stored(&e.state).Get(name); value != nil {
		return e.referee.writer.Write(value), nil
	}
	return e.get(name)
}
