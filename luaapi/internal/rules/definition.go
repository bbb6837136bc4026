package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/luadata"
)

// definition is what all the objects of one joker, say, have in common.
type definition struct {
	*declaration
	kind     *kind
	id, key  string // "mod:key", and the key alone
	uid      string // the kind and the id, as an id is unique only within its kind
	name     string
	named    *lua.LTable // where its table has its keys, once that is frozen
	config   *lua.LTable
	defaults *plain.Table // of an object's state
	shown    *plain.Table // the fields that a view gets
	template string       // the text, with its {placeholders}
	owner    script.Owner // its Types are of what its text may show, as far as fields and tasks tell
	blocks   map[string]*script.Block
	listings map[string]*listing // by state, made on demand
	native   func(script.Place) script.Scriptable

	// Its own contract points, or its kind's. Nil leaves the default.
	getStateExec, retrieveScripts, executeScripts *lua.LFunction
}

// declarations returns all that had a say in the definition, the weakest first.
func (d *definition) declarations() (all []*declaration) {
	for in := d.declaration; in != nil; in = in.parent {
		all = slices.Concat([]*declaration{in}, in.patches, all)
	}
	return all
}

func (d *definition) readableName() string {
	return cmp.Or(text(d.table, "name"), text(d.table, "canonical_name"), titleOf(d.key))
}

// titleOf makes "Guest of Honour" of guest_of_honour.
func titleOf(key string) string {
	words := strings.Split(key, "_")
	for i, word := range words {
		if i == 0 || i == len(words)-1 || !slices.Contains(minorWords, word) {
			words[i] = script.Capitalise(word)
		}
	}
	return strings.Join(words, " ")
}

var minorWords = []string{"a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to"}

// configWith returns the config of an object that has some of its own.
func (d *definition) configWith(own *plain.Table) *plain.Table {
	config, _ := d.shown.Get("config").(*plain.Table)
	return config.Merge(own)
}

// checkConfigKey refuses a key that an object cannot have a value of its own for.
func (d *definition) checkConfigKey(name string) error {
	if field(d.config, name) == lua.LNil {
		return fmt.Errorf("%s has no %q in its config%s", d.title, name, report.Hint(name, names(d.config)))
	}
	return nil
}

var definitionSchema = schemaOf("id", "string?", "name", "string?", "text", "any?", "art", "string?", "extends", "string?",
	"config", "table?", "state", "table?", "scripts", "table?", "canonical_name", "string?",
	"get_state_exec", "function?", "retrieve_scripts", "function?", "execute_scripts", "function?")

// fillDefinitions takes each after the one that it extends, and passes over those that would only repeat its faults.
func (l *loader) fillDefinitions() {
	sound := make(map[*definition]bool, len(l.definitions))
	var build func(d *definition, heirs []*definition) bool
	build = func(d *definition, heirs []*definition) bool {
		if _, built := sound[d]; built {
			return sound[d]
		}
		before := len(l.problems)
		if sound[d] = l.inherit(d, heirs, build); sound[d] {
			if l.fillDefinition(d); len(l.problems) == before {
				l.vet(d)
			}
			sound[d] = len(l.problems) == before
		}
		return sound[d]
	}
	for _, d := range l.definitions {
		build(d, nil)
	}
}

func (l *loader) fillDefinition(d *definition) {
	p, table := place{in: d.declaration}, d.table
	if d.kind.id != plainKind && !l.checkFields(p, table, d.kind.keys) {
		return
	}
	d.name = d.readableName()
	d.config = cmp.Or(subtable(table, "config"), l.state.L.NewTable())
	d.defaults = l.data(p.at("state"), field(table, "state"))
	for name := range d.defaults.Named() {
		if field(d.config, name) != lua.LNil {
			l.fail(p.at("state").at(name), "has %q in both config and state: rename one", name)
		}
	}
	contractPoint := func(name string) *lua.LFunction { return cmp.Or(function(table, name), function(d.kind.methods, name)) }
	d.getStateExec, d.retrieveScripts = contractPoint("get_state_exec"), contractPoint("retrieve_scripts")
	d.executeScripts = contractPoint("execute_scripts")

	d.shown = l.shownFields(d).With("config", l.data(p.at("config"), d.config))
	before := len(l.problems)
	unworded := l.compileScripts(d)
	if len(l.problems) == before {
		l.readText(p, d, unworded)
	}
	l.findTypos(d)
	l.checkArt(d)
}

// shownFields returns a definition's own fields that are plain data.
func (l *loader) shownFields(d *definition) *plain.Table {
	var fields []plain.Field
	for name := range d.kind.keys {
		if _, own := d.kind.fields[name]; own {
			value, _ := luadata.Reader{}.Read(name, d.field(name)) // a function is left out
			fields = append(fields, plain.Field{Key: name, Value: value})
		}
	}
	if art := l.artOf(d); art != "" {
		fields = append(fields, plain.Field{Key: "art", Value: art})
	}
	return plain.New(nil, fields)
}

// field returns a key of the definition, or its kind's default for it.
func (d *definition) field(name string) lua.LValue {
	if value := field(cmp.Or(d.named, d.table), name); value != lua.LNil {
		return value
	}
	return cmp.Or(d.kind.fields[name].fallback, lua.LNil)
}
