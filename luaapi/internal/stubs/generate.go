package stubs

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotdeck/luaapi/internal/outline"
)

// Generate returns a file of annotations for a game. It leaves out each field that the written classes have already.
func Generate(game outline.Outline, written Classes) []byte {
	w := &writer{written: written}
	w.line("---@meta")
	w.line("-- This game's vocabulary, which `runner check MOD --stubs` writes. Put your own annotations in stubs.lua.")
	w.kinds(game.Kinds)
	w.objects(game.Kinds)
	w.signals(game.Signals)
	w.tasks(game)
	w.options(game.Options)
	w.alias("hotdeck.SignalName", game.Signals)
	w.alias("hotdeck.ValueName", slices.DeleteFunc(slices.Clone(game.Values), func(value outline.Word) bool { return value.BuiltIn }))
	w.alias("hotdeck.AlteredName", game.Values)
	w.alias("hotdeck.ZoneName", game.Zones)
	w.alias("hotdeck.CounterName", game.Counters)
	w.alias("hotdeck.TaskName", game.Tasks)
	w.alias("hotdeck.ActionName", game.Actions, "string") // the host has some of its own
	return []byte(w.String())
}

func (w *writer) kinds(kinds []outline.Kind) {
	var words []outline.Word
	allIDs := []string{"string"}
	for _, kind := range kinds {
		words, allIDs = append(words, kind.Word), append(allIDs, nameOf(idPrefix, kind.ID))
		var ids []outline.Word
		for _, definition := range kind.Definitions {
			ids = append(ids, outline.Word{ID: definition.Short, Text: definition.Name})
		}
		w.alias(nameOf(idPrefix, kind.ID), ids, "string") // a new definition must not need new stubs
		if !kind.BuiltIn {
			w.constructor(kind)
		}
	}
	w.alias("hotdeck.KindName", words)
	w.alias("hotdeck.Id", nil, allIDs...)
}

func (w *writer) constructor(kind outline.Kind) {
	class, heir := nameOf(kindPrefix, kind.ID), nameOf(heirPrefix, kind.ID)
	w.comment("")
	w.class(class, "hotdeck.Definition", "hotdeck.Closed")
	w.keys(kind.Keys)
	w.comment("One that extends another may leave out any field.")
	w.line("---@class (partial) %s: %s", heir, class)
	w.line("---@field extends %s", nameOf(idPrefix, kind.ID))
	if !identifier.MatchString(kind.ID) || slices.Contains(keywords, kind.ID) {
		return
	}
	w.comment(w.commentOn(class, fmt.Sprintf("Declares one of the kind %q, which is at %s:%d.", kind.ID, kind.File, kind.Line)))
	w.line("---@param definition %s|%s", class, heir)
	w.line("---@return table")
	w.line("function %s(definition) end", kind.ID)
}

// objects offers every kind's keys on any object, as a script cannot know which kind it has been handed.
func (w *writer) objects(kinds []outline.Kind) {
	owners := map[string][]string{}
	for _, kind := range kinds {
		for _, key := range kind.Keys {
			owners[key.Name] = append(owners[key.Name], kind.ID)
		}
		for _, name := range kind.ObjectKeys {
			owners[name] = append(owners[name], kind.ID)
		}
	}
	w.comment("")
	w.class("hotdeck.Object")
	for _, name := range slices.Sorted(maps.Keys(owners)) {
		w.field(name, true, "any", "of "+strings.Join(slices.Compact(owners[name]), ", "))
	}
}

func (w *writer) signals(signals []outline.Word) {
	for _, signal := range signals {
		w.comment("")
		w.class(nameOf(eventPrefix, signal.ID), "hotdeck.BaseEvent")
		if w.keys(signal.Keys); signal.Open {
			w.line("---@field [string] any")
		}
	}
	w.comment("")
	w.class("hotdeck.Scripts")
	for _, signal := range signals {
		event := nameOf(eventPrefix, signal.ID)
		script := "hotdeck.Tasks|(fun(self: hotdeck.Object, event: " + event + ", game: hotdeck.Game): any)"
		w.field(signal.ID, true, script, w.commentOn(event, signal.Text))
	}
	w.line(`---@field [string] "no such signal"`)
}

// tasks gives their keys no types, as each may also be a "$name", a count or a function.
func (w *writer) tasks(game outline.Outline) {
	uses := map[string][]string{}
	for _, word := range slices.Concat(game.Tasks, game.Subjects) {
		for _, key := range word.Keys {
			uses[key.Name] = append(uses[key.Name], word.ID)
		}
	}
	w.comment("")
	w.class("hotdeck.Filters")
	for _, filter := range game.Filters {
		w.field(filter.ID, true, "any", filter.Text)
	}
	w.comment("")
	w.class("hotdeck.Task")
	w.field("subject", true, "hotdeck.SubjectName", "what it acts on")
	for _, key := range game.TaskKeys {
		w.field(key.Name, true, "any", key.Text)
	}
	for _, name := range slices.Sorted(maps.Keys(uses)) {
		w.field(name, true, "any", "for "+strings.Join(uses[name], ", "))
	}
	w.alias("hotdeck.SubjectName", game.Subjects, "string", "function")
}

func (w *writer) options(options []outline.Word) {
	w.comment("")
	w.class("hotdeck.Options")
	for _, option := range options {
		typed := "any" // of a number too, which the server would not pass as an integer
		switch option.Default.(type) {
		case bool:
			typed = "boolean"
		case string:
			typed = "string"
		}
		w.field(option.ID, false, typed, outline.Format(option.Default)+" by default")
	}
}
