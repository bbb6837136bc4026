package reload

import (
	lua "github.com/yuin/gopher-lua"
)

// transplant makes each node of the new heap stand for something in the running game: its partner's object,
// or else the rehearsal's own, with all its references turned to the running game's.
func (m *merger) transplant() (adopted []*lua.LUserData) {
	translateAddresses(m.next)
	var strangers []*node
	for _, n := range m.next.nodes {
		switch own := m.live.named[n.name]; {
		case n.partner != nil:
			n.live, n.upvalue = n.partner.live, n.partner.upvalue
		case n.kind == cell:
			n.upvalue, strangers = new(lua.Upvalue), append(strangers, n) // the old one would keep its whole stack alive
		case own != nil:
			n.live = own
		default:
			strangers = append(strangers, n)
		}
	}
	for _, n := range strangers {
		switch live := n.live.(type) {
		case *lua.LTable:
			*live = *m.live.state.L.CreateTable(len(n.items), len(n.fields))
			for i, item := range n.items {
				live.RawSetInt(i+1, alive(item))
			}
			for _, f := range n.fields {
				live.RawSet(alive(f.key), alive(f.value))
			}
			live.Metatable = alive(n.meta)
		case *lua.LFunction:
			m.transplantFunction(n, live)
		case *lua.LState:
			body, _ := alive(n.meta).(*lua.LFunction)
			m.live.state.Adopt(live, body)
		case *lua.LUserData:
			live.Metatable, live.Env = alive(n.meta), m.live.state.L.Env
			m.live.host.Adopt(live)
			adopted = append(adopted, live)
		case nil:
			if n.kind == cell {
				n.upvalue.SetValue(alive(n.items[0]))
			}
		}
	}
	return adopted
}

func (m *merger) transplantFunction(n *node, f *lua.LFunction) {
	if env, ok := alive(n.meta).(*lua.LTable); ok {
		f.Env = env
	} else if f.Env != nil { // one with none is shared by all states
		f.Env = m.live.state.L.Env
	}
	for i, variable := range n.items {
		f.Upvalues[i] = variable.(*node).upvalue
	}
}
