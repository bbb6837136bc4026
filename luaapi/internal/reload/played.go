package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload/code"
)

// No snapshot has the tables that play made. Two guesses reach some of them, and both change only what still
// holds its old value.

// standIn is a table that play put in the place of one that loading made, as in state = newState().
type standIn struct {
	old  *node
	live *lua.LTable
}

func (m *merger) madeInLoading(value lua.LValue) bool {
	if m.booted == nil {
		m.booted = make(map[lua.LValue]bool, len(m.next.nodes))
		for _, n := range slices.Concat(m.old.nodes, m.next.nodes) {
			m.booted[n.live] = true
		}
	}
	return m.booted[value]
}

// followStandIn passes a table's edits on to what has taken its place, if that has the same metatable and all its keys.
func (m *merger) followStandIn(oldValue, liveValue lua.LValue) {
	old, _ := oldValue.(*node)
	live, _ := liveValue.(*lua.LTable)
	if old == nil || live == nil || old.live == liveValue || old.kind != table || old.partner == nil || alive(old.meta) != live.Metatable {
		return
	}
	lacks := func(f field) bool { return live.RawGet(alive(f.key)) == lua.LNil }
	if slices.ContainsFunc(old.fields, lacks) || m.standIns[standIn{old, live}] || m.madeInLoading(live) {
		return
	}
	if m.standIns == nil {
		m.standIns = map[standIn]bool{}
	}
	m.standIns[standIn{old, live}] = true

	next := old.partner
	follow := func(key, was, now lua.LValue) {
		if held := live.RawGet(key); unedited(was, now) {
			m.followStandIn(was, held)
		} else if equal(held, alive(was)) {
			live.RawSet(key, alive(now))
		}
	}
	for _, f := range old.fields {
		if next.get(across(f.key)) == lua.LNil {
			follow(alive(f.key), f.value, lua.LNil)
		}
	}
	for _, f := range next.fields {
		follow(alive(f.key), old.get(across(f.key)), f.value)
	}
	switch items := dialect.Items(live); {
	case len(items) != len(old.items):
	case len(items) == len(next.items):
		for i, item := range old.items {
			follow(lua.LNumber(i+1), item, next.items[i])
		}
	case slices.EqualFunc(items, allAlive(old.items), equal):
		dialect.SetItems(live, allAlive(next.items))
	}
}

// mergeInstances gives the instances that play made the literal fields that their constructors now set.
func (m *merger) mergeInstances(tables []*lua.LTable) {
	for _, constructor := range m.revision.Constructors {
		constructs := map[lua.LValue]bool{} // by metatable
		for _, t := range tables {
			if _, known := constructs[t.Metatable]; !known {
				constructs[t.Metatable] = leadsTo(t.Metatable, constructor, map[lua.LValue]bool{})
			}
			if constructs[t.Metatable] && t.RawGetString("__index") == lua.LNil && !m.madeInLoading(t) {
				m.mergeFields(t, constructor)
			}
		}
	}
}

// leadsTo reports whether a class, or one that it inherits from, has the constructor.
func leadsTo(value lua.LValue, constructor code.Constructor, seen map[lua.LValue]bool) bool {
	class, ok := value.(*lua.LTable)
	if !ok || seen[class] {
		return false
	}
	seen[class] = true
	if f, ok := class.RawGetString(constructor.Name).(*lua.LFunction); ok && f.Proto == constructor.Proto {
		return true
	}
	return slices.ContainsFunc([]lua.LValue{class.RawGetString("__index"), class.RawGetString("super"), class.Metatable},
		func(parent lua.LValue) bool { return leadsTo(parent, constructor, seen) })
}

func (m *merger) mergeFields(instance *lua.LTable, constructor code.Constructor) {
	for _, f := range constructor.Fields {
		switch {
		case instance.RawGetString(f.Name) != f.Old:
		case f.New != nil:
			instance.RawSetString(f.Name, f.New(m.live.state.L))
		default:
			m.warn(constructor.Proto.SourceName, f.Line, "objects made before the edit have no %q, as only the constructor can work it out", f.Name)
		}
	}
}
