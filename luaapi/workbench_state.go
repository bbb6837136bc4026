package luaapi

import (
	"fmt"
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
