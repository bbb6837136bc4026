package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/luadata"
)

var (
	variablePattern    = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	timesPattern       = regexp.MustCompile(`^x[\d{]`)
	placeholderPattern = regexp.MustCompile(`\{[A-Za-z_]\w*\}`)
)

// alterantTexts word each operation, given the value's text and the amount.
var alterantTexts = []string{
	script.Set: "%s is %s", script.Add: "+%[2]s %[1]s", script.Multiply: "x%[2]s %[1]s",
	script.AtLeast: "%s is at least %s", script.AtMost: "%s is at most %s",
}

// readText takes a definition's text as written, or else words it from its task lists.
func (l *loader) readText(p place, d *definition) {
	switch written := field(d.table, "text").(type) {
	case *lua.LFunction:
	case *lua.LNilType:
		d.template = l.wordScripts(subtable(d.table, "scripts"))
	case lua.LString:
		d.template = string(written)
		l.checkPlaceholders(p.at("text"), d.template, d.variables())
	default:
		l.failKey(p.at("text"), "must be a string or a function, not "+describe(written))
	}
}

func (c *checker) checkPlaceholders(p place, template string, known []string) {
	for _, placeholder := range placeholderPattern.FindAllString(template, -1) {
		if name := strings.Trim(placeholder, "{}"); !slices.Contains(known, name) {
			c.fail(p, "has %s in its text, but no %q to fill it%s", placeholder, name, report.Hint(name, known))
		}
	}
}

// fill replaces each {name} of a template.
func fill(template string, valueOf func(name string) string) string {
	if !strings.Contains(template, "{") {
		return template
	}
	return placeholderPattern.ReplaceAllStringFunc(template, func(placeholder string) string {
		return valueOf(strings.Trim(placeholder, "{}"))
	})
}

// wordScripts gives a sentence for each task and alterant, in the order that signals were declared.
func (r *Rules) wordScripts(scripts *lua.LTable) string {
	triggers := names(scripts)
	signalOf := func(trigger string) *signal { return cmp.Or(r.signals[trigger], &signal{}) }
	slices.SortStableFunc(triggers, func(a, b string) int { return signalOf(a).order - signalOf(b).order })

	var sentences []string
	for _, trigger := range triggers {
		block := subtable(scripts, trigger)
		lists := []lua.LValue{block}
		for _, state := range names(block) {
			lists = append(lists, field(block, state))
		}
		for _, list := range lists {
			for _, item := range items(list) {
				entry, _ := item.(*lua.LTable)
				if effect := r.wordEffect(trigger, entry); effect != "" {
					words := slices.Concat([]string{effect, signalOf(trigger).text}, r.wordFilters(block), r.wordFilters(entry))
					sentences = append(sentences, capitalise(strings.Join(strings.Fields(strings.Join(words, " ")), " ")))
				}
			}
		}
	}
	return strings.Join(sentences, ". ")
}

func (r *Rules) wordEffect(trigger string, entry *lua.LTable) string {
	if t := r.tasks[text(entry, "name")]; t != nil {
		return fill(t.text, func(key string) string { return r.wordOperand(field(entry, key), t.fields[key]) })
	}
	var effects []string
	if v := r.values[text(entry, "value")]; v != nil && trigger == script.Alterants {
		for operation, key := range operationKeys {
			if amount := field(entry, key); amount == lua.LTrue {
				effects = append(effects, v.text)
			} else if amount != lua.LNil {
				effects = append(effects, fmt.Sprintf(alterantTexts[operation], v.text, r.wordOperand(amount, fieldType{})))
			}
		}
	}
	return strings.Join(effects, ", ")
}

func (r *Rules) wordFilters(table *lua.LTable) (words []string) {
	for _, key := range names(table) {
		if id, ok := strings.CutPrefix(key, filterPrefix); ok && r.filters[id] != nil {
			f := r.filters[id]
			words = append(words, fill(f.text, func(string) string { return r.wordOperand(field(table, key), f.takes) }))
		}
	}
	return words
}

// wordOperand leaves a "$name" as a placeholder, to be filled from the object that is shown.
func (r *Rules) wordOperand(written lua.LValue, t fieldType) string {
	if name, ok := variableName(written); ok {
		return "{" + name + "}"
	}
	if written == lua.LNil && t.fallback != nil {
		written = t.fallback
	}
	return r.wordValue(written, t)
}

// wordValue words a value for card text. The id of a definition reads as its name.
func (r *Rules) wordValue(value lua.LValue, t fieldType) string {
	if d := r.lookUpDefinition(value.String(), t.name); d != nil {
		return cmp.Or(text(d.table, "name"), d.key)
	}
	data, err := luadata.Reader{}.Read("", value)
	if err != nil {
		return "?"
	}
	return plain.Format(data)
}

// text returns an object's text with its numbers as they stand.
func (e *entity) text() (_ string, err error) {
	if e.definition == nil {
		return "", nil
	}
	template := e.definition.template
	if fn := function(e.definition.table, "text"); fn != nil && !e.inert() {
		written, err := e.referee.call(fn, e.self, e.referee.self)
		if err != nil {
			return "", script.Blame(e, err)
		}
		template = lua.LVAsString(written)
	}
	filled := fill(template, func(name string) string {
		value, failed := e.variable(name)
		if err = cmp.Or(err, failed); failed != nil {
			return ""
		}
		return e.referee.wordValue(value, e.definition.types[name])
	})
	return strings.ReplaceAll(filled, "+-", "-"), script.Blame(e, err)
}

// capitalise leaves a sign such as the x of "x2 Mult" alone.
func capitalise(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if first == utf8.RuneError || timesPattern.MatchString(words) {
		return words
	}
	return string(unicode.ToUpper(first)) + words[size:]
}
