package script

import (
	"fmt"
	"strings"

	"hotdeck/engine/plain"
)

// Reference writes out every word of the registry, as the sections of a Markdown page.
func (r *Registry) Reference() string {
	var page strings.Builder
	section := func(title, text string, keys []Key) {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n", title, text)
		writeKeys(&page, keys)
	}
	section("Blocks", "What a table of scripts by state may have, beside its states and any filters.", blockKeys)
	section("Tasks", "Every task may have these keys, a subject and any filters.", TaskKeys)
	writeEntries(&page, r.Tasks)
	section("Subjects", "Any subject may have these keys.", SubjectKeys)
	writeEntries(&page, r.Subjects)
	section("Counts", "An amount written `\"per_NAME\"` has its definition under that key, beside it. That may have these keys, and a subject of its own.", CountKeys)
	writeEntries(&page, r.Counts)
	section("Filters", "A block, a task or an alterant applies only if all of its filters hold.", nil)
	writeFilters(&page, r.Filters)
	section("State filters", "A state filter is a map of these, all of which must hold, or a list of such maps, of which one must. "+
		"A key may have a number after it, so as to be there twice; those for properties, tokens and cardfilters may have any suffix. A property, count, rotation, facing or zone may be given as "+
		"`\"compare_with_owner\"` or `\"compare_with_trigger\"`.", nil)
	writeFilters(&page, r.Tests)

	section("Signals", "| Signal | Its `source` is | Its event has |\n|---|---|---|", nil)
	for _, name := range sortedKeys(r.Signals) {
		fields := "`" + strings.Join(r.Signals[name].Fields, "`, `") + "`"
		fmt.Fprintf(&page, "| `%s` | %s | %s |\n", name, r.Signals[name].Doc, strings.TrimPrefix(fields, "``"))
	}
	section("Alterants", "An alterant has these keys and any filters.", AlterantKeys)
	page.WriteString("\nBeside the game's own values it can alter these, whose events also have `task_name` and the task's own `tags`. " +
		"A task's owner is their source. They cannot carry an amount from one sign to the other, or a read below 0.\n\n| Value | Is |\n|---|---|\n")
	for _, name := range sortedKeys(r.Values) {
		fmt.Fprintf(&page, "| `%s` | %s |\n", name, r.Values[name].Doc)
	}
	return page.String()
}

func writeKeys(page *strings.Builder, keys []Key) {
	if len(keys) > 0 {
		page.WriteString("\n| Key | Takes | Default | |\n|---|---|---|---|\n")
	}
	for _, key := range keys {
		usual := "required"
		if key.Default != nil {
			usual = "`" + plain.Format(key.Default) + "`"
		} else if key.Optional {
			usual = ""
		}
		fmt.Fprintf(page, "| `%s` | %s | %s | %s |\n", key.Name, key.Type.Name, usual, key.Doc)
	}
}

func writeEntries[T any](page *strings.Builder, entries map[string]Entry[T]) {
	for _, name := range sortedKeys(entries) {
		entry := entries[name]
		fmt.Fprintf(page, "\n### %s\n\n%s", name, entry.Doc)
		if entry.Subject != "" {
			fmt.Fprintf(page, " The subject is `%s` by default.", entry.Subject)
		}
		page.WriteString("\n")
		writeKeys(page, entry.Keys)
	}
}

func writeFilters[T any](page *strings.Builder, entries map[string]Entry[T]) {
	page.WriteString("\n| Key | Takes | |\n|---|---|---|\n")
	for _, name := range sortedKeys(entries) {
		entry := entries[name]
		doc := strings.TrimSpace(entry.Doc + " " + entry.Keys[0].Doc)
		for _, beside := range entry.Keys[1:] {
			doc += fmt.Sprintf(" Beside it, `%s` is %s: %s.", beside.Name, beside.Type.Name, beside.Doc)
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", name, entry.Keys[0].Type.Name, doc)
	}
}
