package luaapi

import (
	"fmt"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/rules"
)

// Set changes what a Node's Path names to the value of a Lua expression, or to a bare word.
// The path may leave out the part of the match, as in "dollars", or start with an object, as in "magpie.gain".
func (w *Workbench) Set(path, value string) error {
	return w.cheat(func(m *match.Match) error {
		full, old, siblings, err := survey(m).find(path)
		if err != nil {
			return err
		}
		if len(full) == 0 {
			return fmt.Errorf("name what to set, as in: state.score")
		}
		next, err := rules.ReadValue(m, value)
		if err != nil {
			return err
		}
		was, now := typeOf(old), typeOf(next)
		switch declared := slices.Contains([]plain.Value{"counters", "options", "values"}, full[0]); {
		case old == nil && (declared || report.Nearest(plain.Format(full[len(full)-1]), siblings) != ""):
			return missing(full, nil, siblings)
		case full[0] == "counters" && was == "a table" && len(full) == 2:
			return fmt.Errorf("each seat has its own %s: give one, as in %[1]s.1", full)
		case was != now && was != "" && now != "" && old != rules.Varies && was != "a table":
			return fmt.Errorf("%s is %s, and %s is %s: to change its type, use Lua", full, was, value, now)
		}
		return rules.Set(m, fmt.Sprintf("set %s to %s", full, plain.Format(next)), full, next)
	})
}

// typeOf returns "" for nil and false, which stand in for any type.
func typeOf(value plain.Value) string {
	switch value := value.(type) {
	case float64:
		return "a number"
	case string:
		return "text"
	case *plain.Table:
		return "a table"
	case bool:
		if value {
			return "true or false"
		}
	}
	return ""
}
