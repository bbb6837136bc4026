package luaapi

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/rules"
)

const (
	maxChildren   = 500 // of a Node of the state. The rest are reached by their paths
	summaryLength = 72
)

// State returns the part of the match at a path, or with "" the whole, as a tree.
func (w *Workbench) State(path string) (Node, error) {
	s := survey(w.session.match)
	full, value, siblings, err := s.find(path)
	switch {
	case err != nil:
		return Node{}, err
	case value == nil:
		return Node{}, missing(full, nil, siblings)
	case len(full) == 0:
		return Node{Text: "match", Children: s.parts(nil, s.top, surveyParts)}, nil
	}
	node := s.node(full, value)
	node.Text = full.String()
	return node, nil
}

// parts returns the nodes of those that are not empty.
func (s surveyor) parts(path statePath, whole *plain.Table, names []string) (nodes []Node) {
	for _, name := range names {
		if value := whole.Get(name); value != nil && !plain.Equal(value, plain.List()) {
			nodes = append(nodes, s.node(path.to(name), value))
		}
	}
	return nodes
}

func (s surveyor) node(path statePath, value plain.Value) Node {
	node := Node{Text: plain.Format(path[len(path)-1]), Path: path.String()}
	switch value := value.(type) {
	case plain.Ref:
		object, own := rules.Dissect(s.match, value, true), statePath{"objects", float64(value)}
		node.Value, node.Path, node.Children = caption(object, value), own.String(), s.parts(own, object.Data, objectParts)
	case *plain.Table:
		entries := entriesOf(value)
		for _, entry := range entries[:min(len(entries), maxChildren)] {
			node.Children = append(node.Children, s.node(path.to(entry.Key), entry.Value))
		}
		node.Value = summarise(node.Children, len(value.Items()), len(entries))
		if more := len(entries) - maxChildren; more > 0 {
			node.Children = append(node.Children, Node{Text: fmt.Sprintf("and %d more", more)})
		}
	default:
		node.Value = literal(value)
	}
	return node
}

func caption(object rules.Dissection, id plain.Ref) string {
	return fmt.Sprintf("%s #%d", object.Name, id)
}

func literal(value plain.Value) string {
	if text, isText := value.(string); isText && text != rules.Varies {
		return strconv.Quote(text)
	}
	return plain.Format(value)
}

// summarise words a table on one line, from its first children. So many are items, of so many entries.
func summarise(children []Node, items, entries int) string {
	var parts []string
	length := 0
	for i, child := range children {
		part := child.Value
		if i >= items {
			part = child.Text + " = " + part
		}
		if length += len(part) + len(", "); length > summaryLength {
			return fmt.Sprintf("{%s} (%d)", strings.Join(append(parts, "…"), ", "), entries)
		}
		parts = append(parts, part)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// Inspect describes an object: its definition's file and line, config, state and the rest.
// It takes the id that a view's card has ("12"), a name, or a zone and position ("hand 2", "hand 2 of seat 2").
// For a definition that has no object in the match, it gives what Definitions does.
func (w *Workbench) Inspect(which string) (Node, error) {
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
