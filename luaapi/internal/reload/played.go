package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// No snapshot has the tables that play made. Two guesses reach some of them, this and mergeInstances, and both
// change only what still holds its old value.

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
	if m.standIns[standIn{old, live}] || m.madeInLoading(live) {
		return
	}
	if m.standIns == nil {
		m.standIns = map[standIn]bool{}
	}
	m.standIns[standIn{old, live}] = true // judged once, however many slots hold it
	if slices.ContainsFunc(old.fields, func(f field) bool { return live.RawGet(alive(f.key)) == lua.LNil }) {
		return
	}
	if id, ok := identity(old); ok && id.value.Type() == lua.LTString && live.RawGet(id.key) != id.value {
		return // the next level, and not this one again
	}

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
