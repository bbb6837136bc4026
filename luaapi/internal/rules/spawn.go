package rules

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/luadata"
)

// maxObjects stops a loop that spawns for ever before it takes the machine's memory.
const maxObjects = 200_000

// luaSpawn implements spawn(definition, properties) and spawn(properties).
func (r *referee) luaSpawn(L *lua.LState, zone *world.Zone) int {
	r.mayChange(L)
	e, err := r.spawn(zone, L.CheckAny(2), L.OptTable(3, nil))
	must(L, err)
	return push(L, e.value)
}

// spawn makes an object from a definition, the id of one, or a table of properties.
// Among the properties, kind and state are the object's kind and the start of its state.
func (r *referee) spawn(zone *world.Zone, what lua.LValue, properties *lua.LTable) (_ *entity, err error) {
	var d *definition
	switch what := what.(type) {
	case *lua.LTable:
		properties = what
	case lua.LString:
		d, err = r.find(string(what), text(properties, "kind"))
	default:
		if e := entityOf(what); e != nil && e.definition != nil {
			d = e.definition
		} else {
			err = fmt.Errorf("cannot spawn %s: give a definition, its id, or a table of properties", describe(what))
		}
	}
	if r.world.Count() >= maxObjects {
		err = fmt.Errorf("a match cannot hold more than %d objects", maxObjects)
	}
	if err != nil {
		return nil, err
	}
	body, err := r.newBody(d, properties)
	if err != nil {
		return nil, err
	}
	return r.entity(r.world.Spawn(zone, body)), nil
}

var noKind = &kind{}

func (r *referee) newBody(d *definition, properties *lua.LTable) (body world.Body, err error) {
	k := noKind
	if d != nil {
		k, body.Definition, body.State = d.kind, d.id, d.defaults
	} else if name := text(properties, "kind"); name != "" {
		if k, err = lookUp(r.kinds, "kind", name); err != nil {
			return body, err
		}
	}
	body.Kind = k.id

	var fields []plain.Field
	if properties != nil {
		luadata.ForEach(properties, func(key, value lua.LValue) {
			if name := key.String(); name != "kind" && name != "state" {
				property, failed := r.readProperty(k, name, value)
				fields, err = append(fields, plain.Field{Key: name, Value: property}), cmp.Or(err, failed)
			}
		})
	}
	body.Properties = plain.New(nil, fields)
	for name, t := range k.properties {
		if !t.optional && err == nil && body.Properties.Get(name) == nil {
			err = fmt.Errorf("a new %s needs a %q", k.id, name)
		}
	}
	state, failed := r.stateReader().ReadTable("state", field(properties, "state"))
	body.State = body.State.Merge(state)
	return body, cmp.Or(err, failed)
}
