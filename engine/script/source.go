package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

// Path leads to a key inside a definition, by strings and by ints from 1.
type Path []any

// At returns the path one step further.
func (p Path) At(key any) Path { return append(slices.Clip(p), key) }

func (p Path) String() string {
	var out strings.Builder
	for _, key := range p {
		if name, ok := key.(string); ok {
			out.WriteString("." + name)
		} else {
			out.WriteString("[" + strconv.Itoa(key.(int)) + "]")
		}
	}
	return strings.TrimPrefix(out.String(), ".")
}

// Problem is a mistake in a script.
type Problem struct {
	Path Path
	// Words follow the owner's title directly, so they start with a space or a colon.
	Words string
}

// Source is one table of a script that is being compiled. What its methods return for a faulty key is harmless.
type Source struct {
	*Compiler
	// SubjectWords says what a task or a count acts on: "target creature".
	SubjectWords string
	// Your says whose zones and counters those are: "your" or "their".
	Your string
	// TakesAll tells a subject to find all that fit, unless it is told how many.
	TakesAll bool
	// Several is set by a subject or a task that may leave more than one card as previous.
	Several bool

	path   Path
	table  *plain.Table
	keys   []Key
	parent *Source

	clauses []string // such as "X is the number of cards in your hand"
}

func (c *Compiler) source(path Path, table *plain.Table, parent *Source) *Source {
	s := &Source{Compiler: c, path: path, table: table, parent: parent, Your: "your"}
	if parent != nil {
		s.Your = parent.Your
	}
	return s
}

func (c *Compiler) fail(path Path, format string, args ...any) {
	c.Problems = append(c.Problems, Problem{path, " " + fmt.Sprintf(format, args...)})
}

func (c *Compiler) failKey(path Path, why string) {
	c.Problems = append(c.Problems, Problem{path, ": " + path.String() + " " + why})
}

// Fail records a problem, in words that follow a key's name.
func (s *Source) Fail(key, why string) { s.failKey(s.path.At(key), why) }

// open holds the table to its keys and to any others that are known, and reports whether it fits them.
func (s *Source) open(keys []Key, others ...string) bool {
	s.keys = keys
	before, meant := len(s.Problems), []string(nil)
	for name := range s.table.Named() {
		if _, declared := s.key(name); declared || slices.Contains(others, name) || s.isDefinitionOfCount(name) {
			continue
		}
		known := slices.Concat(keyNames(keys), others)
		if strings.HasPrefix(name, countPrefix) {
			known = append(known, sortedKeys(s.Counts)...)
		}
		s.fail(s.path.At(name), "has unknown key %q in %s%s", name, s.path, report.Hint(name, known))
		meant = append(meant, report.Nearest(name, known))
	}
	for i, key := range keys {
		if slices.ContainsFunc(keys[:i], func(k Key) bool { return k.Name == key.Name }) {
			continue
		}
		value := s.table.Get(key.Name)
		if value == nil && (key.Optional || key.Default != nil || slices.Contains(meant, key.Name)) || s.isWorkedOut(value, key.Type) {
			continue
		}
		if key.Type.Respell != nil && value != nil {
			value = key.Type.Respell(s.Registry, value)
			s.table = s.table.With(key.Name, value)
		}
		if why := key.Type.Refuse(s.Registry, value); why != "" {
			s.Fail(key.Name, why+s.amountHint(key.Type, value))
		}
	}
	return len(s.Problems) == before
}

// openRecord is open for a table that must have no items.
func (s *Source) openRecord(keys []Key, others ...string) bool {
	if items := s.table.Items(); len(items) > 0 {
		s.fail(s.path.At(1), "has %s with no key in %s (write key = value)", describeWritten(items[0]), s.path)
		return false
	}
	return s.open(keys, others...)
}

func (s *Source) key(name string) (Key, bool) {
	for _, key := range s.keys {
		if key.Name == name {
			return key, true
		}
	}
	return Key{}, false
}

// Has reports whether a key is written.
func (s *Source) Has(key string) bool { return s.table.Get(key) != nil }

