package match

import (
	"strings"

	"hotdeck/engine/plain"
)

// Trace gives the steps of one action as a seat may know them, as Match.Trace does. It holds nothing of the match.
type Trace func(seat int) *plain.Table

// Tracer is a Referee whose traces can be kept.
type Tracer interface {
	// LastTrace returns that of the latest Setup or Apply, or nil if it has no steps.
	LastTrace() Trace
}

// LastTrace returns the latest action's trace, or nil if it has no steps.
func (m *Match) LastTrace() Trace {
	if tracer, able := m.game.referee.(Tracer); able {
		return tracer.LastTrace()
	}
	return nil
}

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
