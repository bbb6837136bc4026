package outline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
)

// Own returns the outline less the built-in words of scripts, which are the same in every game.
func (o Outline) Own() Outline {
	for _, words := range []*[]Word{&o.Tasks, &o.Filters, &o.Counts, &o.Subjects} {
		*words = slices.DeleteFunc(append([]Word{}, *words...), func(word Word) bool { return word.BuiltIn })
	}
	return o
}

// Tables returns a table for each kind that has definitions, and for each other sort of word. A row is the sort, the id,
// a place and a description.
func (o Outline) Tables() (tables [][][]string) {
	var kinds []Word
	for _, kind := range o.Kinds {
		var rows [][]string
		for _, d := range kind.Definitions {
			rows = append(rows, []string{kind.ID, d.Short, Word{File: d.File, Line: d.Line}.place(), d.Name})
		}
		tables, kinds = append(tables, rows), append(kinds, kind.Word)
	}
	for _, sort := range []struct {
		name  string
		words []Word
	}{
		{"kind", kinds}, {"signal", o.Signals}, {"value", o.Values}, {"zone", o.Zones}, {"counter", o.Counters}, {"option", o.Options},
		{"action", o.Actions}, {"bot", o.Bots}, {"task", o.Tasks}, {"filter", o.Filters}, {"count", o.Counts}, {"subject", o.Subjects},
	} {
		var rows [][]string
		for _, word := range sort.words {
			rows = append(rows, []string{sort.name, word.ID, word.place(), word.description(sort.name == "signal")})
		}
		tables = append(tables, rows)
	}
	return slices.DeleteFunc(tables, func(rows [][]string) bool { return len(rows) == 0 })
}

func (w Word) place() string {
	if w.BuiltIn {
		return "built-in"
	}
	return fmt.Sprintf("%s:%d", w.File, w.Line)
}

// description is the word's keys, or else its default, its text and its notes.
func (w Word) description(onlyKeys bool) string {
	var parts []string
	for _, key := range w.Keys {
		switch {
		case key.Name == w.ID && strings.HasPrefix(w.ID, "filter_"):
			parts = append(parts, key.takes())
		case key.Optional:
			parts = append(parts, key.Name+"?")
		default:
			parts = append(parts, key.Name)
		}
	}
	if w.Default != nil {
		parts = append(parts, "= "+Format(w.Default))
	}
	if len(w.Keys) == 0 && w.Text != "" && !onlyKeys && !w.BuiltIn {
		parts = append(parts, w.Text)
	}
	return strings.Join(append(parts, w.Notes...), ", ")
}

func (k Key) takes() string {
	if k.OneOf != nil {
		return strings.Join(k.OneOf, "|")
	} else if k.List {
		return "list of " + k.Type
	}
	return k.Type
}

// Format words a default.
func Format(value any) string {
	switch value := value.(type) {
	case Source:
		return string(value)
	case string:
		return strconv.Quote(value)
	}
	return plain.Format(value)
}
