package luaapi

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/rules"
)

// Comparison is the player's last action under the rules that it was first played by, and under the edited ones.
type Comparison struct {
	Action  string
	Problem string // why it could not be played again. The match is then as it was
	Values  []Row  // the results that differ
	Steps   []Row  // the two traces, aligned. Path is empty, and so is the side that lacks the step
}

// Row is one line of a Comparison.
type Row struct {
	Path     string
	Old, New string
	Depth    int // of a step in its trace
}

// changedValues compares two matches of the same rules.
func changedValues(old, now *match.Match) (rows []Row) {
	before, after := flatten(old), flatten(now)
	all := maps.Clone(before)
	maps.Copy(all, after)
	for path := range all {
		if before[path].text != after[path].text {
			absent := "nil"
			if surveyParts[all[path].part] == "zones" {
				absent = "{}"
			}
			old, now := difference(cmp.Or(before[path].text, absent), cmp.Or(after[path].text, absent))
			rows = append(rows, Row{Path: path, Old: old, New: now})
		}
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(all[a.Path].part-all[b.Path].part, cmp.Compare(a.Path, b.Path)) })
	return rows
}

// difference cuts two long texts down to where they first differ.
func difference(old, now string) (_, _ string) {
	const lead = 16
	a, b, same := []rune(old), []rune(now), 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	if max(len(a), len(b)) <= summaryLength {
		return old, now
	}
	from := max(0, same-lead)
	excerpt := func(text []rune) string {
		to := min(len(text), from+summaryLength)
		return strings.Repeat("…", min(1, from)) + string(text[from:to]) + strings.Repeat("…", min(1, len(text)-to))
	}
	return excerpt(a), excerpt(b)
}

type flatValue struct {
	text string
	part int // of surveyParts
}

// flatten lists what play can change in a match, by path. A zone is one value, and an object's paths start with its name.
func flatten(m *match.Match) map[string]flatValue {
	flat, top, part := map[string]flatValue{}, rules.Survey(m), 0
	var walk func(path statePath, prefix string, value plain.Value)
	walk = func(path statePath, prefix string, value plain.Value) {
		switch value := value.(type) {
		case nil:
		case plain.Ref:
			object := rules.Dissect(m, value, true)
			walk(nil, caption(object, value)+".", object.Data.With("config", nil))
		case *plain.Table:
			if items := value.Items(); len(items) > 0 && path != nil && path[0] == "zones" && typeOf(items[0]) == "" {
				names := plain.ListOf(items, func(id plain.Value) plain.Value { return rules.Dissect(m, id.(plain.Ref), true).Name })
				flat[path.String()] = flatValue{"{" + match.Label(names) + "}", part}
				return
			}
			for _, entry := range entriesOf(value) {
				walk(path.to(entry.Key), prefix, entry.Value)
			}
		default:
			flat[prefix+path.String()] = flatValue{literal(value), part}
		}
	}
	for i, name := range surveyParts[:slices.Index(surveyParts, "options")] {
		part = i
		walk(statePath{name}, "", top.Get(name))
	}
	if result := m.Result(); result != nil {
		flat["result"] = flatValue{text: result.Text}
	}
	return flat
}

// maxAligned bounds the table that aligning two traces takes. Beyond it, what is left is paired in order.
const maxAligned = 1 << 22

var figures = regexp.MustCompile(`-?\d[\d.,]*(?:e[+-]?\d+)?`)

type flatStep struct {
	text  string
	depth int
	shape string // the same for steps that differ only in their figures
}

func flattenSteps(flat []flatStep, steps []Node, depth int) []flatStep {
	for _, step := range steps {
		shape := strconv.Itoa(depth) + strings.ReplaceAll(figures.ReplaceAllString(step.Text, "#"), "+", "")
		flat = flattenSteps(append(flat, flatStep{step.Text, depth, shape}), step.Children, depth+1)
	}
	return flat
}

// alignSteps pairs the longest run of steps that two traces have in common.
func alignSteps(oldSteps, newSteps []Node) (rows []Row) {
	old, now := flattenSteps(nil, oldSteps, 0), flattenSteps(nil, newSteps, 0)
	common := commonAfter(old, now)
	for i, j := 0, 0; i < len(old) || j < len(now); {
		switch both := i < len(old) && j < len(now); {
		case both && (old[i].shape == now[j].shape || common == nil):
			rows = append(rows, Row{Old: old[i].text, New: now[j].text, Depth: now[j].depth})
			i, j = i+1, j+1
		case j == len(now) || both && common[i+1][j] >= common[i][j+1]:
			rows = append(rows, Row{Old: old[i].text, Depth: old[i].depth})
			i++
		default:
			rows = append(rows, Row{New: now[j].text, Depth: now[j].depth})
			j++
		}
	}
	return rows
}

// commonAfter returns how many steps old[i:] and now[j:] have in common, or nil if they are too long.
func commonAfter(old, now []flatStep) [][]int32 {
	if len(old)*len(now) > maxAligned {
		return nil
	}
	common := make([][]int32, len(old)+1)
	for i := len(old); i >= 0; i-- {
		common[i] = make([]int32, len(now)+1)
		for j := len(now) - 1; j >= 0 && i < len(old); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); old[i].shape == now[j].shape {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	return common
}
