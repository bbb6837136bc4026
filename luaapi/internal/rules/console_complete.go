package rules

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/luaapi/internal/luadata"
)

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

var (
	// typedName is the end of a line: a name and its steps, a dot or a colon, and the start of a key. Both halves may be empty.
	typedName = regexp.MustCompile(`(?:([A-Za-z_]\w*(?:\.[A-Za-z_]\w*|\[\d+\]|:?\w*\((?:"[^"]*"|'[^']*'|[\d, ])*\))*)([.:]))?([A-Za-z_]\w*)?$`)
	// typedArgument is an open string that is the first argument of a call.
	typedArgument = regexp.MustCompile(`(\w+)\s*\(?\s*["']([\w:-]*)$`)
	typedStep     = regexp.MustCompile(`:?\w*\(.*?\)|\w+`)
)

// lookups are the only calls that completion makes, as they change nothing.
var lookups = []string{":zone", ":object", ":definition", ":definitions", ":cards", ":top", "find"}

// Complete returns the names that could replace line[from:] at a match's console.
func Complete(m *match.Match, line string) (from int, found []string) {
	var start string
	_ = look(m, func(r *referee) error { // what cannot be read has no keys
		if call := typedArgument.FindStringSubmatch(line); call != nil {
			start, found = call[2], r.argumentsOf(call[1])
			return nil
		}
		parts := typedName.FindStringSubmatch(line)
		before := strings.TrimSuffix(line, parts[0])
		switch start = parts[3]; {
		case strings.HasSuffix(before, ":") || strings.HasSuffix(before, ".") && !strings.HasSuffix(before, ".."):
		case parts[1] == "":
			found = slices.Concat(consoleNames, r.registry.Zones, names(r.consoleGlobals()), names(r.state.L.G.Global))
		case onlyLooks(parts[1]):
			unmute := r.state.Mute()
			defer unmute()
			if values, err := r.runTyped(parts[1]); err == nil && len(values) > 0 {
				found = r.keysOf(values[0], parts[2] == ":")
			}
		}
		return nil
	})
	found = slices.DeleteFunc(slices.Clone(found), func(name string) bool { return !strings.HasPrefix(name, start) })
	slices.Sort(found)
	return len(line) - len(start), slices.Compact(found)
}

func onlyLooks(expression string) bool {
	return !slices.ContainsFunc(typedStep.FindAllString(expression, -1), func(step string) bool {
		called, _, isCall := strings.Cut(step, "(")
		return isCall && !slices.Contains(lookups, called)
	})
}

func (r *referee) argumentsOf(function string) (words []string) {
	switch function {
	case "zone":
		return r.registry.Zones
	case "value":
		return sortedKeys(r.values)
	case "signal", "hears":
		return sortedKeys(r.signals)
	case "definitions":
		return sortedKeys(r.kinds)
	case "definition", "spawn":
		for _, d := range r.definitions {
			words = append(words, d.key)
		}
	case "counter", "set_counter", "add_counter":
		for _, counter := range r.world.Counters() {
			words = append(words, counter.Name)
		}
	case "find":
		for _, object := range r.world.Objects() {
			key, _ := r.entity(object).get("key")
			if name, ok := key.(lua.LString); ok {
				words = append(words, string(name))
			}
		}
	}
	return words
}

// keysOf returns the names that may follow a value and a dot, or with methods a colon.
func (r *referee) keysOf(value lua.LValue, methods bool) []string {
	var fields, functions []string
	gather := func(table *lua.LTable) {
		for key, value := range luadata.Entries(table) {
			if name, named := key.(lua.LString); named && identifier.MatchString(string(name)) {
				if fields = append(fields, string(name)); value.Type() == lua.LTFunction {
					functions = append(functions, string(name))
				}
			}
		}
	}
	switch v := value.(type) {
	case lua.LString:
		gather(subtable(r.state.L.G.Global, "string"))
	case *lua.LTable:
		gather(v)
		if meta, ok := v.Metatable.(*lua.LTable); ok && methods {
			gather(subtable(meta, "__index"))
		}
	case *lua.LUserData:
		switch held := v.Value.(type) {
		case *referee:
			fields, functions = gameKeys, sortedKeys(r.gameMethods)
		case *zoneHandle:
			fields, functions = []string{"name", "seat"}, sortedKeys(r.zoneMethods)
		case *entity:
			functions = slices.Concat(sortedKeys(entityMethods), names(held.kind.methods))
			fields = slices.Concat(slices.Collect(maps.Keys(held.kind.readers)), sortedKeys(held.kind.fields), held.properties().Names())
			fields = slices.DeleteFunc(fields, func(name string) bool { return slices.Contains(functions, name) })
		}
	}
	if methods {
		return functions
	}
	return fields
}
