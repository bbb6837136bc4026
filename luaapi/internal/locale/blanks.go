package locale

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hotdeck/luaapi/internal/dialect/syntax"
)

// Blanks returns a locale file with an empty entry for all that a language lacks, which is everything if it is new.
func (c *Checker) Blanks(code string) string {
	language := find(c.languages, code)
	if language == nil {
		language = &Language{Code: code}
	}
	sections := map[string][]original{}
	for _, o := range c.lacking(language) {
		sections[o.Section] = append(sections[o.Section], o)
	}
	var out strings.Builder
	out.WriteString("return {\n")
	if language.name() == "" {
		out.WriteString("  name = \"\", -- what the language calls itself\n")
	}
	for _, section := range []string{stringsSection, wordsSection} {
		writeStrings(&out, section, sections[section])
	}
	writeDefinitions(&out, sections[definitionsSection])
	out.WriteString("}")
	return out.String()
}

func writeStrings(out *strings.Builder, section string, originals []original) {
	if len(originals) == 0 {
		return
	}
	fmt.Fprintf(out, "  %s = {\n", section)
	file := ""
	for _, o := range originals {
		if o.File != file {
			file = o.File
			fmt.Fprintf(out, "    -- %s\n", escape(file))
		}
		fmt.Fprintf(out, "    [\"%s\"] = \"\",\n", escape(o.english))
	}
	out.WriteString("  },\n")
}

func writeDefinitions(out *strings.Builder, originals []original) {
	if len(originals) == 0 {
		return
	}
	slices.SortStableFunc(originals, func(a, b original) int { return strings.Compare(a.Kind, b.Kind) })
	fmt.Fprintf(out, "  %s = {\n", definitionsSection)
	for _, ofKind := range runsOf(originals, func(o original) string { return o.Kind }) {
		fmt.Fprintf(out, "    %s = {\n", luaKey(ofKind[0].Kind))
		for _, fields := range runsOf(ofKind, func(o original) string { return o.ID }) {
			var blanks, english []string
			for _, o := range fields {
				blanks, english = append(blanks, o.Field+` = ""`), append(english, escape(o.english))
			}
			fmt.Fprintf(out, "      %s = { %s }, -- %s\n", luaKey(shortID(fields[0].ID)), strings.Join(blanks, ", "), strings.Join(english, ": "))
		}
		out.WriteString("    },\n")
	}
	out.WriteString("  },\n")
}

// runsOf splits a list wherever its key changes.
func runsOf(originals []original, key func(original) string) (runs [][]original) {
	for i, o := range originals {
		if i == 0 || key(o) != key(originals[i-1]) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], o)
	}
	return runs
}

// luaKey writes a name bare if Lua allows that.
func luaKey(name string) string {
	if _, err := syntax.Parse("", []byte("local "+name)); err == nil && placeholderPattern.FindString("{"+name+"}") == "{"+name+"}" {
		return name
	}
	return `["` + escape(name) + `"]`
}

// escape gives the inside of a Lua string, on one line and safe for a terminal.
func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&out, `\u{%x}`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
