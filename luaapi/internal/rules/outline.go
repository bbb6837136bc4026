package rules

import (
	"cmp"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/luadata"
	"hotdeck/luaapi/internal/outline"
)

// Outline returns all that the game has a name for, built-in words included.
func (r *Rules) Outline() outline.Outline {
	return outline.Outline{
		Kinds: r.outlineKinds(), Signals: r.outlineSignals(), Values: r.outlineValues(), Bots: r.outlineBots(),
		Zones: r.outlineZones(), Counters: r.outlineCounters(), Options: r.outlineOptions(), Actions: r.outlineActions(),
		Tasks:    outlineEntries(r, "task", "", r.registry.Tasks),
		Filters:  outlineEntries(r, "filter", "filter_", r.registry.Filters),
		Counts:   outlineEntries(r, "count", "per_", r.registry.Counts),
		Subjects: outlineEntries(r, "subject", "", r.registry.Subjects),
		TaskKeys: outlineScriptKeys(slices.Concat(script.TaskKeys, script.SubjectKeys)),
	}
}

// declaredWord starts a word at the call of a constructor that has its id. With no such call, the word is built in.
func (r *Rules) declaredWord(constructor, id string) (outline.Word, *declaration) {
	for _, d := range r.declared {
		if d.constructor == constructor && d.key() == id {
			return outline.Word{ID: id, Text: cmp.Or(text(d.table, "text"), text(d.table, "lead")), File: d.file, Line: d.line}, d
		}
	}
	return outline.Word{ID: id, BuiltIn: true}, nil
}

func (r *Rules) outlineKinds() []outline.Kind {
	kinds := []outline.Kind{}
	for _, id := range sortedKeys(r.kinds) {
		k := r.kinds[id]
		if id == plainKind && len(k.definitions) == 0 {
			continue
		}
		listed := outline.Kind{Definitions: []outline.Definition{}}
		listed.Word, _ = r.declaredWord("kind", id)
		listed.Keys = outlineSchema(k.fields)
		listed.ObjectKeys = slices.Concat(sortedKeys(k.properties), sortedKeys(k.computed), k.values, names(k.methods))
		for _, d := range k.definitions {
			listed.Definitions = append(listed.Definitions, outline.Definition{ID: d.id, Short: r.shortID(d), Name: d.name, File: d.file, Line: d.line})
		}
		kinds = append(kinds, listed)
	}
	return kinds
}

func (r *Rules) outlineSignals() (words []outline.Word) {
	ids := sortedKeys(r.signals)
	rank := func(id string) int { return cmp.Or(r.registry.Signals[id].Order, math.MaxInt) } // built-in ones have no order
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	for _, id := range ids {
		word, _ := r.declaredWord("signal", id)
		word.Keys, word.Open = outlineSchema(r.signals[id].fields), id == script.Manual
		if entry := r.registry.Signals[id]; word.BuiltIn {
			word.Text = cmp.Or(entry.Lead, entry.Doc)
			for _, name := range entry.Fields {
				word.Keys = append(word.Keys, outline.Key{Name: name, Type: "any"})
			}
		}
		words = append(words, word)
	}
	return words
}

func (r *Rules) outlineValues() (words []outline.Word) {
	for _, id := range sortedKeys(r.registry.Values) {
		word, _ := r.declaredWord("value", id)
		if v := r.values[id]; v != nil {
			word.Default = outlineLua(v.fallback)
		} else {
			word.Text = r.registry.Values[id].Doc
		}
		words = append(words, word)
	}
	return words
}

func (r *Rules) outlineBots() (words []outline.Word) {
	for _, id := range sortedKeys(r.bots) {
		d := r.bots[id]
		words = append(words, outline.Word{ID: id, Text: text(d.table, "name"), File: d.file, Line: d.line})
	}
	if r.bots[RandomBot] == nil {
		words = append(words, outline.Word{ID: RandomBot, BuiltIn: true})
	}
	return words
}

// partWord starts a word at its entry under a key of rules { ... } or extend { ... }, which is a list or goes by name.
func (r *Rules) partWord(key, name string) outline.Word {
	at := place{in: r.game.declaration}.at(name) // where the tick is
	for _, d := range append(r.declarations("extend"), r.game.declaration) {
		part := place{in: d}.at(key)
		if field(subtable(d.table, key), name) != lua.LNil {
			at = part.at(name)
		}
		for position, item := range items(field(d.table, key)) {
			if entry, ok := item.(*lua.LTable); ok && text(entry, "name") == name {
				at = part.at(position)
			}
		}
	}
	found := r.locate(at, "")
	return outline.Word{ID: name, File: found.File, Line: found.Line}
}

