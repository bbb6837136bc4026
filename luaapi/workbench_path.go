package luaapi

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/rules"
)

// statePath leads from the top of rules.Survey to a part of it. Its keys are strings and numbers.
type statePath []plain.Value

var (
	pathKey  = regexp.MustCompile(`^(?:\.?([^.\[\]"]+)|\.?\[(-?\d+)\]|\.?\[("(?:[^"\\]|\\.)*")\])`)
	plainKey = regexp.MustCompile(`^[\pL_][\pL\d_]*$`)
)

// surveyParts are the keys of rules.Survey, in the order that they are shown and searched for a bare name.
var surveyParts = []string{"turn", "phase", "state", "counters", "zones", "objects", "options", "values"}

// parsePath reads a.b.2, a.b[2] or a["b c"].
func parsePath(typed string) (path statePath, _ error) {
	for rest := strings.TrimSpace(typed); rest != ""; {
		found := pathKey.FindStringSubmatch(rest)
		if found == nil {
			return nil, fmt.Errorf("%q is not a path such as state.score or hand.2.rank", typed)
		}
		rest = rest[len(found[0]):]
		if number, err := strconv.Atoi(strings.TrimPrefix(found[1], "#") + found[2]); err == nil && plain.ValidKey(float64(number)) {
			path = append(path, float64(number))
		} else if quoted, err := strconv.Unquote(found[3]); err == nil {
			path = append(path, quoted)
		} else {
			path = append(path, found[1]+found[2]+found[3])
		}
	}
	if len(path) > 0 && path[0] == "game" {
		path = path[1:]
	}
	return path, nil
}

func (p statePath) String() string {
	var out strings.Builder
	for _, key := range p {
		if name, named := key.(string); named && !plainKey.MatchString(name) {
			fmt.Fprintf(&out, "[%q]", name)
		} else {
			out.WriteString("." + plain.Format(key))
		}
	}
	return strings.TrimPrefix(out.String(), ".")
}

func (p statePath) to(key plain.Value) statePath { return append(slices.Clip(p), key) }

// entriesOf lists a table's items with its fields.
func entriesOf(table *plain.Table) (entries []plain.Field) {
	for i, item := range table.Items() {
		entries = append(entries, plain.Field{Key: float64(i + 1), Value: item})
	}
	return append(entries, table.Fields()...)
}

func valueAt(table *plain.Table, key plain.Value) plain.Value {
	if n, numbered := key.(float64); numbered && n >= 1 && n <= float64(len(table.Items())) && n == math.Trunc(n) {
		return table.Items()[int(n)-1]
	}
	if at := slices.IndexFunc(table.Fields(), func(f plain.Field) bool { return f.Key == key }); at >= 0 {
		return table.Fields()[at].Value
	}
	return nil
}

// surveyor finds the parts of a match by their paths.
type surveyor struct {
	match *match.Match
	top   *plain.Table
}

func survey(m *match.Match) surveyor { return surveyor{m, rules.Survey(m)} }

// objectParts are the keys of an object's data, in the order that they are shown and searched for a bare name.
var objectParts = []string{"config", "state", "tokens", "properties", "modifiers"}

// find follows a path, which may leave out a part's name or start with an object's. It returns the path in full.
// Only the last key may be missing, and then the siblings are those that it might have meant.
func (s surveyor) find(typed string) (path statePath, value plain.Value, siblings []string, err error) {
	keys, err := parsePath(typed)
	if err == nil && len(keys) > 0 {
		keys, err = s.anchor(keys)
	}
	if err != nil {
		return nil, nil, nil, err
	}
	value = s.top
	for _, key := range keys {
		if id, isObject := value.(plain.Ref); isObject {
			data := rules.Dissect(s.match, id, true).Data
			if path, value = (statePath{"objects", float64(id)}), data; !slices.Contains(objectParts, plain.Format(key)) {
				part := partWith(data, objectParts, key, "properties")
				path, value = path.to(part), data.Get(part)
			}
			if len(path) == 3 && value == nil {
				value = plain.List()
			}
		}
		table, isTable := value.(*plain.Table)
		if inObject := len(path) == 3 && path[0] == "objects"; !isTable && !inObject {
			return nil, nil, nil, missing(path, value, siblings)
		}
		if _, named := key.(string); named && len(path) == 2 && path[0] == "zones" {
			return nil, nil, nil, fmt.Errorf("%s holds a list: give a position in it, as in %[1]s.1", path)
		}
		path, value, siblings = path.to(key), valueAt(table, key), table.Names()
	}
	return path, value, siblings, nil
}

func missing(path statePath, value plain.Value, siblings []string) error {
	if value != nil {
		return fmt.Errorf("%s is %s, and has no parts", path, plain.Format(value))
	}
	return fmt.Errorf("there is no %s%s", path, report.Hint(plain.Format(path[len(path)-1]), siblings))
}

// partWith returns the first part that has a key.
func partWith(whole *plain.Table, parts []string, key plain.Value, otherwise string) string {
	for _, part := range parts {
		if table, _ := whole.Get(part).(*plain.Table); valueAt(table, key) != nil {
			return part
		}
	}
	return otherwise
}

// anchor makes a path start with one of surveyParts.
func (s surveyor) anchor(keys statePath) (statePath, error) {
	first := plain.Format(keys[0])
	if slices.Contains(surveyParts, first) {
		return keys, nil
	}
	if part := partWith(s.top, surveyParts, keys[0], ""); part != "" {
		return append(statePath{part}, keys...), nil
	}
	id, err := rules.FindObject(s.match, first)
	if err == nil {
		return append(statePath{"objects", float64(id)}, keys[1:]...), nil
	}
	known := slices.Clone(surveyParts)
	for _, part := range surveyParts {
		table, _ := s.top.Get(part).(*plain.Table)
		known = append(known, table.Names()...)
	}
	if nearest := report.Nearest(first, known); nearest != "" {
		return nil, fmt.Errorf("the match has no %q (did you mean %q?)", first, nearest)
	}
	return nil, fmt.Errorf("%w, nor is any part of its state", err)
}
