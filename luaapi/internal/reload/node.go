package reload

import (
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

type kind uint8

const (
	table   kind = iota
	closure      // its items are its cells, and its meta is its environment
	native       // a function written in Go
	cell         // a captured local, whose one item is its value
	thread       // its items are its calls, outermost first, and its meta is its body
	call         // its fields are its locals, and its meta is its function
	object       // a userdata, or the host itself
	address      // a string with a printed address in it, which no two boots agree on
)

// node is the copy of something that has an identity. A copied value is a node, or else the value itself.
type node struct {
	kind    kind
	holes   bool // among its items
	refs    int32
	live    lua.LValue   // what it stands for in the running game; until a merge, in its own state
	upvalue *lua.Upvalue // the same, for a cell
	name    string       // the host's name for it; for a cell, the local's
	origin  string       // only nodes that agree in it can pair

	items    []lua.LValue
	fields   []field
	index    map[lua.LValue]int // into a long fields, made on demand
	meta     lua.LValue
	proto    *lua.FunctionProto
	content  uint64
	settings []Setting

	// The shortest way to it, for messages.
	holder *node
	via    lua.LValue

	match
}

// match is what one pairing knows of a node.
type match struct {
	partner *node
	settled bool // it is to have no partner
	pairID  uint64
	digests [digestDepth]uint64
}

type field struct{ key, value lua.LValue }

// String and Type let a node stand where Lua values do.
func (n *node) String() string       { return n.path() }
func (n *node) Type() lua.LValueType { return lua.LTUserData }

func isNode(value lua.LValue) bool {
	_, ok := value.(*node)
	return ok
}

// get looks among the fields alone.
func (n *node) get(key lua.LValue) lua.LValue {
	const few = 8
	if len(n.fields) <= few {
		name, named := key.(lua.LString) // comparing interfaces is far slower
		for _, f := range n.fields {
			if other, ok := f.key.(lua.LString); ok == named && other == name && (named || f.key == key) {
				return f.value
			}
		}
		return lua.LNil
	}
	if n.index == nil {
		n.index = make(map[lua.LValue]int, len(n.fields))
		for i, f := range n.fields {
			n.index[f.key] = i
		}
	}
	if i, ok := n.index[key]; ok {
		return n.fields[i].value
	}
	return lua.LNil
}

func (n *node) item(i int) lua.LValue {
	if i < len(n.items) {
		return n.items[i]
	}
	return lua.LNil
}

// across gives what a value is in the other heap. For a node with no partner, that is nothing found there.
func across(value lua.LValue) lua.LValue {
	if n, ok := value.(*node); ok && n.partner != nil {
		return n.partner
	}
	return value
}

// alive gives what a value is in the running game.
func alive(value lua.LValue) lua.LValue {
	if n, ok := value.(*node); ok {
		return n.live
	}
	return value
}

func allAlive(values []lua.LValue) []lua.LValue {
	live := make([]lua.LValue, len(values))
	for i, value := range values {
		live[i] = alive(value)
	}
	return live
}

func isNaN(value lua.LValue) bool {
	number, ok := value.(lua.LNumber)
	return ok && math.IsNaN(float64(number))
}

func equal(a, b lua.LValue) bool { return a == b || isNaN(a) && isNaN(b) }

// unedited reports whether an old value and a new one are the same.
func unedited(old, next lua.LValue) bool { return equal(across(old), next) }

// path spells the way to a node from a global, a local or a module.
func (n *node) path() string {
	const longest = 6
	var steps []string
	for ; n.holder != nil && n.name == "" && n.holder.kind != call; n = n.holder {
		if n.via != nil {
			steps = append(steps, step(n.via))
		}
	}
	switch {
	case n.holder != nil && n.holder.kind == call:
		steps = append(steps, step(n.via))
	case n.name != globalsName && n.name != loadedName:
		steps = append(steps, n.name)
	}
	steps = steps[:min(len(steps), longest)]
	slices.Reverse(steps)
	return strings.TrimPrefix(strings.Join(steps, ""), ".")
}

func step(key lua.LValue) string {
	switch key.(type) {
	case lua.LString:
		return "." + key.String()
	case *node:
		return "[…]"
	}
	return fmt.Sprintf("[%v]", key)
}
