package match

import (
	"strings"

	"hotdeck/engine/plain"
)

// FormatTrace words what Trace returns: a line for each step, with its own steps indented below it.
func FormatTrace(trace *plain.Table) string { return strings.Join(appendSteps(nil, trace, ""), "\n") }

func appendSteps(lines []string, steps *plain.Table, indent string) []string {
	for _, item := range steps.Items() {
		step, _ := item.(*plain.Table)
		inner, _ := step.Get("steps").(*plain.Table)
		lines = appendSteps(append(lines, indent+step.Text("text")), inner, indent+"  ")
	}
	return lines
}
