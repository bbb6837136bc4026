package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
)

// vocabulary is the words that a game declares for its content to use.
type vocabulary struct {
	kinds   map[string]*kind
	signals map[string]*signal
	values  map[string]*value
	// registry has those signals and values too, with the tasks, filters, counts and subjects, stock ones included.
	registry *script.Registry
}

// kind is a sort of object, such as a joker.
type kind struct {
	id          string
	stateExec   string // the state in which a script with no state key runs
	zone        string // where --give puts one
	publicState bool
	fields      schema   // of its definitions
	keys        schema   // the fields, and what every definition may have
	properties  schema   // of its objects; nil allows any
	required    []string // the properties that have no default
	methods     *lua.LTable
	check       *lua.LFunction // of its definitions, at load
	give        *lua.LFunction // the game's own way to give one
	computed    map[string]*lua.LFunction
	traits      []string      // the properties that name a definition, whose fields show through
	values      []string      // the game's values that its objects have as keys
	sortedBy    string        // the field that orders its definitions, if any
	definitions []*definition // in that order, or by id

	readers map[string]reader
	types   map[string]script.Type // of its fields
	worked  []string               // the keys that a view gets beside the properties and fields
}

type signal struct {
	stock  bool // the engine sends it, and so its event needs no check
	fields schema
	keys   []string // of fields, sorted
}

type value struct {
	fallback lua.LValue // or a function that gives it
}

var (
	kindSchema = schemaOf("id", "string", "state_exec", "string?", "zone", "string?", "public_state", "boolean?",
		"fields", "table?", "properties", "table?", "methods", "table?", "computed", "table?",
		"check", "function?", "give", "function?", "sorted_by", "string?", "traits", "list of string?", "values", "list of string?")
	signalSchema = schemaOf("id", "string", "text", "string?", "lead", "string?", "fields", "table?")
	valueSchema  = schemaOf("id", "string", "text", "string?", "default", "any?")
)

func (l *loader) buildVocabulary() {
	// Kinds come first and empty, as any field may have one as its type.
	l.kinds = buildWords(l, "kind", kindSchema, func(p place) *kind { return &kind{id: p.in.key()} })
	l.kinds[plainKind] = &kind{id: plainKind}
	if len(l.problems) > 0 {
		return
	}
	l.registry = stock.Registry()
	l.buildSignals()
	l.values = buildWords(l, "value", valueSchema, func(p place) *value {
		v := &value{fallback: field(p.in.table, "default")}
		if _, taken := l.registry.Values[p.in.key()]; taken {
			l.fail(p, "is built in: give it another id")
		}
		l.registry.Values[p.in.key()] = script.ValueKind{Text: cmp.Or(text(p.in.table, "text"), p.in.key()), Takes: l.scriptType(v.takes())}
		return v
	})
	for _, d := range l.declarations("kind") {
		l.fillKind(place{in: d}, l.kinds[d.key()])
	}
	for _, k := range l.kinds {
		l.buildReaders(k)
	}
	l.buildScriptWords()
}

func (l *loader) buildSignals() {
	builtIn := maps.Clone(l.registry.Signals)
	l.signals = buildWords(l, "signal", signalSchema, func(p place) *signal {
		id, fields := p.in.key(), l.readSchema(p.at("fields"), field(p.in.table, "fields"))
		entry := script.Signal{Text: text(p.in.table, "text"), Lead: text(p.in.table, "lead"), Order: 1 + slices.Index(l.declared, p.in)}
		if _, taken := builtIn[id]; id != script.Manual { // whose event is the caller's to make
			if entry.Fields = append([]string{}, sortedKeys(fields)...); taken {
				l.fail(p, "is built in, so scripts can listen for it without this")
			}
		}
		l.registry.Signals[id] = entry
		return &signal{fields: fields, keys: sortedKeys(fields)}
	})
	for id, entry := range builtIn {
		l.signals[id] = cmp.Or(l.signals[id], &signal{stock: id != script.Manual, keys: entry.Fields})
	}
}

