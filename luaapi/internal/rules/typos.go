package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// A misspelt key in a function is a silent nil until some hand trips on it. The keys of config,
// state and event are declared, so the function's source can be held against them at load.

var (
	dottedName        = regexp.MustCompile(`[\w.]+`)
	stringsAndComment = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|--.*`)
)

func (l *loader) findTypos(d *definition) {
	seen := map[*lua.LTable]bool{}
	var search func(value lua.LValue, s *signal)
	search = func(value lua.LValue, s *signal) {
		switch value := value.(type) {
		case *lua.LFunction:
			l.findTyposIn(d, value, s)
			l.findMemory(d, value)
		case *lua.LTable:
			if seen[value] {
				return
			}
			seen[value] = true
			isScripts := value == subtable(d.table, "scripts")
			for key, inner := range luadata.Entries(value) {
				if isScripts {
					search(inner, l.signals[key.String()])
				} else {
					search(inner, s)
				}
			}
		}
	}
	search(d.table, nil)
}

// findTyposIn searches a function(self, event) that answers a signal, if s is not nil.
func (l *loader) findTyposIn(d *definition, fn *lua.LFunction, s *signal) {
	if fn.IsG || parameter(fn, 0) != "self" {
		return
	}
	declared := map[string][]string{"self.config.": names(d.config), "self.state.": d.defaults.Names()}
	if s != nil {
		declared[parameter(fn, 1)+"."] = slices.Concat(s.keys, []string{"source", "signal", "seat", "tags"})
	}
	file := fn.Proto.SourceName
	lines := strings.Split(string(l.sources[file]), "\n")
	for line := max(fn.Proto.LineDefined, 1); line <= min(fn.Proto.LastLineDefined, len(lines)); line++ {
		if !mentionsAny(lines[line-1], declared) {
			continue
		}
		code := strings.ReplaceAll(stringsAndComment.ReplaceAllString(lines[line-1], ""), "..", " ")
		for _, name := range dottedName.FindAllString(code, -1) {
			for prefix, known := range declared {
				rest, ok := strings.CutPrefix(name, prefix)
				if key, _, _ := strings.Cut(rest, "."); ok && key != "" && !slices.Contains(known, key) {
					l.reportTypo(d, report.Problem{File: file, Line: line}, prefix, key, known)
				}
			}
		}
	}
}

func mentionsAny(line string, prefixes map[string][]string) bool {
	for prefix := range prefixes {
		if strings.Contains(line, prefix) {
			return true
		}
	}
	return false
}

// reportTypo refuses a key that is nearly a declared one. Any other may be meant: state and events
// can gain keys in play, and a patch can add to config.
func (l *loader) reportTypo(d *definition, at report.Problem, prefix, key string, known []string) {
	if nearest := report.Nearest(key, known); nearest != "" {
		at.Message = fmt.Sprintf("%s uses %s%s, which is not declared (did you mean %q?)", d.title, prefix, key, nearest)
		l.problems = append(l.problems, at)
	} else if prefix == "self.config." && at.File == d.file {
		at.Message = fmt.Sprintf("%s reads %s%s, which is nil%s", d.title, prefix, key, report.Hint(key, known))
		l.Warnings = append(l.Warnings, at)
	}
}

func parameter(fn *lua.LFunction, index int) string {
	if index >= int(fn.Proto.NumParameters) || index >= len(fn.Proto.DbgLocals) {
		return ""
	}
	return fn.Proto.DbgLocals[index].Name
}

// findMemory warns of a function that assigns to a local of its file, which no undo, save or
// reload would know about.
func (l *loader) findMemory(d *definition, fn *lua.LFunction) {
	for line, name := range dialect.AssignedUpvalues(fn) {
		l.Warnings = append(l.Warnings, report.Problem{
			File: fn.Proto.SourceName, Line: line,
			Message: fmt.Sprintf("%s changes the local %q, which a reload or an undo would lose: keep it in self.state", d.title, name),
		})
	}
}
