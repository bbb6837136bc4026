package script

import (
	"maps"
	"slices"

	"hotdeck/engine/plain"
)

// Registry is every word that a script may use. Checks at load, card text and the reference page all come from it.
type Registry struct {
	Tasks    map[string]Entry[Effect]
	Subjects map[string]Entry[Finder]
	Filters  map[string]Entry[Condition] // by their keys
	Tests    map[string]Entry[Test]      // the keys of a state filter
	Counts   map[string]Entry[Count]     // by their per_ names
	Signals  map[string]Signal
	Values   map[string]ValueKind
	Glossary
}

// Clone returns a copy to which a game can add its own words.
func (r *Registry) Clone() *Registry {
	return &Registry{
		Tasks: maps.Clone(r.Tasks), Subjects: maps.Clone(r.Subjects), Filters: maps.Clone(r.Filters), Tests: maps.Clone(r.Tests),
		Counts: maps.Clone(r.Counts), Signals: maps.Clone(r.Signals), Values: maps.Clone(r.Values), Glossary: r.Glossary,
	}
}

// Glossary is the names that one game declares.
type Glossary struct {
	Zones, Counters, Tokens, Grids, Properties, Kinds, States []string
	// Boards are the Zones that make up the board.
	Boards []string
	// Numbers are the Properties that some kind lets hold a number.
	Numbers []string
	// Words are how card text shows some values, such as "King" for "K".
	Words map[string]string
	// Definition returns the name of the one with an id, or says why there is none.
	Definition func(id string) (name string, err error)
}

// Entry is a task, a subject, a filter or a count.
type Entry[T any] struct {
	Doc string
	// Keys are those that it reads. A filter's first is its own.
	Keys []Key
	// Needs is the field of the event that it works on, if any.
	Needs  string
	Traits Traits
	// Subject is the kind that a count has by default, if it counts over subjects.
	Subject string
	// Build compiles one use, whose keys have been checked, and words it for card text.
	Build func(*Source) (T, string)
	// Like makes a task a short form of another. A "$key" in it stands for what that key is given, and Build only words it.
	Like *plain.Table
}

// Traits are what the engine must know of an entry.
type Traits uint8

// The traits of tasks, and then of subjects.
const (
	Consumes      Traits = 1 << iota // its subjects are used up, so two costs must not share one
	KeepsPrevious                    // it leaves the previous subjects as they are
	NeedsSubjects                    // it is a mistake to give it none
	Silent                           // it needs no words in card text

	Searches  // it looks among many, so a cost finds them first
	PicksOnce // it asks the player, but not again when its task repeats
)

// Key is one key of a table in a script.
type Key struct {
	Name     string
	Type     Type
	Default  Value
	Optional bool
	Doc      string
}

// Signal is a trigger that scripts may listen for.
type Signal struct {
	Doc    string
	Fields []string // nil allows any
	// Text follows each effect in card text: "for each scored card". Lead instead goes before them all, with {source} for the sender.
	Text, Lead string
	Order      int // card text goes by it
}

// ValueKind is a value that alterants may change.
type ValueKind struct {
	Doc, Text string
	Takes     Type // what it can be set to
	// AboutKey is the filter that says which property, token or counter an alterant of it is for.
	AboutKey string
}

func sortedKeys[V any](entries map[string]V) []string { return slices.Sorted(maps.Keys(entries)) }

func keyNames(keys []Key) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.Name
	}
	return names
}

// keysOf is for where the order does not matter, as sorting for each table of each card would slow a reload.
func keysOf[V any](entries map[string]V) []string {
	return slices.AppendSeq(make([]string, 0, len(entries)), maps.Keys(entries))
}