// takes returns what a value can be set to: the type of its default, where that tells.
func (v *value) takes() fieldType {
	if v.fallback == lua.LNil || v.fallback.Type() == lua.LTFunction {
		return fieldType{name: "any"}
	}
	return fieldType{name: v.fallback.Type().String()}
}

// buildWords builds each call of one constructor, by its id.
func buildWords[T any](l *loader, constructor string, s schema, build func(place) *T) map[string]*T {
	words, first := map[string]*T{}, map[string]*declaration{}
	for _, d := range l.declarations(constructor) {
		p, id := place{in: d}, d.key()
		if other := first[id]; other != nil {
			l.fail(p, "is declared already, at %s:%d", other.file, other.line)
		} else if l.checkFields(p, d.table, s) {
			words[id], first[id] = build(p), d
		}
	}
	return words
}

func (l *loader) fillKind(p place, k *kind) {
	table := p.in.table
	k.stateExec, k.zone, k.publicState = text(table, "state_exec"), text(table, "zone"), flag(table, "public_state")
	k.fields = l.readSchema(p.at("fields"), field(table, "fields"))
	k.types = map[string]script.Type{}
	for name, t := range k.fields {
		k.types[name] = l.scriptType(t)
	}
	k.sortedBy = text(table, "sorted_by")
	if t := k.fields[k.sortedBy]; k.sortedBy != "" && (t.list || t.name != "number" && t.name != "integer") {
		l.failKey(p.at("sorted_by"), "must be one of its fields, and that a number")
	}
	k.keys = maps.Clone(definitionSchema)
	maps.Copy(k.keys, k.fields)
	if properties := field(table, "properties"); properties != lua.LNil {
		k.properties = l.readSchema(p.at("properties"), properties)
	}
	k.required = slices.DeleteFunc(sortedKeys(k.properties), func(name string) bool { return k.properties[name].optional })
	k.methods, k.check, k.give = subtable(table, "methods"), function(table, "check"), function(table, "give")
	k.computed = map[string]*lua.LFunction{}
	for name, getter := range l.named(p.at("computed"), field(table, "computed"), "price = function(self, game) ... end") {
		if l.checkType(p.at("computed").at(name), getter, fieldType{name: "function"}) {
			k.computed[name] = getter.(*lua.LFunction)
		}
	}
	for position, name := range texts(field(table, "traits")) {
		if l.kinds[k.properties[name].name] == nil {
			l.failKey(p.at("traits").at(position+1), "must be a property whose type is a kind"+report.Hint(name, sortedKeys(k.properties)))
		} else {
			k.traits = append(k.traits, name)
		}
	}
	k.values = texts(field(table, "values"))
	for position, name := range k.values {
		if _, err := lookUp(l.values, "value", name); err != nil {
			l.failKey(p.at("values").at(position+1), "names an "+err.Error())
		}
	}
	for _, group := range []string{"fields", "properties", "methods", "computed"} {
		for _, name := range names(subtable(table, group)) {
			if slices.Contains(reservedKeys, name) {
				l.failKey(p.at(group).at(name), "needs another name: every object has that key already")
			}
		}
	}
}

// triggers returns every key that a table of scripts may have.
func (v vocabulary) triggers() []string {
	return append(slices.Collect(maps.Keys(v.signals)), script.Alterants, script.AnySignal)
}

// lookUp finds a declared word, or says that it is unknown.
func lookUp[T any](words map[string]*T, what, name string) (*T, error) {
	if word := words[name]; word != nil {
		return word, nil
	}
	return nil, fmt.Errorf("unknown %s %q%s", what, name, report.Hint(name, sortedKeys(words)))
}

// checkEvent returns an error unless an event has the fields that its signal declares.
func (r *Rules) checkEvent(s *signal, event *lua.LTable) error {
	if s.stock {
		return nil
	}
	for _, key := range s.keys {
		if why := r.refusal(s.fields[key], event.RawGetString(key)); why != "" {
			return fmt.Errorf("event.%s %s", key, why)
		}
	}
	return nil
}
