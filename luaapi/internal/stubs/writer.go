package stubs

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/outline"
)

// writer makes annotations. Whatever a mod's words hold, they stay within one comment.
type writer struct {
	strings.Builder
	written Classes
	taken   []string // the members that the present class has so far
}

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	notInNames = regexp.MustCompile(`[^\pL\pN_]`)
	// These would be read as the scope of a field, or are Lua's own.
	scopes   = []string{"public", "private", "protected", "package"}
	keywords = strings.Fields("and break do else elseif end false for function goto if in local nil not or repeat return then true until while")
)

func (w *writer) line(format string, args ...any) {
	w.WriteString(report.Printable(strings.NewReplacer("\n", " ", "\r", " ").Replace(fmt.Sprintf(format, args...))) + "\n")
}

// comment starts a paragraph.
func (w *writer) comment(text string) {
	if w.line(""); text != "" {
		w.line("--- %s", strings.TrimLeft(text, "@| \t\r\n"))
	}
}

// commentOn returns what has been written above a class, or else a fallback.
func (w *writer) commentOn(class, fallback string) string {
	if written := w.written[class]; written != nil && written.Comment != "" {
		return written.Comment
	}
	return fallback
}

// class opens a class, whose fields are then left out if they have been written already.
func (w *writer) class(name string, parents ...string) {
	if written := w.written[name]; written != nil {
		// The server looks through parents in order, and must come to hotdeck.Closed last.
		parents = slices.Concat(written.Parents, parents)
	}
	w.taken = w.written.Names(name)
	if len(parents) > 0 {
		name += ": " + strings.Join(parents, ", ")
	}
	w.line("---@class %s", name)
}

func (w *writer) field(name string, optional bool, typed, text string) {
	if slices.Contains(w.taken, name) {
		return
	}
	w.taken = append(w.taken, name)
	if !identifier.MatchString(name) {
		name = "[" + strconv.Quote(name) + "]"
	} else if slices.Contains(scopes, name) {
		name = "public " + name
	}
	if optional {
		name += "?"
	}
	if text != "" {
		typed += " # " + text
	}
	w.line("---@field %s %s", name, typed)
}

func (w *writer) keys(keys []outline.Key) {
	for _, key := range keys {
		text := ""
		if key.Default != nil {
			text = outline.Format(key.Default) + " by default"
		}
		w.field(key.Name, key.Optional, typeOf(key), text)
	}
}

// alias names some words, each with its text. With others, such as "string", it only suggests them.
func (w *writer) alias(name string, words []outline.Word, others ...string) {
	w.line("")
	w.line("---@alias %s", name)
	if len(words) == 0 && len(others) == 0 {
		others = []string{"string"}
	}
	for _, other := range others {
		w.line("---| %s", other)
	}
	for _, word := range words {
		if word.Text == "" {
			w.line("---| %q", word.ID)
		} else {
			w.line("---| %q # %s", word.ID, word.Text)
		}
	}
}

func typeOf(key outline.Key) (typed string) {
	switch key.Type {
	case "any", "boolean", "function", "integer", "number", "string", "table":
		typed = key.Type
	case "object":
		typed = "hotdeck.Object"
	default:
		typed = nameOf(idPrefix, key.Type)
	}
	if key.OneOf != nil {
		quoted := make([]string, len(key.OneOf))
		for i, choice := range key.OneOf {
			quoted[i] = strconv.Quote(choice)
		}
		typed = "(" + strings.Join(quoted, "|") + ")"
	}
	if key.List {
		typed += "[]"
	}
	return typed
}

// The starts of the names of a kind's definitions, those that extend another, their ids, and a signal's event.
const kindPrefix, heirPrefix, idPrefix, eventPrefix = "kind.", "heir.", "id.", "event."

func nameOf(prefix, id string) string { return prefix + notInNames.ReplaceAllString(id, "_") }
