package player

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/dialect"
)

// lazyView is a view whose info, actions and cards are worked out when they are first read. A bot reads little of each.
type lazyView struct {
	*Codec
	match          *match.Match
	seat, revision int
	zones          []match.ZoneView
	zoneCards      []*lua.LTable // by position in zones
	glimpses       map[*lua.LTable]match.Glimpse
	cardClass      *lua.LTable
}

// LazyView returns a hotdeck.View that is good until the match changes.
func (c *Codec) LazyView(m *match.Match, seat int) (*lua.LTable, error) {
	outline, err := m.Outline(seat)
	if err != nil {
		return nil, err
	}
	zones := m.Zones()
	v := &lazyView{Codec: c, match: m, seat: seat, revision: m.Revision(), zones: zones, zoneCards: make([]*lua.LTable, len(zones))}
	table, class := c.outline(outline), c.state.L.CreateTable(0, 1)
	class.RawSetString("__index", c.state.L.NewFunction(v.index))
	table.Metatable = class
	return table, nil
}

// index supplies a missing key, once.
func (v *lazyView) index(L *lua.LState) int {
	value := v.read(L, L.Get(2))
	if value != lua.LNil {
		L.CheckTable(1).RawSet(L.Get(2), value)
	}
	L.Push(value)
	return 1
}

func (v *lazyView) read(L *lua.LState, key lua.LValue) lua.LValue {
	switch key {
	case lua.LString("info"):
		info, err := v.match.Info(v.seat)
		v.check(L, err)
		return v.writer.WriteTable(info)
	case lua.LString("actions"):
		actions, err := v.match.Actions(v.seat)
		v.check(L, err)
		return v.writer.WriteTable(plain.ListOf(actions, actionData))
	case lua.LString("zone"):
		return L.NewFunction(v.zone)
	case lua.LString("can"):
		return L.NewFunction(v.can)
	case lua.LString("zones"):
		zones := L.CreateTable(len(v.zones), 0)
		for i, zone := range v.zones {
			zones.Append(v.Codec.zone(zone, v.cardsAt(L, i)))
		}
		return zones
	}
	return L.GetTable(v.view, key)
}

// zone implements View:zone(name, seat) without reading the others. The usual method words any mistake.
func (v *lazyView) zone(L *lua.LState) int {
	name, seat := L.ToString(2), cmp.Or(L.ToInt(3), v.seat)
	if at := slices.IndexFunc(v.zones, func(z match.ZoneView) bool { return z.Name == name && (z.Seat == 0 || z.Seat == seat) }); at >= 0 {
		L.Push(v.cardsAt(L, at))
		return 1
	}
	L.Insert(L.GetField(v.view, "zone"), 1)
	L.Call(L.GetTop()-1, 1)
	return 1
}

// can implements View:can(name, choice) as the usual method does, on a view of that action alone.
func (v *lazyView) can(L *lua.LState) int {
	actions, err := v.match.Actions(v.seat, L.ToString(2))
	v.check(L, err)
	L.Replace(1, v.writer.WriteTable(plain.Record("actions", plain.ListOf(actions, actionData))))
	L.Insert(L.GetField(v.view, "can"), 1)
	L.Call(L.GetTop()-1, 1)
	return 1
}

func (v *lazyView) cardsAt(L *lua.LState, at int) *lua.LTable {
	if v.zoneCards[at] == nil {
		glimpses, err := v.match.Glimpses(v.seat, v.zones[at].Name, v.zones[at].Seat)
		v.check(L, err)
		v.zoneCards[at] = v.lazyCards(L, glimpses)
	}
	return v.zoneCards[at]
}

func (v *lazyView) check(L *lua.LState, err error) {
	if v.revision != v.match.Revision() {
		L.RaiseError("this view is of an earlier choice: keep the ids or figures that you need, and not the view or its cards")
	}
	if err != nil {
		dialect.Raise(L, err)
	}
}
