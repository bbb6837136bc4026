// Package document reads data files into trees that remember their lines, so that an error can point at one.
package document

import (
	"bytes"
	"fmt"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect/syntax"
)

// These keep a hostile file from taking the host's memory or stack.
const (
	maxBytes = 16 << 20
	maxNodes = 2_000_000
	maxDepth = 200
)

// Node is a value and the line on which it starts.
type Node struct {
	Line  int
	Value any // nil, bool, float64, string, List or Object
}

// List is a JSON array.
type List []Node

// Object is a JSON object, in the order of the file.
type Object []Member

// Member is one entry of an Object.
type Member struct {
	Key string
	Node
}

// Get returns an object's last member of that key. For one that is missing it returns nil, at the line of n.
func (n Node) Get(key string) Node {
	object, _ := n.Value.(Object)
	for i := len(object) - 1; i >= 0; i-- {
		if object[i].Key == key {
			return object[i].Node
		}
	}
	return Node{Line: n.Line}
}

// clean returns text as UTF-8, with no byte order mark and with "\n" for every line end.
func clean(text string) (string, error) {
	if len(text) > maxBytes {
		return "", report.Problem{Line: 1, Message: fmt.Sprintf("this file is larger than %d MiB, too large to read", maxBytes>>20)}
	}
	text = syntax.Decode([]byte(text))
	if strings.TrimSpace(text) == "" {
		return "", report.Problem{Line: 1, Message: "this file is empty"}
	}
	return text, nil
}

// budget counts a tree's nodes as it is built.
type budget struct{ nodes int }

func (b *budget) spend(line, depth int) error {
	if b.nodes++; b.nodes > maxNodes {
		return report.Problem{Line: line, Message: fmt.Sprintf("this file has more than %d values, too many to read", maxNodes)}
	}
	if depth > maxDepth {
		return report.Problem{Line: line, Message: fmt.Sprintf("this file nests more than %d deep", maxDepth)}
	}
	return nil
}

// lineCounter finds the lines of offsets that never go back.
type lineCounter struct {
	text           []byte
	offset, breaks int
}

func (c *lineCounter) at(offset int64) int {
	c.breaks += bytes.Count(c.text[c.offset:offset], []byte("\n"))
	c.offset = int(offset)
	return c.breaks + 1
}