func note(word *outline.Word, applies bool, parts ...string) {
	if applies {
		word.Notes = append(word.Notes, strings.Join(parts, " "))
	}
}

func noteBounds(word *outline.Word, least, most float64) {
	note(word, !math.IsInf(least, 0), "min", plain.Format(least))
	note(word, !math.IsInf(most, 0), "max", plain.Format(most))
}

func (r *Rules) outlineZones() []outline.Word {
	words := []outline.Word{}
	for _, zone := range r.game.spec.Layout.Zones {
		word := r.partWord("zones", zone.Name)
		note(&word, true, "visible to", string(zone.Visible))
		note(&word, zone.PerSeat, "per seat")
		note(&word, zone.Max > 0, "max", plain.Format(float64(zone.Max)))
		words = append(words, word)
	}
	return words
}

func (r *Rules) outlineCounters() []outline.Word {
	words := []outline.Word{}
	for _, counter := range r.game.spec.Layout.Counters {
		word := r.partWord("counters", counter.Name)
		word.Default = counter.Start
		noteBounds(&word, counter.Min, counter.Max)
		note(&word, counter.PerSeat, "per seat")
		words = append(words, word)
	}
	return words
}

func (r *Rules) outlineOptions() []outline.Word {
	words := []outline.Word{}
	for _, option := range r.game.spec.Options {
		word := r.partWord("options", option.Name)
		word.Default = outlineValue(option.Default)
		noteBounds(&word, option.Min, option.Max)
		if option.Choices != nil {
			note(&word, true, "any", option.Choices.Kind)
		}
		words = append(words, word)
	}
	return words
}

func (r *Rules) outlineActions() []outline.Word {
	words := []outline.Word{}
	for _, a := range r.game.actions {
		word := r.partWord("actions", a.name)
		word.Text = a.text
		note(&word, len(a.phases) > 0, "in", strings.Join(a.phases, " or "))
		note(&word, a.outOfTurn, "out of turn")
		note(&word, a.free, "free")
		words = append(words, word)
	}
	return words
}

func outlineEntries[T any](r *Rules, constructor, prefix string, entries map[string]script.Entry[T]) (words []outline.Word) {
	for _, id := range sortedKeys(entries) {
		word, d := r.declaredWord(constructor, strings.TrimPrefix(id, prefix))
		again := checker{Rules: r} // it finds no fault, as the rules have loaded
		switch {
		case d == nil:
			word.Text, word.Keys = entries[id].Doc, outlineScriptKeys(entries[id].Keys)
		case constructor != "filter":
			word.Keys = outlineSchema(again.readSchema(place{in: d}, field(d.table, "fields")))
		default:
			word.Keys = outlineSchema(schema{id: again.readTakes(place{in: d})})
		}
		word.ID = id
		note(&word, entries[id].Needs != "", "needs", "event."+entries[id].Needs)
		words = append(words, word)
	}
	return words
}

func outlineSchema(s schema) (keys []outline.Key) {
	for _, name := range sortedKeys(s) {
		t := s[name]
		keys = append(keys, outline.Key{
			Name: name, Type: t.name, OneOf: t.oneOf, List: t.list, Optional: t.optional, Default: outlineLua(t.fallback),
		})
	}
	return keys
}

func outlineScriptKeys(given []script.Key) (keys []outline.Key) {
	for _, key := range given {
		keys = append(keys, outline.Key{
			Name: key.Name, Type: "any", Optional: key.Optional || key.Default != nil, Default: outlineValue(key.Default),
			Text: cmp.Or(key.Doc, key.Type.Name),
		})
	}
	return keys
}

func outlineLua(value lua.LValue) any {
	if value == nil {
		return nil
	}
	data, err := luadata.Reader{}.Read("default", value)
	if err != nil {
		return outline.Source(describe(value))
	}
	return outlineValue(data)
}

// outlineValue keeps what JSON has a scalar for, and words the rest.
func outlineValue(value plain.Value) any {
	switch value := value.(type) {
	case nil, bool, string:
		return value
	case float64:
		if !math.IsInf(value, 0) && !math.IsNaN(value) {
			return value
		}
	}
	return outline.Source(plain.Format(value))
}
