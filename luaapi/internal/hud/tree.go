package hud

import "strconv"

// Node is a row with others beneath it.
type Node struct {
	Row
	Key      string        // tells it from its siblings; without one, its position does
	Open     bool          // until it is pressed
	Children func() []Node // nil for a leaf; called only while it is open
}

// Tree remembers which nodes have been folded and unfolded.
type Tree struct{ flipped map[string]bool }

// Rows returns the rows of the nodes that are in the open.
func (t *Tree) Rows(nodes ...Node) []Row { return t.appendRows(nil, nodes, "", 0) }

func (t *Tree) appendRows(rows []Row, nodes []Node, parent string, depth int) []Row {
	if t.flipped == nil {
		t.flipped = map[string]bool{}
	}
	for i, node := range nodes {
		if node.Depth, node.Fold = depth, Leaf; node.Children == nil {
			rows = append(rows, node.Row)
			continue
		}
		path := parent + "\x00" + node.Key
		if node.Key == "" {
			path += strconv.Itoa(i)
		}
		node.Press = func() { t.flipped[path] = !t.flipped[path] }
		if node.Open == t.flipped[path] {
			node.Fold = Folded
			rows = append(rows, node.Row)
		} else {
			node.Fold = Unfolded
			rows = t.appendRows(append(rows, node.Row), node.Children(), path, depth+1)
		}
	}
	return rows
}
