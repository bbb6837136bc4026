package luaapi

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotdeck/luaapi/internal/rules"
)

// Inspect describes an object: its definition's file and line, config, state and the rest.
// It takes the id that a view's card has ("12"), a name, or a zone and position ("hand 2", "hand 2 of seat 2").
// For a definition that has no object in the match, it gives what Definitions does. For "", it lists those that the options and the state name.
func (w *Workbench) Inspect(which string) (Node, error) {
	if which == "" {
		return w.chosen(), nil
	}
	m := w.session.match
	id, err := rules.FindObject(m, which)
	if err != nil {
		return w.inspectDefinition(strings.TrimSpace(which), err)
	}
	object, path := rules.Dissect(m, id, false), statePath{"objects", float64(id)}
	node := Node{Text: caption(object, id), Value: object.Place, Path: path.String()}
	if d := object.Definition; d != nil {
		node.add("definition", d.Kind+" "+d.ID)
		node.add("file", fmt.Sprintf("%s:%d", d.File, d.Line))
	}
	node.add("extends", object.Extends...)
	node.add("patched at", object.Patches...)
	node.add("text", object.Text)
	if object.Inert {
		node.add("inert", "its definition is gone or disabled")
	}
	if len(object.Triggers) > 0 {
		node.add("scripts", strings.Join(object.Triggers, ", "))
		node.add("state_exec", object.StateExec)
	}
	s := surveyor{match: m}
	node.Children = append(node.Children, s.parts(path, object.Data, objectParts)...)
	if object.Computed.Size() > 0 {
		node.Children = append(node.Children, withoutPaths(s.node(statePath{"computed"}, object.Computed)))
	}
	return node, nil
}

func (w *Workbench) inspectDefinition(which string, notFound error) (Node, error) {
	all := w.Definitions(which)
	at := slices.IndexFunc(all, func(d Definition) bool { return strings.EqualFold(d.ID, which) || strings.EqualFold(d.Name, which) })
	if at < 0 {
		return Node{}, notFound
	}
	d := all[at]
	node := Node{Text: cmp.Or(d.Name, d.ID), Value: "no object of it is in the match"}
	node.add("definition", d.Kind+" "+d.ID)
	node.add("file", fmt.Sprintf("%s:%d", d.File, d.Line))
	node.add("text", d.Text)
	return node, nil
}

func (w *Workbench) chosen() Node {
	chosen := rules.Chosen(w.session.match)
	node := Node{Text: "definitions that the options and the state name", Value: fmt.Sprint(len(chosen))}
	for _, where := range slices.Sorted(maps.Keys(chosen)) {
		node.add(where, wordEntry(chosen[where]))
	}
	return node
}

func wordEntry(d rules.Entry) string { return cmp.Or(d.Name, d.ID) + ", at " + place(d.File, d.Line) }

// add gives a node a child for each value that is not empty.
func (n *Node) add(text string, values ...string) {
	for _, value := range values {
		if value != "" {
			n.Children = append(n.Children, Node{Text: text, Value: value})
		}
	}
}

func withoutPaths(node Node) Node {
	for i, child := range node.Children {
		node.Children[i] = withoutPaths(child)
	}
	node.Path = ""
	return node
}
