package luaapi_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
)

// generator writes random scripts. It knows the registry's words only by their keys and types, and keeps what the compiler accepts.
type generator struct {
	*script.Registry
	stream random.Stream
	atoms  []script.Value
	used   map[string]bool // such as "task mod_counter"
	common *plain.Table    // keys that every task gets
}

// luaCode is a function, as its source.
type luaCode string

func (luaCode) Call(*script.Run, ...script.Value) (script.Value, error) { return nil, nil }

func newGenerator(glossary script.Glossary, words func(*script.Registry), common *plain.Table) *generator {
	g := &generator{Registry: stock.Registry(), used: map[string]bool{}, common: common}
	words(g.Registry)
	g.Glossary = glossary
	g.atoms = []script.Value{true, false, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0, 90.0, "+1", "-1", "card1", "card2", "new_count", plain.List(1.0, 2.0)}
	for _, name := range slices.Concat(g.Zones, g.Counters, g.Tokens, g.Grids, g.Properties, g.Kinds, inOrder(g.Signals), inOrder(g.Values)) {
		g.atoms = append(g.atoms, name)
	}
	return g
}

func inOrder[V any](entries map[string]V) []string { return slices.Sorted(maps.Keys(entries)) }

func anyOf[T any](g *generator, items []T) T { return items[g.stream.Below(len(items))] }

func (g *generator) oneIn(n int) bool { return g.stream.Below(n) == 0 }

func (g *generator) compiles(trigger string, block *plain.Table) bool {
	_, err := g.Compile(script.Owner{Variables: g.Properties}, trigger, block)
	return err == nil
}

// maker returns a table with something added, and the names of the words in that.
type maker func(*plain.Table) (*plain.Table, []string)

// attempt returns what add makes of a table, once that fits. If it never does, the table stays as it is.
func (g *generator) attempt(table *plain.Table, fits func(*plain.Table) bool, add maker) *plain.Table {
	for range 40 {
		if made, words := add(table); fits(made) {
			for _, word := range words {
				g.used[word] = true
			}
			return made
		}
	}
	return table
}

// fill gives a table the keys that are required, and some of the rest.
func (g *generator) fill(table *plain.Table, keys []script.Key, rarity, depth int) (_ *plain.Table, words []string) {
	for _, key := range keys {
		if table.Get(key.Name) != nil || (key.Optional || key.Default != nil) && !g.oneIn(rarity) {
			continue
		}
		if !key.Type.Counts || depth == 0 || !g.oneIn(3) {
			value := g.value(key.Type, depth)
			if !key.Type.Code && g.oneIn(12) {
				value = luaCode("function() return " + asLua(value) + " end")
			}
			table = table.With(key.Name, value)
			continue
		}
		name := anyOf(g, inOrder(g.Counts))
		count, _ := g.fill(plain.Record(), slices.Concat(g.Counts[name].Keys, g.Subjects[g.Counts[name].Subject].Keys, script.CountKeys), 6, 0)
		if amount := anyOf(g, []string{name, "-" + name, "retrieve_integer", "$power"}); strings.HasSuffix(amount, name) {
			table, words = table.With(key.Name, amount).With(name, count), append(words, "count "+name)
		} else {
			table = table.With(key.Name, amount)
		}
	}
	return table, words
}

var identifier = regexp.MustCompile(`\w+`)

func (g *generator) value(t script.Type, depth int) script.Value {
	if t.Code {
		return anyOf(g, []luaCode{"function() return true end", "function(self) return self.power > 1 end"})
	}
	candidates := slices.Clone(g.atoms)
	for _, word := range identifier.FindAllString(t.Name, -1) { // as in "one of top, bottom"
		candidates = append(candidates, word)
	}
	random.Shuffle(&g.stream, candidates)
	if t.Refuse(g.Registry, plain.Record("a", 1.0)) == "" {
		return g.table(t, depth)
	}
	for _, candidate := range candidates {
		if t.Refuse(g.Registry, candidate) == "" && (candidate != 90.0 || !t.Counts) {
			return candidate
		}
	}
	return nil
}

// table guesses among the shapes that tables have, as the registry does not declare what is inside one.
func (g *generator) table(t script.Type, depth int) *plain.Table {
	n, property, counter := float64(g.stream.Below(4)), anyOf(g, g.Properties), anyOf(g, g.Counters)
	switch {
	case strings.Contains(t.Name, "state filter") && depth > 0:
		return g.stateFilter()
	case strings.Contains(t.Name, "list of tasks"):
		return g.script(script.Manual, depth-1)
	}
	return anyOf(g, []*plain.Table{
		plain.Record(property, anyOf(g, []script.Value{n, "+1", "-1", "beast"})),
		plain.Record(property, plain.Record("new_value", n)),
		plain.Record(counter, n),
		plain.Record("counter_name", counter, "filter_count", n, "comparison", "ge"),
		plain.Record("src_container", anyOf(g, g.Zones), "filter_card_count", n, "comparison", "ge"),
		plain.Record("property", property, "value", n, "comparison", "le"),
		plain.Record("filter_token_name", anyOf(g, g.Tokens)),
	})
}

func (g *generator) stateFilter() *plain.Table {
	name := anyOf(g, inOrder(g.Tests))
	fits := func(t *plain.Table) bool { return g.compiles(script.Manual, plain.Record("filter_state_self", t)) }
	return g.attempt(plain.Record(), fits, func(t *plain.Table) (*plain.Table, []string) {
		t, words := g.fill(t, g.Tests[name].Keys, 2, 0)
		return t, append(words, "test "+name)
	})
}

