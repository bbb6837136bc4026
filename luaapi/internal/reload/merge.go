package reload

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload/code"
)

// merger applies the differences between two paired snapshots to the running game.
type merger struct {
	live      *Boot
	old, next snapshot
	revision  *code.Revision

	running  map[*lua.LFunction][]dialect.Activation
	inUse    map[*code.Chunk]bool // old chunks whose code some closure keeps
	booted   map[lua.LValue]bool  // made on demand
	standIns map[standIn]bool
	resized  map[resize][]playedLength
	warnings []report.Problem
}

func (m *merger) warn(file string, line int, format string, args ...any) {
	m.warnings = append(m.warnings, report.Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...)})
}

func (m *merger) sortedWarnings() []report.Problem {
	slices.SortFunc(m.warnings, func(a, b report.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(m.warnings)
}

// mergeValues brings the edit's changes of data.
func (m *merger) mergeValues() {
	m.resized = resizedLists(m.next)
	for _, next := range m.next.nodes {
		old := next.partner
		if old == nil {
			continue
		}
		switch live := next.live.(type) {
		case *lua.LTable:
			m.mergeTable(old, next, live)
		case *lua.LFunction:
			if env, ok := m.merged(old.meta, next.meta, live.Env, next, nil).(*lua.LTable); ok && !live.IsG {
				live.Env = env
			}
		case *lua.LState:
			m.mergeCalls(old, next, live)
		case nil:
			if next.kind == cell {
				next.upvalue.SetValue(m.merged(old.items[0], next.items[0], next.upvalue.Value(), next, nil))
			}
		}
	}
}

// merged returns what a slot is to hold. The edit wins, unless an object is involved and play has changed
// the slot too: a passing mistake must not send the player back to the title screen.
func (m *merger) merged(old, next, live lua.LValue, holder *node, key lua.LValue) lua.LValue {
	switch {
	case unedited(old, next):
		m.followStandIn(old, live)
		return live
	case equal(live, alive(old)), live == alive(next):
		return alive(next)
	case !isNode(old) && !isNode(next):
		return m.mergedScalar(old, next, live)
	}
	slot := node{holder: holder, via: key}
	m.warn("", 0, "%s keeps the value that it was given in play; the edited one applies after a restart", slot.path())
	return live
}

// mergedScalar settles a plain value that both the edit and play have changed.
func (m *merger) mergedScalar(old, next, live lua.LValue) lua.LValue {
	if old == lua.LNil || next == lua.LNil { // only the place where it is first set has moved, into loading or out of it
		return live
	}
	if count, ok := m.recount(old, next, live); ok {
		return count
	}
	return next
}

func (m *merger) mergeTable(old, next *node, live *lua.LTable) {
	mergeKey := func(key, was, now lua.LValue) {
		if !isNode(was) && equal(was, now) {
			return
		}
		held := live.RawGet(alive(key))
		if value := m.merged(was, now, held, next, key); value != held {
			live.RawSet(alive(key), value)
		}
	}
	for _, f := range old.fields {
		if next.get(across(f.key)) == lua.LNil {
			mergeKey(f.key, f.value, lua.LNil)
		}
	}
	for _, f := range next.fields {
		mergeKey(f.key, old.get(across(f.key)), f.value)
	}
	live.Metatable = m.merged(old.meta, next.meta, live.Metatable, next, nil)

	items := dialect.Items(live)
	switch edited := !slices.EqualFunc(old.items, next.items, unedited); {
	case !edited && (len(items) != len(old.items) || !slices.ContainsFunc(old.items, isNode)):
	case !edited, old.holes, next.holes, slices.Contains(items, lua.LNil), isGrid(old.items, next.items, items):
		for i := range max(len(old.items), len(next.items)) {
			mergeKey(lua.LNumber(i+1), old.item(i), next.item(i))
		}
	default:
		dialect.SetItems(live, mergeList(allAlive(old.items), allAlive(next.items), items))
	}
}

// mergeCalls reaches the locals of calls that began in loading and are still under way, such as a game's own love.run.
func (m *merger) mergeCalls(old, next *node, handle *lua.LState) {
	for i, activation := range callsOf(m.live.state, handle) {
		was, _ := old.item(i).(*node)
		if was == nil || was.partner != next.item(i) || alive(was.meta) != activation.Function() {
			return
		}
		for _, local := range visibleLocals(activation) {
			name := lua.LString(local.Name)
			if before, now := was.get(name), was.partner.get(name); before != lua.LNil && now != lua.LNil {
				*local.Slot = m.merged(before, now, *local.Slot, was.partner, name)
			}
		}
	}
}
