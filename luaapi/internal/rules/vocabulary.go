package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/engine/script"
)

// vocabulary is the words that a game declares for its content to use.
type vocabulary struct {
	kinds   map[string]*kind
	signals map[string]*signal
	values  map[string]*value
	tasks   map[string]*task
	filters map[string]*filter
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
	computed    map[string]*lua.LFunction
	traits      []string      // the properties that name a definition, whose fields show through
	values      []string      // the game's values that its objects have as keys
	definitions []*definition // by id

	readers map[string]reader
	worked  []string // the keys that a view gets beside the properties and fields
}

type signal struct {
	text   string
	order  int // of declaration, which generated text follows
	fields schema
	keys   []string // of fields, sorted
}

type value struct {
	text     string
	fallback lua.LValue // or a function that gives it
}

type task struct {
	needs  string // the field of the event that it works on, if any
	text   string
	fields schema
	run    *lua.LFunction
}

type filter struct {
	needs string
	text  string
	takes fieldType
	run   *lua.LFunction
}

// Triggers that need no declaring.
const (
	manualTrigger = "manual"
	anyTrigger    = "*"
)

var (
	kindSchema = schemaOf("id", "string", "state_exec", "string?", "zone", "string?", "public_state", "boolean?",
		"fields", "table?", "properties", "table?", "methods", "table?", "computed", "table?",
		"traits", "list of string?", "values", "list of string?")
	signalSchema = schemaOf("id", "string", "text", "string?", "fields", "table?")
	valueSchema  = schemaOf("id", "string", "text", "string?", "default", "any?")
	taskSchema   = schemaOf("id", "string", "text", "string?", "fields", "table?", "needs", "string?", "run", "function")
	filterSchema = schemaOf("id", "string", "text", "string?", "takes", "any?", "needs", "string?", "run", "function")
)

func (l *loader) buildVocabulary() {
	// Kinds come first and empty, as any field may have one as its type.
	l.kinds = buildWords(l, "kind", kindSchema, func(p place) *kind { return &kind{id: p.in.key()} })
	l.kinds[plainKind] = &kind{id: plainKind}
	if len(l.problems) > 0 {
		return
	}
	l.signals = buildWords(l, "signal", signalSchema, func(p place) *signal {
		fields := l.readSchema(p.at("fields"), field(p.in.table, "fields"))
		return &signal{text: text(p.in.table, "text"), order: slices.Index(l.declared, p.in), fields: fields, keys: sortedKeys(fields)}
	})
	l.signals[manualTrigger] = cmp.Or(l.signals[manualTrigger], &signal{})
	l.values = buildWords(l, "value", valueSchema, func(p place) *value {
		return &value{text: cmp.Or(text(p.in.table, "text"), p.in.key()), fallback: field(p.in.table, "default")}
	})
	for _, d := range l.declarations("kind") {
		l.fillKind(place{in: d}, l.kinds[d.key()])
	}
	for _, k := range l.kinds {
		l.buildReaders(k)
	}
	l.tasks = buildWords(l, "task", taskSchema, l.buildTask)
	l.filters = buildWords(l, "filter", filterSchema, func(p place) *filter {
		f := &filter{needs: text(p.in.table, "needs"), text: text(p.in.table, "text"), takes: fieldType{name: "any"}, run: function(p.in.table, "run")}
		if takes := field(p.in.table, "takes"); takes != lua.LNil {
			f.takes = l.readType(p.at("takes"), takes)
		}
		l.checkPlaceholders(p.at("text"), f.text, []string{"value"})
		return f
	})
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
	k.keys = maps.Clone(definitionSchema)
	maps.Copy(k.keys, k.fields)
	if properties := field(table, "properties"); properties != lua.LNil {
		k.properties = l.readSchema(p.at("properties"), properties)
	}
	k.required = slices.DeleteFunc(sortedKeys(k.properties), func(name string) bool { return k.properties[name].optional })
	k.methods = subtable(table, "methods")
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

func (l *loader) buildTask(p place) *task {
	t := &task{needs: text(p.in.table, "needs"), text: text(p.in.table, "text"), run: function(p.in.table, "run")}
	t.fields = l.readSchema(p.at("fields"), field(p.in.table, "fields"))
	for name := range t.fields {
		if slices.Contains(taskKeys, name) || slices.Contains(conditionKeys, name) {
			l.failKey(p.at("fields").at(name), "needs another name: every task has that key already")
		}
	}
	l.checkPlaceholders(p.at("text"), t.text, sortedKeys(t.fields))
	return t
}

// triggers returns every key that a table of scripts may have.
func (v vocabulary) triggers() []string {
	return append(slices.Collect(maps.Keys(v.signals)), script.Alterants, anyTrigger)
}

// lookUp finds a declared word, or says that it is unknown.
func lookUp[T any](words map[string]*T, what, name string) (*T, error) {
	if word := words[name]; word != nil {
		return word, nil
	}
	return nil, fmt.Errorf("unknown %s %q%s", what, name, report.Hint(name, sortedKeys(words)))
}

// lacking words the mistake of using a task or a filter on an event without the field that it needs.
func (v vocabulary) lacking(needs string) string {
	having := slices.DeleteFunc(sortedKeys(v.signals), func(id string) bool { return !slices.Contains(v.signals[id].keys, needs) })
	return fmt.Sprintf("needs event.%s, which this signal lacks (these have it: %s)", needs, strings.Join(having, ", "))
}

// checkEvent returns an error unless an event has the fields that its signal declares.
func (r *Rules) checkEvent(s *signal, event *lua.LTable) error {
	for _, key := range s.keys {
		if why := r.refusal(s.fields[key], event.RawGetString(key)); why != "" {
			return fmt.Errorf("event.%s %s", key, why)
		}
	}
	return nil
}