// filtered sometimes adds a filter.
func (g *generator) filtered(table *plain.Table, fits func(*plain.Table) bool) *plain.Table {
	if !g.oneIn(3) {
		return table
	}
	name := anyOf(g, inOrder(g.Filters))
	return g.attempt(table, fits, func(t *plain.Table) (*plain.Table, []string) {
		t, words := g.fill(t, g.Filters[name].Keys, 2, 1)
		return t, append(words, "filter "+name)
	})
}

func (g *generator) task(trigger string, depth int) *plain.Table {
	name, subject := anyOf(g, inOrder(g.Tasks)), anyOf(g, append(inOrder(g.Subjects), "target", "tutor", "index"))
	fits := func(t *plain.Table) bool { return g.compiles(trigger, plain.List(t)) }
	task := g.attempt(nil, fits, func(*plain.Table) (*plain.Table, []string) {
		t, keys, words := g.common.With("name", name), g.Tasks[name].Keys, []string{"task " + name}
		if g.Tasks[name].Traits&script.NeedsSubjects != 0 || g.oneIn(4) {
			t, words = t.With("subject", subject), append(words, "subject "+subject)
			keys = slices.Concat(keys, g.Subjects[subject].Keys, script.SubjectKeys)
		}
		t, more := g.fill(t, keys, 4, depth)
		return t, append(words, more...)
	})
	if task == nil {
		return g.task(trigger, depth)
	}
	if g.oneIn(5) {
		task = task.With("is_cost", true)
	}
	task = g.attempt(task, fits, func(t *plain.Table) (*plain.Table, []string) { return g.fill(t, script.TaskKeys, 8, depth) })
	return g.filtered(task, fits)
}

func (g *generator) script(trigger string, depth int) *plain.Table {
	switch {
	case depth < 0:
		return plain.List()
	case depth > 0 && g.oneIn(8):
		return plain.Record("Left", g.script(trigger, depth-1), "Right", g.script(trigger, depth-1))
	}
	tasks := make([]plain.Value, 1+g.stream.Below(3))
	for i := range tasks {
		tasks[i] = g.task(trigger, depth)
	}
	return plain.List(tasks...)
}

func (g *generator) alterants() *plain.Table {
	fits := func(t *plain.Table) bool { return g.compiles(script.Alterants, plain.List(t)) }
	return plain.List(g.filtered(g.attempt(nil, fits, func(*plain.Table) (*plain.Table, []string) {
		return g.fill(plain.Record("value", anyOf(g, inOrder(g.Values))), script.AlterantKeys, 4, 1)
	}), fits))
}

// scripts returns those of one card.
func (g *generator) scripts() *plain.Table {
	scripts := plain.Record()
	for _, trigger := range []string{script.Manual, anyOf(g, inOrder(g.Signals))} {
		block := plain.Record(anyOf(g, g.States), g.script(trigger, 2), "is_optional", g.oneIn(8))
		scripts = scripts.With(trigger, g.filtered(block, func(t *plain.Table) bool { return g.compiles(trigger, t) }))
	}
	if g.oneIn(3) {
		scripts = scripts.With(script.Alterants, plain.Record("board", g.alterants()))
	}
	return scripts
}

// spoil replaces or drops some of the values in a script, whatever their types.
func (g *generator) spoil(value script.Value) script.Value {
	if g.oneIn(20) {
		return anyOf(g, []script.Value{
			anyOf(g, g.atoms), nil, "", "-", "$", "$type", "per_", "+inf", "-nan", "+1e308", 0.5, -1e15, 1e300,
			plain.List(), plain.List(value), luaCode("function() end"), luaCode("function(self) return self end"),
		})
	}
	table, isTable := value.(*plain.Table)
	if !isTable {
		return value
	}
	spoilt := plain.ListOf(table.Items(), g.spoil)
	for name, inner := range table.Named() {
		spoilt = spoilt.With(name, g.spoil(inner))
	}
	return spoilt
}

// bend is spoil, but keeps only what still compiles and has the common keys.
func (g *generator) bend(trigger string, block *plain.Table) *plain.Table {
	common, before := strings.Trim(asLua(g.common), "{ }"), asLua(block)
	fits := func(t *plain.Table) bool {
		return t != nil && g.compiles(trigger, t) && asLua(t) != before && strings.Count(asLua(t), common) == strings.Count(before, common)
	}
	return g.attempt(block, fits, func(t *plain.Table) (*plain.Table, []string) {
		spoilt, _ := g.spoil(t).(*plain.Table)
		return spoilt, nil
	})
}

// unused lists the registry's words that no script has had.
func (g *generator) unused() (words []string) {
	for family, names := range map[string][]string{
		"task": inOrder(g.Tasks), "subject": inOrder(g.Subjects), "filter": inOrder(g.Filters), "test": inOrder(g.Tests), "count": inOrder(g.Counts),
	} {
		for _, name := range names {
			if !g.used[family+" "+name] {
				words = append(words, family+" "+name)
			}
		}
	}
	return words
}

func asLua(value script.Value) string {
	switch value := value.(type) {
	case nil:
		return "nil"
	case string:
		return fmt.Sprintf("%q", value)
	case *plain.Table:
		var parts []string
		for _, item := range value.Items() {
			parts = append(parts, asLua(item))
		}
		for name, inner := range value.Named() {
			parts = append(parts, strings.Replace(name+" = ", "repeat =", `["repeat"] =`, 1)+asLua(inner))
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return fmt.Sprint(value)
}
