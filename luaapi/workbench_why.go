package luaapi

import (
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/rules"
)

// LastAction returns the number of the moment that a player would ask Why about: their latest action, as far as the
// match stands, but for those that only sort or wait. With none, it is the present moment.
func (w *Workbench) LastAction() int {
	w.follow()
	if last := w.lastAction(); last != nil {
		return last.Number
	}
	return w.at
}

// Why returns a moment's trace, under a node that words the moment. The last child lists what it changed.
func (w *Workbench) Why(moment int) (Node, error) {
	node, err := w.WhyAs(0, moment)
	if changes := w.changesIn(moment); len(changes) > 0 {
		node.Children = append(node.Children, Node{Text: "what changed", Children: changes})
	}
	return node, err
}

// changesIn compares a moment with the one before. It has nothing if either is gone, or no longer fits the rules.
func (w *Workbench) changesIn(moment int) (changes []Node) {
	var ends []*match.Match
	for _, number := range []int{moment - 1, moment} {
		m, err := w.moment(number)
		if err != nil || m.unfinished {
			return nil
		}
		then, err := w.match.At(m.mark)
		if err != nil {
			return nil
		}
		ends = append(ends, then)
	}
	for _, row := range changedValues(ends[0], ends[1]) {
		changes = append(changes, Node{Text: fmt.Sprintf("%s: %s -> %s", row.Path, row.Old, row.New)})
	}
	return changes
}

// WhyAs is the trace alone, without what is hidden from a seat.
func (w *Workbench) WhyAs(seat, moment int) (Node, error) {
	w.follow()
	m, err := w.moment(moment)
	if err != nil {
		return Node{}, err
	}
	node := Node{Text: m.Text, Children: m.steps(seat)}
	if seat != 0 && m.Seat != 0 && m.Seat != seat { // the choice may name a hidden card
		node.Text = fmt.Sprintf("seat %d's action", m.Seat)
	}
	return node, nil
}

func (m *stop) steps(seat int) (steps []Node) {
	for _, deed := range m.deeds {
		if deed.Trace != nil {
			steps = append(steps, traceNodes(deed.Trace(seat))...)
		}
	}
	return steps
}

func traceNodes(trace *plain.Table) (nodes []Node) {
	for _, item := range trace.Items() {
		step, _ := item.(*plain.Table)
		inner, _ := step.Get("steps").(*plain.Table)
		nodes = append(nodes, Node{Text: step.Text("text"), Idle: step.Get("idle") == true, Children: traceNodes(inner)})
	}
	return nodes
}

// WhyOf is the trace with only the steps that name an object, which is given as to Inspect. With none, it says what its scripts wait for.
func (w *Workbench) WhyOf(which string, moment int) (Node, error) {
	node, err := w.WhyAs(0, moment)
	if err != nil {
		return Node{}, err
	}
	all := node.Children
	id, err := rules.FindObject(w.match, which)
	if err != nil { // it may have been destroyed since
		if node.Children = stepsNaming(all, which); len(node.Children) == 0 {
			return Node{}, err
		}
		return node, nil
	}
	object := rules.Dissect(w.match, id, false)
	if node.Children = stepsNaming(all, object.Name); len(node.Children) == 0 {
		node.Children = []Node{{Text: whyUnheard(object), Idle: true}}
	}
	return node, nil
}

// stepsNaming returns the steps that have a name in them, with those above and below.
func stepsNaming(steps []Node, name string) (kept []Node) {
	for _, step := range steps {
		if !hasWords(step.Text, name) {
			if step.Children = stepsNaming(step.Children, name); len(step.Children) == 0 {
				continue
			}
		}
		kept = append(kept, step)
	}
	return kept
}

func hasWords(text, words string) bool {
	padded := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return slices.Contains([]rune(" :,()"), r) }), " ") + " "
	}
	return strings.Contains(padded(text), padded(words))
}

func whyUnheard(object rules.Dissection) string {
	switch {
	case object.Inert:
		return object.Name + " is inert: its definition is gone or disabled"
	case len(object.Triggers) == 0:
		return object.Name + " took no part, and its definition lists no scripts"
	}
	return fmt.Sprintf("nothing set %s off. Its scripts are for %s, and its state is now %s",
		object.Name, strings.Join(object.Triggers, ", "), object.StateExec)
}
