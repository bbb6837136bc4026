package script

import (
	"cmp"
	"slices"
	"strings"

	"hotdeck/engine/plain"
)

// The filters that say who the sender must be, which card text puts in the signal's own words.
const (
	TriggerKey      = "trigger"
	StateTriggerKey = "filter_state_trigger"
)

// TurnKey is the filter that a signal's lead may take in as {turn}.
const TurnKey = "filter_turn"

// filterKeys returns those of each filter that the table has.
func (s *Source) filterKeys() (keys []Key) {
	for name := range s.table.Named() {
		keys = append(keys, s.Filters[name].Keys...)
	}
	return keys
}

// conditionWords are the filters of one table as card text has them.
type conditionWords struct {
	sender, words string
	turn          string // the part of words that TurnKey gave
}

func (c conditionWords) lead(signal Signal) string {
	if signal.Lead == "" {
		return ""
	}
	if c.sender == "" {
		c.sender = "a card"
	}
	if strings.Contains(signal.Lead, "{turn}") {
		c.words = strings.Replace(c.words, c.turn, "", 1)
	}
	turn := cmp.Or(strings.TrimPrefix(c.turn, "on "), "each turn")
	return tidy(strings.NewReplacer("{source}", c.sender, "{turn}", turn).Replace(signal.Lead) + " " + c.words)
}

func (c conditionWords) all() string {
	if c.sender != "" {
		return "if it is " + c.sender + " " + c.words
	}
	return c.words
}

// conditions compiles the keys of a block, a task or an alterant that decide whether it applies, less any that are excepted.
func (s *Source) conditions(into *[]Filter, except ...string) (c conditionWords) {
	var phrases []string
	for name := range s.table.Named() {
		entry, isFilter := s.Filters[name]
		if !isFilter || slices.Contains(except, name) {
			continue
		}
		s.checkNeeds(name, name, entry.Needs)
		holds, words := entry.Build(s)
		*into = append(*into, Filter{name, holds})
		switch {
		case name == StateTriggerKey:
			c.sender = words
		case name == TurnKey:
			c.turn, phrases = words, append(phrases, words)
		case name != TriggerKey:
			phrases = append(phrases, words)
		}
	}
	switch s.table.Text(TriggerKey) {
	case "self":
		c.sender = "this"
	case "another":
		if _, noun, described := strings.Cut(c.sender, " "); described {
			c.sender = "another " + noun
		} else {
			c.sender = "another card"
		}
	}
	// What the event is like comes before what else must hold.
	slices.SortStableFunc(phrases, func(a, b string) int { return isClause(a) - isClause(b) })
	c.words = tidy(strings.Join(phrases, " "))
	return c
}

func isClause(words string) int {
	if strings.HasPrefix(words, "if ") {
		return 1
	}
	return 0
}

// Noun words the objects that fit a state filter: "enemy creature with cost 3 or less".
type Noun [][]string // the words of each alternative's tests

// NounMark stands for the noun in the words of a Test. Words without it are the noun.
const NounMark = "<>"

// The adjectives that decide a noun's article.
const (
	otherWord = "other "
	hostWord  = "host "
)

// One gives the singular with its article.
func (n Noun) One() string {
	words := n.Word(false)
	if strings.HasPrefix(words, hostWord) {
		return "the " + words
	}
	return Indefinite(words)
}

// Word gives the singular or the plural.
func (n Noun) Word(plural bool) string {
	alternatives := []string{}
	for _, tests := range append(n, make(Noun, max(0, 1-len(n)))...) {
		first, phrase, noun := "", NounMark, ""
		for _, words := range tests {
			switch {
			case words == otherWord+NounMark || words == hostWord+NounMark:
				first = strings.TrimSuffix(words, NounMark)
			case strings.Contains(words, NounMark):
				phrase = strings.Replace(words, NounMark, phrase, 1)
			default:
				noun = tidy(noun + " " + words)
			}
		}
		if noun == "" {
			noun = "card"
		}
		if plural {
			noun = Plural(noun)
		}
		alternatives = append(alternatives, first+strings.Replace(phrase, NounMark, noun, 1))
	}
	return strings.Join(slices.Compact(alternatives), " or ")
}

// StateFilter compiles the list of maps at a key. An object must fit every entry of any one map. With no list, all fit.
func (s *Source) StateFilter(key string) (Test, Noun) {
	var alternatives [][]Test
	var noun Noun
	for _, record := range s.records(key) {
		tests, words := record.tests()
		alternatives, noun = append(alternatives, tests), append(noun, words)
	}
	return func(r *Run, m Member) (bool, error) {
		if m == nil {
			return true, nil
		}
		for _, tests := range alternatives {
			fits := true
			for i := 0; fits && i < len(tests); i++ {
				var err error
				if fits, err = tests[i](r, m); err != nil {
					return false, err
				}
			}
			if fits {
				return true, nil
			}
		}
		return len(alternatives) == 0, nil
	}, noun
}

// takeAnySuffix are the tests whose key may be followed by anything. The others may be followed by a number.
var takeAnySuffix = []string{"filter_properties", "filter_tokens", "filter_cardfilters"}

