package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
)

// catalogue is every definition.
type catalogue struct {
	definitions []*definition            // in load order
	byName      map[string][]*definition // by id and by key
}

// find returns the definition with an id or a key. The kind may be "" if that leaves no doubt.
// Where mods share a key, it means the first in load order, so an add-on cannot change its meaning.
func (r *Rules) find(name, kindID string) (*definition, error) {
	var found *definition
	for _, d := range r.byName[name] {
		switch {
		case d.kind.id == kindID:
			return d, nil
		case kindID == "" && found == nil:
			found = d
		case kindID == "" && d.kind != found.kind:
			return nil, fmt.Errorf("ambiguous id %q, which both a %s and a %s have: give the kind too", name, found.kind.id, d.kind.id)
		}
	}
	if found != nil {
		return found, nil
	}
	var known []string
	for _, d := range r.definitions {
		if kindID != "" && d.kind.id != kindID {
			continue
		}
		if known = append(known, d.key); strings.Contains(name, ":") {
			known[len(known)-1] = d.id
		}
	}
	return nil, fmt.Errorf("unknown %s %q%s", cmp.Or(kindID, "definition"), name, report.Hint(name, known))
}

// lookUpDefinition is find for a known kind, without the cost of wording an error.
func (r *Rules) lookUpDefinition(name, kindID string) *definition {
	for _, d := range r.byName[name] {
		if d.kind.id == kindID {
			return d
		}
	}
	return nil
}

// shortID leaves out the mod, unless an earlier one has that key too.
func (r *Rules) shortID(d *definition) string {
	if r.lookUpDefinition(d.key, d.kind.id) == d {
		return d.key
	}
	return d.id
}

func (l *loader) buildDefinitions() {
	l.byName = map[string][]*definition{}
	for _, d := range l.declared {
		if k := l.kinds[cmp.Or(d.constructor, plainKind)]; k != nil {
			l.register(d, k)
		}
	}
	l.registerNatives()
	for _, patch := range l.declarations("patch") {
		l.applyPatch(patch)
	}
	l.applyTweak(l.extensions.Tweak)
	l.fillDefinitions()
	for _, k := range l.kinds {
		slices.SortFunc(k.definitions, compareDefinitions)
	}
	l.buildBots()
}

// compareDefinitions orders those of one kind. An heir follows its parent, whose rank it may only have inherited.
func compareDefinitions(a, b *definition) int {
	if a.kind.sortedBy == "" {
		return cmp.Compare(a.id, b.id)
	}
	return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.ancestors(), b.ancestors()), cmp.Compare(a.id, b.id))
}

// rank returns the field that its kind is sorted by. Those that lack it come last.
func (d *definition) rank() float64 {
	if rank, given := d.field(d.kind.sortedBy).(lua.LNumber); given {
		return float64(rank)
	}
	return math.Inf(1)
}

func (d *definition) ancestors() (count int) {
	for in := d.parent; in != nil; in = in.parent {
		count++
	}
	return count
}

func (l *loader) register(in *declaration, k *kind) {
	d := &definition{declaration: in, kind: k, key: in.key(), id: in.mod + ":" + in.key()}
	d.uid = k.id + " " + d.id
	if strings.Contains(d.key, ":") {
		l.failKey(place{in: in}.at("id"), "cannot have a colon: to change another mod's definition, write patch { id = ... }")
		return
	}
	if other := l.lookUpDefinition(d.id, k.id); other != nil {
		l.fail(place{in: in}, `has the id %q, as has the one at %s:%d: rename its file, or give it id = "..."`,
			d.key, other.file, other.line)
		return
	}
	l.definitions, k.definitions = append(l.definitions, d), append(k.definitions, d)
	l.byName[d.id], l.byName[d.key] = append(l.byName[d.id], d), append(l.byName[d.key], d)
}

// registerNatives gives each Go scriptable a definition that has nothing but its name.
func (l *loader) registerNatives() {
	for _, id := range sortedKeys(l.extensions.Scriptables) {
		table := l.state.L.NewTable()
		table.RawSetString("id", lua.LString(id))
		l.register(&declaration{table: table, file: "(Go)", mod: "host", title: fmt.Sprintf("%s %q", plainKind, id)}, l.kinds[plainKind])
		if d := l.lookUpDefinition("host:"+id, plainKind); d != nil {
			d.native = l.extensions.Scriptables[id]
		}
	}
}