// Written returns a key as it is written, or else its default.
func (s *Source) Written(key string) Value {
	if value := s.table.Get(key); value != nil {
		return value
	}
	declared, _ := s.key(key)
	return declared.Default
}

// Constant is Written for a key that must be known at load.
func (s *Source) Constant(key string) Value {
	value := s.Written(key)
	if declared, _ := s.key(key); s.isWorkedOut(value, declared.Type) {
		s.Fail(key, "must be written out: it cannot be worked out in play")
		return declared.Default
	}
	return value
}

// Text returns a Constant that is a string, or "".
func (s *Source) Text(key string) string {
	text, _ := s.Constant(key).(string)
	return text
}

// Flag reports whether a Constant is true.
func (s *Source) Flag(key string) bool { return s.Constant(key) == true }

// Texts returns a Constant that is a string or a list of them.
func (s *Source) Texts(key string) (texts []string) {
	for _, item := range AsList(s.Constant(key)) {
		texts = append(texts, plain.Format(item))
	}
	return texts
}

// Seat returns a Constant of that type.
func (s *Source) Seat(key string) SeatChoice {
	return SeatChoice(max(0, slices.Index(seatChoices, s.Text(key))))
}

// AsList returns the items of a list, or any other value alone.
func AsList(value Value) []Value {
	if list, ok := value.(*plain.Table); ok || value == nil {
		return list.Items()
	}
	return []Value{value}
}

// Inner opens the table at a key.
func (s *Source) Inner(key string, keys ...Key) *Source {
	table, _ := s.Constant(key).(*plain.Table)
	inner := s.source(s.path.At(key), table, s)
	inner.openRecord(keys)
	return inner
}

// Records opens each table of the list at a key. A lone table stands for a list of one.
func (s *Source) Records(key string, keys ...Key) []*Source {
	records := s.records(key)
	for _, record := range records {
		record.openRecord(keys)
	}
	return records
}

func (s *Source) records(key string) (records []*Source) {
	list, _ := s.Constant(key).(*plain.Table)
	if len(list.Fields()) > 0 {
		return []*Source{s.source(s.path.At(key), list, s)}
	}
	for i, item := range list.Items() {
		table, ok := item.(*plain.Table)
		if path := s.path.At(key).At(i + 1); ok {
			records = append(records, s.source(path, table, s))
		} else {
			s.failKey(path, Table.Refuse(s.Registry, item))
		}
	}
	return records
}

// Map opens a table whose keys are names of one type, and returns those in order.
func (s *Source) Map(key string, names, values Type) (*Source, []string) {
	table, _ := s.Constant(key).(*plain.Table)
	var keys []Key
	for name := range table.Named() {
		if why := names.Refuse(s.Registry, name); why != "" {
			s.failKey(s.path.At(key).At(name), why)
		}
		keys = append(keys, Key{Name: name, Type: values})
	}
	return s.Inner(key, keys...), keyNames(keys)
}

func (s *Source) checkNeeds(key, name, needs string) {
	if needs != "" && s.fields != nil && !slices.Contains(s.fields, needs) {
		s.fail(s.path.At(key), "uses %s, which %s", name, s.Lacking(needs))
	}
}

// Lacking words the mistake of using a task or a filter on an event without the field that it needs.
func (r *Registry) Lacking(needs string) string {
	having := slices.DeleteFunc(sortedKeys(r.Signals), func(id string) bool { return !slices.Contains(r.Signals[id].Fields, needs) })
	return fmt.Sprintf("needs event.%s, which this signal lacks (these have it: %s)", needs, strings.Join(having, ", "))
}

// amountHint names the amount that a refused word is nearly.
func (s *Source) amountHint(t Type, written Value) string {
	word, _ := written.(string)
	if nearest := report.Nearest(strings.TrimLeft(word, "+-"), append(sortedKeys(s.Counts), retrieved)); t.Counts && nearest != "" {
		return fmt.Sprintf(" (did you mean %q?)", nearest)
	}
	return ""
}
