package player

import (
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
}

// LazyView returns a hotdeck.View that is good until the match changes.
func (c *Codec) LazyView(m *match.Match, seat int) (*lua.LTable, error) {
	outline, err := m.Outline(seat)
	if err != nil {
		return nil, err
	}
	v := &lazyView{c, m, seat, m.Revision()}
	table := c.outline(outline)
	table.Metatable = v.class(v.readView)
	return table, nil
}

// class returns a metatable under which read supplies each missing key, once.
func (v *lazyView) class(read func(L *lua.LState, table *lua.LTable, key lua.LValue) lua.LValue) *lua.LTable {
	class := v.state.L.CreateTable(0, 1)
	class.RawSetString("__index", v.state.L.NewFunction(func(L *lua.LState) int {
		table, key := L.CheckTable(1), L.Get(2)
		value := read(L, table, key)
		if value != lua.LNil {
			table.RawSet(key, value)
		}
		L.Push(value)
		return 1
	}))
	return class
}

func (v *lazyView) readView(L *lua.LState, _ *lua.LTable, key lua.LValue) lua.LValue {
	switch key {
	case lua.LString("info"):
		info, err := v.match.Info(v.seat)
		v.check(L, err)
		return v.writer.WriteTable(info)
	case lua.LString("actions"):
		actions, err := v.match.Actions(v.seat)
		v.check(L, err)
		return v.writer.WriteTable(plain.ListOf(actions, actionData))
	case lua.LString("zones"):
		return v.zones()
	}
	return L.GetTable(v.view, key)
}

func (v *lazyView) zones() *lua.LTable {
	names, class := v.match.Zones(), v.class(v.readZone)
	zones := v.state.L.CreateTable(len(names), 0)
	for _, zone := range names {
		table := v.zoneHead(zone)
		table.Metatable = class
		zones.Append(table)
	}
	return zones
}

func (v *lazyView) readZone(L *lua.LState, zone *lua.LTable, key lua.LValue) lua.LValue {
	if key != lua.LString("cards") {
		return lua.LNil
	}
	cards, err := v.match.Cards(v.seat, zone.RawGetString("name").String(), int(lua.LVAsNumber(zone.RawGetString("seat"))))
	v.check(L, err)
	return v.cards(cards)
}

func (v *lazyView) check(L *lua.LState, err error) {
	if v.revision != v.match.Revision() {
		L.RaiseError("this view is of an earlier choice: keep the cards or figures that you need, and not the view")
	}
	if err != nil {
		dialect.Raise(L, err)
	}
}
