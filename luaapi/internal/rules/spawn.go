package rules

import (
	"cmp"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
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
	r.changed(L, stock.Directly(r.engine).Spawned(e))
	return push(L, e.self)
}

// Spawn implements script.Host.
func (r *referee) Spawn(definition script.Value, zone *world.Zone) (script.Member, error) {
	e, err := r.spawn(zone, r.toLua(definition), nil)
	if err != nil {
		return nil, err
	}
	return e, nil
}

// spawn makes an object from a definition, the id of one, or a table of properties.
// Among the properties, kind is the object's kind, and config and state override its definition's.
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

func (r *referee) newBody(d *definition, properties *lua.LTable) (body world.Body, err error) {
	k := r.noKind
	if d != nil {
		k, body.Definition, body.State = d.kind, d.id, d.defaults
	} else if name := text(properties, "kind"); name != "" {
		if k, err = lookUp(r.kinds, "kind", name); err != nil {
			return body, err
		}
	}
	body.Kind = k.id

	fields := make([]plain.Field, 0, len(k.required))
	for key, value := range luadata.Entries(properties) {
		if name := key.String(); name != "kind" && name != "state" && name != "config" {
			property, failed := r.readProperty(k, name, value)
			fields, err = append(fields, plain.Field{Key: name, Value: property}), cmp.Or(err, failed)
		}
	}
	body.Properties = plain.New(nil, fields)
	for _, name := range k.required {
		if err == nil && body.Properties.Get(name) == nil {
			err = fmt.Errorf("a new %s needs a %q", k.id, name)
		}
	}
	state, failed := r.stateReader().ReadTable("state", field(properties, "state"))
	body.State = body.State.Merge(state)
	if err = cmp.Or(err, failed); err == nil {
		body.Config, err = r.readOwnConfig(d, field(properties, "config"))
	}
	return body, err
}

func (r *referee) readOwnConfig(d *definition, value lua.LValue) (*plain.Table, error) {
	config, err := r.stateReader().ReadTable("config", value)
	if err != nil || config.Size() == 0 {
		return nil, err
	}
	if d == nil {
		return nil, errors.New("only an object with a definition has a config")
	}
	for name := range config.Named() {
		if err := d.checkConfigKey(name); err != nil {
			return nil, err
		}
	}
	return config, nil
}
