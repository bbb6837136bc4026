// Package outline describes, as plain data, all that a game's rules have a name for.
package outline

// Outline is a game's vocabulary and content. Kinds, values, bots and the words of scripts are sorted by id, and the
// rest are in the game's own order.
type Outline struct {
	Kinds    []Kind `json:"kinds"`
	Signals  []Word `json:"signals"`
	Values   []Word `json:"values"`
	Zones    []Word `json:"zones"`
	Counters []Word `json:"counters"`
	Options  []Word `json:"options"`
	Actions  []Word `json:"actions"`
	Bots     []Word `json:"bots"`
	Tasks    []Word `json:"tasks"`
	Filters  []Word `json:"filters"`
	Counts   []Word `json:"counts"`
	Subjects []Word `json:"subjects"`

	// TaskKeys are those that any task may have.
	TaskKeys []Key `json:"-"`
}

// Word is one thing with a name.
type Word struct {
	ID   string `json:"id"`             // as Lua spells it
	Text string `json:"text,omitempty"` // what it is called, or what it means
	// Keys are a kind's fields, a signal's details, or the arguments of a word of scripts.
	Keys []Key `json:"keys,omitempty"`
	// Default is a value's or an option's, or where a counter starts.
	Default any `json:"default,omitempty"`
	// Notes are short facts, such as "per seat".
	Notes []string `json:"notes,omitempty"`
	File  string   `json:"file,omitempty"`
	Line  int      `json:"line,omitempty"`
	// BuiltIn says that the host declares it, so that it has no file.
	BuiltIn bool `json:"built_in,omitempty"`
	// Open says that a signal takes any details.
	Open bool `json:"-"`
}

// Kind is a sort of object, with its definitions.
type Kind struct {
	Word
	// ObjectKeys are its objects' properties, computed keys, values and methods.
	ObjectKeys  []string     `json:"object_keys,omitempty"`
	Definitions []Definition `json:"definitions"`
}

// Definition is one joker, say.
type Definition struct {
	ID    string `json:"id"`    // with its mod, as in "duel:wisp"
	Short string `json:"short"` // without, unless an earlier mod has that id too
	Name  string `json:"name"`
	File  string `json:"file"`
	Line  int    `json:"line"`
}

// Key is one key of a table.
type Key struct {
	Name string `json:"name"`
	// Type is "any", "boolean", "function", "integer", "number", "object", "string", "table" or the id of a kind.
	Type     string   `json:"type"`
	OneOf    []string `json:"one_of,omitempty"`
	List     bool     `json:"list,omitempty"`
	Optional bool     `json:"optional,omitempty"`
	Default  any      `json:"default,omitempty"`
	Text     string   `json:"text,omitempty"`
}

// Source is a default that JSON has no scalar for, as a table, in words.
type Source string
