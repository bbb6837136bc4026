package rules

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/luadata"
)

// checker reads declarations, and collects what is wrong with them.
type checker struct {
	*Rules
	problems report.Problems
}

// sorted returns the problems in the order of their files and lines.
func (c *checker) sorted() report.Problems {
	slices.SortFunc(c.problems, func(a, b report.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(c.problems)
}

// fail records a problem, in words that follow the declaration's title.
func (c *checker) fail(p place, format string, args ...any) {
	c.problems = append(c.problems, c.locate(p, p.in.title+" "+fmt.Sprintf(format, args...)))
}

// failKey records a problem, in words that follow the key's name.
func (c *checker) failKey(p place, why string) {
	c.problems = append(c.problems, c.locate(p, fmt.Sprintf("%s: %s %s", p.in.title, p, why)))
}

func (c *checker) checkType(p place, value lua.LValue, t fieldType) bool {
	why := c.refusal(t, value)
	if why != "" {
		c.failKey(p, why)
	}
	return why == ""
}

// checkKeys reports the keys that are not known, and returns those that they probably misspell.
func (c *checker) checkKeys(p place, table *lua.LTable, known []string) (meant []string) {
	where := ""
	if len(p.path) > 0 {
		where = " in " + p.String()
	}
	for _, name := range names(table) {
		if !slices.Contains(known, name) {
			c.fail(p.at(name), "has unknown key %q%s%s", name, where, report.Hint(name, known))
			meant = append(meant, report.Nearest(name, known))
		}
	}
	if table.Len() > 0 {
		c.fail(p.at(1), "has %s with no key%s (write key = value)", describe(table.RawGetInt(1)), where)
	}
	return meant
}

// checkFields reports whether a table fits a schema.
func (c *checker) checkFields(p place, table *lua.LTable, s schema) bool {
	before := len(c.problems)
	meant := c.checkKeys(p, table, slices.AppendSeq(make([]string, 0, len(s)), maps.Keys(s)))
	for name, t := range s {
		value := field(table, name)
		if why := c.refusal(t, value); why != "" && (value != lua.LNil || !slices.Contains(meant, name)) {
			c.failKey(p.at(name), why)
		}
	}
	return len(c.problems) == before
}

// named yields the entries of a table that must be keyed by name, like example.
func (c *checker) named(p place, value lua.LValue, example string) iter.Seq2[string, lua.LValue] {
	return func(yield func(string, lua.LValue) bool) {
		table, ok := value.(*lua.LTable)
		if value != lua.LNil && (!ok || table.Len() > 0) {
			c.failKey(p, "must be a table with named keys, such as { "+example+" }")
			return
		}
		for _, name := range names(table) {
			if !yield(name, field(table, name)) {
				return
			}
		}
	}
}

// records yields the tables of a list that fit a schema.
func (c *checker) records(p place, list *lua.LTable, s schema) iter.Seq2[place, *lua.LTable] {
	return func(yield func(place, *lua.LTable) bool) {
		if keys := names(list); len(keys) > 0 {
			c.failKey(p.at(keys[0]), "has a key, but "+p.String()+` is a list: write { name = "`+keys[0]+`", ... }`)
		}
		for position, item := range items(list) {
			at := p.at(position)
			if c.checkType(at, item, fieldType{name: "table"}) && c.checkFields(at, item.(*lua.LTable), s) {
				if !yield(at, item.(*lua.LTable)) {
					return
				}
			}
		}
	}
}

// data returns a table that must be plain data.
func (c *checker) data(p place, value lua.LValue) *plain.Table {
	table, err := c.stateReader().ReadTable(p.String(), value)
	if err != nil {
		c.problems = append(c.problems, c.locate(p, p.in.title+": "+err.Error()))
	}
	return table
}

// readSchema reads a mod's own table of field types.
func (c *checker) readSchema(p place, value lua.LValue) schema {
	s := schema{}
	for name, spec := range c.named(p, value, `cost = "integer"`) {
		s[name] = c.readType(p.at(name), spec)
	}
	return s
}

var longTypeSchema = schemaOf("type", "any", "default", "any?", "optional", "boolean?", "min", "number?", "max", "number?")

// readType reads a type's name, a list of allowed strings, a default number or boolean,
// or a table of type, default, optional, min and max.
func (c *checker) readType(p place, spec lua.LValue) fieldType {
	switch spec := spec.(type) {
	case lua.LString:
		t := parseType(string(spec))
		if known := slices.Concat(basicTypes, sortedKeys(c.kinds)); !slices.Contains(known, t.name) {
			c.failKey(p, fmt.Sprintf("has unknown type %q%s", t.name, report.Hint(t.name, known)))
			t.name = "any"
		}
		return t
	case lua.LNumber, lua.LBool:
		return fieldType{name: spec.Type().String(), optional: true, fallback: spec}
	case *lua.LTable:
		if spec.Len() > 0 {
			return fieldType{name: "string", oneOf: texts(spec)}
		}
		if c.checkFields(p, spec, longTypeSchema) && len(p.path) < maxTypeNesting {
			t := c.readType(p.at("type"), field(spec, "type"))
			if fallback := luadata.Copy(c.state.L, field(spec, "default")); fallback != lua.LNil {
				t.fallback = fallback
			}
			if field(spec, "min") != lua.LNil || field(spec, "max") != lua.LNil {
				t.bounds = &[2]float64{number(spec, "min", math.Inf(-1)), number(spec, "max", math.Inf(1))}
			}
			t.optional = t.optional || t.fallback != nil || flag(spec, "optional")
			return t
		}
	default:
		c.failKey(p, `must be a type such as "integer", a list of strings, or a default value`)
	}
	return fieldType{name: "any", optional: true}
}

// maxTypeNesting stops a type that is its own type.
const maxTypeNesting = 8
