package main

import (
	"fmt"
	"io"
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
)

// benchmark is one run of go test, and the figures that are read from it.
type benchmark struct {
	folder  string
	name    string // of the function less "Benchmark", and perhaps "/" and one of its parts
	count   int    // of samples
	long    bool   // it takes minutes
	figures []figure
}

func (b benchmark) function() string {
	name, _, _ := strings.Cut(b.name, "/")
	return name
}

// figure is a row of the table.
type figure struct {
	part  string // of the benchmark, or "" for the highest of all
	label string
	text  string // with each {unit} standing for that metric. The goal is for the first
	goal  goal
}

// goal is a bound on a figure. The zero value is none.
type goal struct {
	sign  string
	bound float64
}

func atMost(bound float64) goal  { return goal{"≤", bound} }
func atLeast(bound float64) goal { return goal{"≥", bound} }

func (g goal) missedBy(value float64) bool {
	return g.sign == "≤" && value > g.bound || g.sign == "≥" && value < g.bound
}

func (g goal) String() string {
	if g.sign == "" {
		return ""
	}
	return g.sign + " " + number(g.bound)
}

// row is a figure in words.
type row struct {
	label, measured, goal, source string
	ran, short                    bool
}

const unreported = "not reported"

var placeholder = regexp.MustCompile(`\{[^}]+\}`)

// rows reads the figures from a run, which may have failed.
func (b benchmark) rows(o output, failure error, optimised bool) (rows []row) {
	for _, f := range b.figures {
		name := path.Join(b.name, f.part)
		r := row{label: f.label, goal: f.goal.String(), source: fmt.Sprintf("%s ×%d", name, b.count), ran: true}
		var values []float64
		r.measured = placeholder.ReplaceAllStringFunc(f.text, func(unit string) string {
			value, found := o.metric(name, strings.Trim(unit, "{}"))
			values, r.ran = append(values, value), r.ran && found
			return number(value)
		})
		switch why := o.whySkipped(name); {
		case failure != nil:
			r.measured, r.ran = "failed", false
		case why != "":
			r.measured, r.ran = "skipped: "+why, false
		case !r.ran:
			r.measured = unreported
		case !optimised:
			r.source += ", no PGO"
		}
		r.short = r.ran && f.goal.missedBy(values[0])
		rows = append(rows, r)
	}
	return rows
}

// number gives three significant digits, which is already more than a timing can bear.
func number(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 3, 64), 64) // it was just written
	text := strconv.FormatFloat(rounded, 'f', -1, 64)
	for i := len(text) - 3; math.Abs(rounded) >= 1000 && i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

func printRows(w io.Writer, rows []row) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Figure\tGoal\t\tMeasured")
	for _, r := range rows {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", strings.ReplaceAll(r.label, "`", ""), r.goal, map[bool]string{true: "SHORT"}[r.short], r.measured)
	}
	_ = table.Flush() // nobody is left to tell
}