// tests reads one map. A key may have a suffix, so that it can be there twice.
func (s *Source) tests() (tests []Test, words []string) {
	entryOf := func(name string) (Entry[Test], bool) {
		entry, known := s.Tests[strings.TrimRight(name, "_0123456789")]
		for _, stem := range takeAnySuffix {
			if !known && strings.HasPrefix(name, stem) {
				entry, known = s.Tests[stem]
			}
		}
		return entry, known
	}
	var keys []Key
	for name := range s.table.Named() {
		if entry, known := entryOf(name); known {
			own := entry.Keys[0]
			own.Name = name
			keys = append(append(keys, own), entry.Keys[1:]...)
		}
	}
	if !s.openRecord(keys, keysOf(s.Tests)...) {
		return nil, nil
	}
	for name, value := range s.table.Named() {
		if entry, known := entryOf(name); known {
			use := s.source(s.path, s.table.With(entry.Keys[0].Name, value), s)
			use.keys = entry.Keys
			test, phrase := entry.Build(use)
			tests, words = append(tests, test), append(words, strings.Split(phrase, "\n")...)
		}
	}
	return tests, words
}

// AlterantKeys are those of an alterant, beside filters.
var AlterantKeys = []Key{
	{Name: "value", Type: ValueName, Optional: true, Doc: "the value that it alters; `filter_task` says the same"},
	{Name: "set", Type: Anything, Optional: true, Doc: "every `set` applies first"},
	{Name: "add", Type: anyAmount, Optional: true, Doc: "then every `add`; `alteration` says the same"},
	{Name: "alteration", Type: anyAmount.Or(customScript), Optional: true},
	{Name: "run", Type: Code, Optional: true, Doc: "`function(self, event, game)`, which gives an `alteration` that is `custom_script`"},
	{Name: "multiply", Type: anyAmount, Optional: true, Doc: "then this"},
	{Name: "at_least", Type: anyAmount, Optional: true, Doc: "then this"},
	{Name: "at_most", Type: anyAmount, Optional: true, Doc: "and last this"},
	{Name: "text", Type: Text, Optional: true, Doc: "replaces its words in card text"},
}

var anyAmount = Type{Name: "a number or a count", Refuse: Number.Refuse, Counts: true}

const (
	taskFilterKey = "filter_task"
	customScript  = "custom_script"
)

func (c *Compiler) alterants(script *Script, path Path, list *plain.Table) {
	var sentences []string
	for i, item := range list.Items() {
		table, ok := item.(*plain.Table)
		if !ok {
			c.failKey(path.At(i+1), Table.Refuse(c.Registry, item))
			continue
		}
		alterants, words := c.source(path.At(i+1), table, nil).alterant()
		script.Alterants, sentences = append(script.Alterants, alterants...), append(sentences, words)
	}
	script.Text = Sentences(sentences...)
}

func (s *Source) alterant() (alterants []Alterant, words string) {
	name := s.table.Text("value")
	if _, known := s.Values[name]; name != "" && !known {
		s.fail(s.path.At("value"), "alters%s", strings.TrimPrefix(ValueName.Refuse(s.Registry, name), "names an"))
		return nil, ""
	}
	if !s.openRecord(slices.Concat(AlterantKeys, s.filterKeys()), keysOf(s.Filters)...) {
		return nil, ""
	}
	if name == "" {
		if name = s.Text(taskFilterKey); name == "" {
			s.Fail("value", ValueName.Refuse(s.Registry, nil))
			return nil, ""
		}
	}
	if (s.Written("alteration") == customScript) != s.Has("run") {
		s.Fail("run", `and alteration = "custom_script" must be given together`)
		return nil, ""
	} else if s.Has("run") {
		s.table = s.table.With("alteration", s.Written("run"))
	}
	kind := s.Values[name]
	base := Alterant{Altered: Altered{Name: name}}
	except := []string{taskFilterKey}
	if about, _ := s.table.Get(kind.AboutKey).(string); about != "" && !s.isWorkedOut(about, Text) {
		base.About, except = about, append(except, kind.AboutKey)
	}
	conditions := s.conditions(&base.Filters, except...)

	var effects []string
	for i, key := range append(slices.Clip(operationKeys), "alteration") {
		if !s.Has(key) {
			continue
		}
		alterant := base
		if alterant.Operation = Operation(i); i == len(operationKeys) {
			alterant.Operation = Add
		}
		if alterant.Operation != Set {
			alterant.Amount = s.Operand(key)
		} else if alterant.Amount = s.OperandOf(key, s.Written(key), kind.Takes); alterant.Amount.get == nil {
			if why := kind.Takes.Refuse(s.Registry, s.Written(key)); why != "" {
				s.Fail(key, why)
			}
		}
		alterants, effects = append(alterants, alterant), append(effects, alterant.word(kind, &conditions))
	}
	if alterants == nil {
		s.failKey(s.path, "must say what it does, with one of "+strings.Join(operationKeys, ", "))
	}
	if s.Has("text") {
		return alterants, s.template("text")
	}
	return alterants, tidy(strings.Join(effects, ", ")+" "+s.suffix+" "+conditions.all()) + s.where()
}
