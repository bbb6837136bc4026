package reload

import (
	"fmt"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// snapshot is a copy of all that a state can reach, as it was at one moment.
type snapshot struct {
	nodes []*node
	named map[string]*node
}

// copier takes a snapshot breadth first, so that each node is met by its shortest path.
type copier struct {
	snapshot
	boot *Boot
	seen map[any]*node
	slab []node
}

func (b *Boot) snapshot() *copier {
	c := &copier{snapshot: snapshot{named: map[string]*node{}}, boot: b, seen: make(map[any]*node, len(b.names))}
	for _, root := range b.roots {
		c.copy(root, nil, nil)
	}
	host := c.add(object, nil, nil)
	host.live, host.name, c.named[hostName] = lua.LNil, hostName, host
	for i := 0; i < len(c.nodes); i++ { // filling one adds more
		c.fill(c.nodes[i])
	}
	return c
}

func (c *copier) add(k kind, holder *node, via lua.LValue) *node {
	const slabSize = 128
	if len(c.slab) == 0 {
		c.slab = make([]node, slabSize)
	}
	n := &c.slab[0]
	c.slab, c.nodes = c.slab[1:], append(c.nodes, n)
	n.kind, n.meta, n.holder, n.via = k, lua.LNil, holder, via
	return n
}

func kindOf(value lua.LValue) (_ kind, hasIdentity bool) {
	switch v := value.(type) {
	case *lua.LTable:
		return table, true
	case *lua.LFunction:
		if v.IsG {
			return native, true
		}
		return closure, true
	case *lua.LUserData:
		return object, true
	case *lua.LState:
		return thread, true
	case lua.LString:
		return address, hasAddress(string(v))
	}
	return 0, false
}

func (c *copier) copy(value lua.LValue, holder *node, via lua.LValue) lua.LValue {
	k, hasIdentity := kindOf(value)
	if !hasIdentity {
		return value
	}
	n := c.seen[value]
	if n == nil {
		n = c.add(k, holder, via)
		n.live, c.seen[value] = value, n
		if n.name = c.boot.names[value]; n.name != "" {
			c.named[n.name] = n
		}
	}
	n.refs++
	return n
}

func (c *copier) fill(n *node) {
	switch value := n.live.(type) {
	case *lua.LTable:
		c.fillTable(n, value)
	case *lua.LFunction:
		c.fillFunction(n, value)
	case *lua.LState:
		c.fillThread(n, value)
	case *lua.LUserData:
		n.meta = c.copy(value.Metatable, n, nil)
		c.fillObject(n)
	case *lua.LNilType:
		c.fillObject(n)
	case lua.LString:
		n.origin = printedAddress.ReplaceAllString(string(value), "0x")
	}
}

func (c *copier) fillTable(n *node, t *lua.LTable) {
	n.items = slices.Clone(dialect.Items(t))
	for i, item := range n.items {
		if _, hasIdentity := kindOf(item); hasIdentity {
			n.items[i] = c.copy(item, n, lua.LNumber(i+1))
		}
		n.holes = n.holes || item == lua.LNil
	}
	for key, value := range dialect.Fields(t) {
		key = c.copy(key, n, nil)
		n.fields = append(n.fields, field{key, c.copy(value, n, key)})
	}
	n.meta = c.copy(t.Metatable, n, nil)
}

func (c *copier) fillFunction(n *node, f *lua.LFunction) {
	if n.proto = f.Proto; !f.IsG {
		n.meta = c.copy(f.Env, n, nil)
	} else if n.name == "" {
		n.origin = fmt.Sprint(reflect.ValueOf(f.GFunction).Pointer()) // its code, whatever that captures
	}
	for i, upvalue := range f.Upvalues {
		variable := c.seen[upvalue]
		if variable == nil {
			variable = c.add(cell, n, nil)
			variable.upvalue, c.seen[upvalue] = upvalue, variable
			if !f.IsG {
				variable.name = f.Proto.DbgUpvalues[i]
			}
			variable.items = []lua.LValue{c.copy(upvalue.Value(), variable, nil)}
		}
		n.items = append(n.items, variable)
	}
}

func (c *copier) fillThread(n *node, handle *lua.LState) {
	if body := dialect.Body(handle); body != nil {
		n.meta = c.copy(body, n, nil)
	}
	for _, activation := range callsOf(c.boot.state, handle) {
		frame := c.add(call, n, nil)
		frame.meta = c.copy(activation.Function(), frame, nil)
		for _, local := range visibleLocals(activation) {
			name := lua.LString(local.Name)
			frame.fields = append(frame.fields, field{name, c.copy(*local.Slot, frame, name)})
		}
		n.items = append(n.items, frame)
	}
}

// callsOf lists a thread's calls from the outermost.
func callsOf(state *dialect.State, handle *lua.LState) []dialect.Activation {
	calls := slices.Collect(state.ActivationsOf(handle))
	slices.Reverse(calls)
	return calls
}

// visibleLocals leaves out those that a later one of the same name hides.
func visibleLocals(activation dialect.Activation) (visible []dialect.Local) {
	for _, local := range activation.Locals() {
		visible = append(slices.DeleteFunc(visible, func(l dialect.Local) bool { return l.Name == local.Name }), local)
	}
	return visible
}

func (c *copier) fillObject(n *node) {
	description := c.boot.host.Describe(n.live)
	n.origin, n.content, n.settings = description.Origin, description.Content, description.Settings
	for _, setting := range n.settings {
		for i, value := range setting.Values {
			if value.Type() == lua.LTUserData {
				setting.Values[i] = c.copy(value, n, lua.LString(setting.Name))
			}
		}
	}
}
