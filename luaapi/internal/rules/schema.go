package rules

import (
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// fieldType is what one key of a table may hold.
type fieldType struct {
	name     string      // one of basicTypes, or the id of a kind whose definition it names
	oneOf    []string    // the strings allowed, if only some are
	bounds   *[2]float64 // a number's least and greatest, if it has any
	list     bool
	optional bool
	fallback lua.LValue // the default, or nil
}

// schema is the keys that a table may have.
type schema map[string]fieldType

var basicTypes = []string{"any", "boolean", "function", "integer", "number", "object", "string", "table"}

// schemaOf builds a schema from keys and type names given in turn.
func schemaOf(pairs ...string) schema {
	s := schema{}
	for pair := range slices.Chunk(pairs, 2) {
		s[pair[0]] = parseType(pair[1])
	}
	return s
}

// parseType reads a name such as "integer", "string?" or "list of object".
func parseType(name string) (t fieldType) {
	name, t.optional = strings.CutSuffix(name, "?")
	t.name, t.list = strings.CutPrefix(name, "list of ")
	return t
}

// refusal returns why a value does not fit a type, in words that follow the key's name, or "".
func (r *Rules) refusal(t fieldType, value lua.LValue) string {
	if value == lua.LNil {
		if t.optional {
			return ""
		}
		return "must be " + t.String() + ", but is missing"
	}
	if !t.list {
		return r.refuseOne(t, value)
	}
	if value.Type() != lua.LTTable {
		return "must be " + t.String() + ", not " + describe(value)
	}
	if table, _ := value.(*lua.LTable); table.Len() == 0 && len(names(table)) > 0 {
		return "must be " + t.String() + ", but has named keys: for a list of one, write { { ... } }"
	}
	t.list = false
	for position, item := range items(value) {
		if why := r.refuseOne(t, item); why != "" {
			return fmt.Sprintf("has an item %d that %s", position, why)
		}
	}
	return ""
}

func (r *Rules) refuseOne(t fieldType, value lua.LValue) string {
	if n, ok := value.(lua.LNumber); ok && t.bounds != nil && (float64(n) < t.bounds[0] || float64(n) > t.bounds[1]) {
		return fmt.Sprintf("must be from %s to %s, not %s", dialect.FormatNumber(t.bounds[0]), dialect.FormatNumber(t.bounds[1]), describe(n))
	}
	switch t.name {
	case "any":
		return ""
	case "object":
		if entityOf(value) != nil {
			return ""
		}
	case "integer":
		if n, ok := value.(lua.LNumber); ok && float64(n) == math.Trunc(float64(n)) && !math.IsInf(float64(n), 0) {
			return ""
		}
	case "number":
		if n, ok := value.(lua.LNumber); ok && !math.IsNaN(float64(n)) {
			return ""
		}
	case "string", "boolean", "function", "table":
		if value.Type().String() != t.name {
			break
		}
		if t.oneOf != nil && !slices.Contains(t.oneOf, value.String()) {
			return fmt.Sprintf("cannot be %q%s", value, report.Hint(value.String(), t.oneOf))
		}
		return ""
	default:
		if id, ok := value.(lua.LString); ok {
			if _, err := r.find(string(id), t.name); err != nil {
				return "names an " + err.Error()
			}
			return ""
		}
	}
	return "must be " + t.String() + ", not " + describe(value)
}

func (t fieldType) String() string {
	switch {
	case t.list && t.name == "any":
		return "a list"
	case t.list:
		return "a list of " + t.name + "s"
	case t.oneOf != nil:
		return "one of " + strings.Join(t.oneOf, ", ")
	case t.name == "integer":
		return "a whole number"
	case t.name == "boolean":
		return "true or false"
	case t.name == "any":
		return "given"
	case t.name == "object":
		return "an object"
	case slices.Contains(basicTypes, t.name):
		return "a " + t.name
	}
	return "the id of a " + t.name
}

// zero returns what a field reads as on an object whose definition is gone.
func (t fieldType) zero(L *lua.LState) lua.LValue {
	switch {
	case t.fallback != nil:
		return t.fallback
	case t.optional:
		return lua.LNil
	case t.list || t.name == "table":
		return L.CreateTable(0, 0)
	case t.oneOf != nil:
		return lua.LString(t.oneOf[0])
	case t.name == "integer" || t.name == "number":
		return lua.LNumber(0)
	case t.name == "string":
		return lua.LString("")
	}
	return lua.LNil
}

// describe words a value for a message.
func describe(value lua.LValue) string {
	switch value := value.(type) {
	case lua.LString:
		return fmt.Sprintf("the string %q", string(value))
	case lua.LNumber:
		return dialect.FormatNumber(float64(value))
	case lua.LBool, *lua.LNilType:
		return value.String()
	}
	if e := entityOf(value); e != nil {
		return e.title()
	}
	return "a " + value.Type().String()
}
