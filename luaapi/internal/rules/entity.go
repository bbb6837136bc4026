package rules

import (
	"cmp"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// entity is an object of the world as Lua has it, and implements script.Member.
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
	native     script.Scriptable              // its Go side, if it has one
	compiled   map[*plain.Table]*script.Block // its own scripts
	listed     *listing                       // under which the roster has it
	loose      bool                           // whether that has it among those in no zone
	borrowed   int                            // above 0, what it does to itself is dropped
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
	if d != nil && d.native != nil {
		e.native = d.native(script.Place{Engine: r.engine, Registry: r.registry, Self: e})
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
	e := r.handles[d]
	if e == nil {
		e = r.newEntity(nil, d.kind, d)
		r.handles[d] = e
	}
	return e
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
	return e.properties().Get(ownScriptsKey) != nil || d != nil && (d.retrieveScripts != nil || d.executeScripts != nil || d.native != nil)
}

// Object implements script.Member.
func (e *entity) Object() *world.Object { return e.object }

// Kind implements script.Member.
func (e *entity) Kind() string { return e.kind.id }

// Variable implements script.Member.
func (e *entity) Variable(name string) (script.Value, error) {
	value, err := e.variable(name)
	return fromLua(value), err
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
