package rules

import "slices"

var extensionSchema = schemaOf("zones", "table?", "counters", "table?", "options", "table?", "actions", "table?", "queries", "table?",
	"metrics", "table?")

// extensionsOfGame returns the sound calls of extend { ... }, in load order.
func (l *loader) extensionsOfGame() []*declaration {
	return slices.DeleteFunc(l.declarations("extend"), func(d *declaration) bool {
		return !l.checkFields(place{in: d}, d.table, extensionSchema)
	})
}

// readParts reads the keys that the game shares with its extensions. Actions come last, so that each may use any zone.
func (l *loader) readParts(parts []*declaration) {
	for _, d := range parts {
		p := place{in: d}
		earlier := len(l.registry.Zones)
		if l.readZones(p.at("zones"), subtable(d.table, "zones")); d != l.game.declaration {
			l.creditZones(d.mod, l.registry.Zones[earlier:])
		}
		l.readCounters(p.at("counters"), subtable(d.table, "counters"))
		l.readMetrics(p.at("metrics"), subtable(d.table, "metrics"))
		l.readOptions(p.at("options"), field(d.table, "options"))
		for name, query := range l.readFunctions(p, "queries") {
			if l.game.queries[name] != nil {
				l.failKey(p.at("queries").at(name), "must have a name that no other query has")
			}
			l.game.queries[name] = query
		}
	}
	for _, d := range parts {
		l.readActions(place{in: d}.at("actions"), subtable(d.table, "actions"))
	}
}

// creditZones notes who added some zones, so that a match can do without them while that mod is away.
func (l *loader) creditZones(mod string, zones []string) {
	for i := range l.game.spec.Mods {
		if listed := &l.game.spec.Mods[i]; listed.ID == mod {
			listed.Zones = append(listed.Zones, zones...)
		}
	}
}
