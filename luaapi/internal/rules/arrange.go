package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/report"
	"hotdeck/engine/world"
)

// These put a match in a chosen position, for tests and for trying a card out.

// Edit runs a function(game) of the rules' Lua state on a match, as one transaction.
func Edit(m *match.Match, fn *lua.LFunction) error {
	return arrange(m, "edited", func(r *referee) error { return r.edit(fn) })
}

// Start jumps to one of the game's declared starts.
func Start(m *match.Match, name string) error {
	return arrange(m, "started at "+name, func(r *referee) error {
		start, err := lookUp(r.game.starts, "start", name)
		if err != nil {
			return err
		}
		return r.edit(start)
	})
}

// Give puts gifts in seat 1's zone of that name, unless the game's own give does it.
// A gift is the id of a definition, the name of an object elsewhere, a table of properties,
// or a table of an id and properties.
func Give(m *match.Match, zoneName string, gifts *lua.LTable) error {
	return arrange(m, "gave to "+zoneName, func(r *referee) error {
		zone, err := r.world.Zone(zoneName, 1)
		if err != nil {
			return err
		}
		if r.game.give != nil {
			handled, err := r.call(r.game.give, r.self, r.zoneValue(zone), gifts)
			if err != nil || lua.LVAsBool(handled) {
				return err
			}
		}
		for _, gift := range items(gifts) {
			if err := r.give(zone, gift); err != nil {
				return err
			}
		}
		return nil
	})
}

func arrange(m *match.Match, note string, fn func(*referee) error) error {
	return m.Edit(note, func(bound match.Referee) error {
		r := bound.(*referee)
		return r.traced(func() error { return cmp.Or(fn(r), r.storeStates()) })
	})
}

func (r *referee) give(zone *world.Zone, gift lua.LValue) error {
	var properties *lua.LTable
	if table, ok := gift.(*lua.LTable); ok && table.Len() > 0 {
		gift, properties = table.RawGetInt(1), r.state.L.NewTable()
		for _, name := range names(table) {
			properties.RawSetString(name, field(table, name))
		}
	}
	if name, ok := gift.(lua.LString); ok {
		d, err := r.findGift(string(name), func(k *kind) bool { return k.zone == zone.Name() })
		if err != nil && properties == nil {
			return r.fetch(zone, string(name), err)
		} else if err != nil {
			return err
		}
		gift = r.handle(d).self
	}
	_, err := r.spawn(zone, gift, properties)
	return err
}

// findGift is find for a person trying their own work: the last mod's definition wins, among the
// kinds that fit.
func (r *referee) findGift(name string, fits func(*kind) bool) (*definition, error) {
	for _, d := range slices.Backward(r.byName[name]) {
		if fits(d.kind) {
			return d, nil
		}
	}
	return r.find(name, "")
}

// fetch moves the object of that name to the top of a zone.
func (r *referee) fetch(zone *world.Zone, name string, notDefined error) error {
	var known []string
	for _, object := range r.world.Objects() {
		names := r.Names(object)
		if slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) }) {
			return r.world.Move(object, zone, 0)
		}
		known = append(known, names...)
	}
	if nearest := report.Nearest(name, known); nearest != "" {
		return fmt.Errorf("there is no %q to give (did you mean %q?)", name, nearest)
	}
	return notDefined
}
