package locale

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/dialect/syntax"
)

const maxSteps = 5_000_000 // for one file, which is little more than a table

// The keys of a locale file, and those of a definition's entry in it.
const (
	nameKey, textKey                                 = "name", "text"
	stringsSection, wordsSection, definitionsSection = "strings", "words", "definitions"
)

// Key says what an entry translates.
type Key struct {
	Section string
	Kind    string // of a definition
	ID      string // a string's English, a word, or a definition's id
	Field   string // of a definition: its name or its text
}

func (k Key) String() string {
	switch k.Section {
	case definitionsSection:
		return fmt.Sprintf("the %s of %s %q", k.Field, k.Kind, k.ID)
	case wordsSection:
		return fmt.Sprintf("the word %q", k.ID)
	}
	return fmt.Sprintf("%q", k.ID)
}

// Place is a line of a file, which is named by its label.
type Place struct {
	File string
	Line int
}

func (p Place) problem(format string, args ...any) report.Problem {
	return report.Problem{File: p.File, Line: p.Line, Message: fmt.Sprintf(format, args...)}
}

// entry is one translation, with its id as it was written.
type entry struct {
	Key
	Place
	translation string
}

// file is what one locale file holds.
type file struct {
	label   string
	mod     int // its place in the load order, or stockMod
	name    string
	entries []entry
}

// parseFile runs a locale file, and checks its shape.
func parseFile(state *dialect.State, label string, source []byte) (*file, report.Problems) {
	if line := firstLineNotUTF8(source); line > 0 {
		return nil, report.Problems{Place{label, line}.problem("this file is not UTF-8 (it may be GBK, which editors also call ANSI): save it as UTF-8")}
	}
	state.LimitSteps(maxSteps)
	var returned lua.LValue
	function, err := state.Load(label, source)
	if err == nil {
		returned, err = state.Call1(function)
	}
	if err != nil {
		return nil, report.ProblemsOf(err)
	}
	table, ok := returned.(*lua.LTable)
	if !ok {
		return nil, report.Problems{Place{label, 1}.problem(`a locale file must return a table, such as { name = "Deutsch", strings = { Play = "Spielen" } }`)}
	}
	chunk, _ := dialect.Parse(label, source) // it has been run, so it parses
	r := fileReader{file: &file{label: label}}
	r.readTop(written{value: table, Place: Place{label, 1}, fields: returnedFields(chunk)})
	return r.file, r.problems
}

func firstLineNotUTF8(source []byte) int {
	lines := strings.Split(syntax.Normalize(source), "\n")
	return slices.IndexFunc(lines, func(line string) bool { return !utf8.ValidString(line) }) + 1
}

// written is a value of a file, with as much of its source as can be followed from the return statement.
type written struct {
	Place
	key    string
	value  lua.LValue
	fields map[string]*ast.Field
}

func returnedFields(chunk []ast.Stmt) map[string]*ast.Field {
	if last, ok := chunk[len(chunk)-1].(*ast.ReturnStmt); ok && len(last.Exprs) > 0 {
		return fieldsOf(last.Exprs[0])
	}
	return nil
}

func fieldsOf(expr ast.Expr) map[string]*ast.Field {
	fields := map[string]*ast.Field{}
	if table, ok := expr.(*ast.TableExpr); ok {
		for _, field := range table.Fields {
			if key, ok := field.Key.(*ast.StringExpr); ok {
				fields[key.Value] = field
			}
		}
	}
	return fields
}

type fileReader struct {
	*file
	problems report.Problems
}

func (r *fileReader) fail(at written, format string, args ...any) {
	r.problems = append(r.problems, at.problem(format, args...))
}

func (r *fileReader) readTop(top written) {
	for _, section := range r.members(top, `strings = { ... }`) {
		switch section.key {
		case nameKey:
			r.name = r.text(section)
		case stringsSection, wordsSection:
			for _, member := range r.members(section, `["English"] = "translation"`) {
				r.add(Key{Section: section.key, ID: member.key}, member)
			}
		case definitionsSection:
			for _, kind := range r.members(section, `KIND = { ID = { name = "...", text = "..." } }`) {
				r.readKind(kind)
			}
		default:
			r.fail(section, "a locale file has no key %q%s", section.key,
				report.Hint(section.key, []string{nameKey, stringsSection, wordsSection, definitionsSection}))
		}
	}
}

func (r *fileReader) readKind(kind written) {
	for _, definition := range r.members(kind, `ID = { name = "...", text = "..." }`) {
		for _, field := range r.members(definition, `name = "..."`) {
			if field.key == nameKey || field.key == textKey {
				r.add(Key{definitionsSection, kind.key, definition.key, field.key}, field)
			} else {
				r.fail(field, "%s %q has no %q to translate%s", kind.key, definition.key, field.key, report.Hint(field.key, []string{nameKey, textKey}))
			}
		}
	}
}

// add leaves out an empty translation, which is one that has yet to be made.
func (r *fileReader) add(key Key, w written) {
	if translation := r.text(w); translation != "" {
		r.entries = append(r.entries, entry{key, w.Place, translation})
	}
}

func (r *fileReader) text(w written) string {
	text, ok := w.value.(lua.LString)
	switch {
	case !ok:
		r.fail(w, "%q must be a string, not a %s", w.key, w.value.Type())
	case !utf8.ValidString(string(text)):
		r.fail(w, "%q is not valid UTF-8", w.key)
	}
	return string(text)
}

// members returns what a table holds, in the order of its keys.
func (r *fileReader) members(w written, example string) []written {
	table, ok := w.value.(*lua.LTable)
	if !ok {
		r.fail(w, "%q must be a table, such as { %s }, not a %s", w.key, example, w.value.Type())
		return nil
	}
	values, listed := map[string]lua.LValue{}, false
	table.ForEach(func(key, value lua.LValue) {
		if name, ok := key.(lua.LString); ok {
			values[string(name)] = value
		} else {
			listed = true
		}
	})
	if listed {
		r.fail(w, "each entry of this table needs a string as its key, as in %s", example)
	}
	members := make([]written, 0, len(values))
	for _, key := range slices.Sorted(maps.Keys(values)) {
		member := written{Place: w.Place, key: key, value: values[key]}
		if field := w.fields[key]; field != nil {
			member.Line, member.fields = max(field.Key.Line(), field.Value.Line()), fieldsOf(field.Value)
		}
		members = append(members, member)
	}
	return members
}
