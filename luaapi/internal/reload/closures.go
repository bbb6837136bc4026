package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload/align"
	"hotdeck/luaapi/internal/reload/code"
)

// mergeCode gives every closure of the running game its edited function. It returns the game's tables, which it met on the way.
func (m *merger) mergeCode() (tables []*lua.LTable) {
	m.running, m.inUse = map[*lua.LFunction][]dialect.Activation{}, map[*code.Chunk]bool{}
	roots := slices.Clone(m.live.roots)
	for activation := range m.live.state.Activations {
		m.running[activation.Function()] = append(m.running[activation.Function()], activation)
		roots = append(roots, activation.Function())
	}
	for _, n := range m.next.nodes {
		if n.kind == closure && n.partner != nil {
			upvalues := make([]*lua.Upvalue, len(n.items))
			for i, variable := range n.items {
				upvalues[i] = variable.(*node).upvalue
			}
			m.move(n.live.(*lua.LFunction), n.proto, upvalues)
		}
	}
	if m.revision.Empty() {
		return nil
	}
	cells := loneCells(m.next, m.revision)
	for value := range m.live.state.Reachable(roots...) {
		switch value := value.(type) {
		case *lua.LTable:
			tables = append(tables, value)
		case *lua.LFunction:
			if m.revision.Chunk(value.Proto) != nil {
				m.movePlayed(value, cells)
			}
		}
	}
	return tables
}

// move replaces a closure's code in place. The VM reads its code through the closure at every instruction,
// so a call that cannot go on in the new code is first pointed at a copy.
func (m *merger) move(f *lua.LFunction, proto *lua.FunctionProto, upvalues []*lua.Upvalue) {
	if calls := m.running[f]; len(calls) > 0 && f.Proto != proto && !code.SameShape(f.Proto, proto) {
		old := new(*f)
		for _, activation := range calls {
			activation.Redirect(old)
		}
		m.inUse[m.revision.Chunk(f.Proto)] = true
		m.warn(proto.SourceName, max(1, proto.LineDefined), "a call of this function is under way, and will finish on the old code")
	}
	f.Proto, f.Upvalues = proto, upvalues
}

// movePlayed moves a closure that no snapshot has, which must find its variables among those it has and the file's own.
func (m *merger) movePlayed(f *lua.LFunction, cells map[code.Local]*node) {
	proto := m.revision.Function(f.Proto)
	if proto == nil {
		m.inUse[m.revision.Chunk(f.Proto)] = true
		return
	}
	upvalues := make([]*lua.Upvalue, proto.NumUpvalues)
	for i, local := range m.revision.Captures(proto) {
		if was := m.revision.OldUpvalue(f.Proto, i); was != align.None {
			upvalues[i] = f.Upvalues[was]
		} else if variable := cells[local]; variable != nil && (m.revision.InFile(local) || m.sharesCall(f, local.Owner, cells)) {
			upvalues[i] = variable.upvalue
		} else {
			m.inUse[m.revision.Chunk(f.Proto)] = true
			m.warn(proto.SourceName, proto.LineDefined, "functions made here before the edit keep their old code, as they never captured %q", local.Name)
			return
		}
	}
	m.move(f, proto, upvalues)
}

// sharesCall reports whether a closure comes from the one call of owner that loading made.
func (m *merger) sharesCall(f *lua.LFunction, owner *lua.FunctionProto, cells map[code.Local]*node) bool {
	for i, local := range m.revision.Captures(f.Proto) {
		if local = m.revision.Local(local); local.Owner == owner && cells[local] != nil && cells[local].upvalue == f.Upvalues[i] {
			return true
		}
	}
	return false
}
