package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// These carry values, functions and events between Lua and package script.

// A table past these holds itself or is no data, and stays Lua's own.
const (
	maxBridgedDepth   = 60
	maxBridgedEntries = 100_000
)

type bridge struct {
	hearsAll bool
	entries  int
}

// fromLua gives plain data where it can, with objects and functions inside. Anything else stays a lua.LValue.
func fromLua(value lua.LValue) script.Value { return scriptFromLua(value, false) }

// scriptFromLua is fromLua for a script, whose functions are told the signal's name if it is for any.
func scriptFromLua(value lua.LValue, hearsAll bool) script.Value {
	b := bridge{hearsAll: hearsAll}
	return b.read(value, 0)
}

func (b *bridge) read(value lua.LValue, depth int) script.Value {
	switch v := value.(type) {
	case nil, *lua.LNilType:
		return nil
	case lua.LBool, lua.LNumber, lua.LString:
		return dialect.ScalarFromLua(value)
	case *lua.LFunction:
		return &luaFunction{v, b.hearsAll}
	case *lua.LTable:
		if table := b.readTable(v, depth); table != nil {
			return table
		}
	case *lua.LUserData:
		if e := entityOf(v); e != nil {
			return e
		} else if zone := zoneOf(v); zone != nil {
			return plain.ListOf(zone.referee.members(nil, zone.Objects()), func(m script.Member) plain.Value { return m })
		}
	}
	return value
}

func (b *bridge) readTable(table *lua.LTable, depth int) *plain.Table {
	if depth > maxBridgedDepth || table.Metatable != lua.LNil && !luadata.IsFrozen(table) && table.Len() == 0 && len(names(table)) > 0 {
		return nil
	}
	var fields []plain.Field
	for luaKey, value := range luadata.Entries(table) {
		var key plain.Value
		if name, ok := luaKey.(lua.LString); ok {
			key = string(name)
		} else if index, ok := luaKey.(lua.LNumber); ok && plain.ValidKey(float64(index)) {
			key = float64(index)
		}
		if b.entries++; key == nil || b.entries > maxBridgedEntries {
			return nil
		}
		fields = append(fields, plain.Field{Key: key, Value: b.read(value, depth+1)})
	}
	return plain.New(nil, fields)
}

func (r *Rules) toLua(value script.Value) lua.LValue {
	switch v := value.(type) {
	case bool, float64, string:
		return dialect.ScalarToLua(value)
	case *entity:
		return v.self
	case *luaFunction:
		return v.fn
	case *plain.Table:
		table := r.state.L.CreateTable(len(v.Items()), len(v.Fields()))
		for i, item := range v.Items() {
			table.RawSetInt(i+1, r.toLua(item))
		}
		for _, f := range v.Fields() {
			dialect.Set(table, r.toLua(f.Key), r.toLua(f.Value))
		}
		if len(v.Fields()) == 0 {
			table.Metatable = r.listClass
		}
		return table
	case lua.LValue:
		return v
	}
	return lua.LNil
}

// luaEvent implements script.Event.
type luaEvent lua.LTable

func (e *luaEvent) Get(name string) script.Value { return fromLua((*lua.LTable)(e).RawGetString(name)) }

// eventOf returns a call's event as a table, which from then on is the event.
func (r *Rules) eventOf(call *script.Call) *lua.LTable {
	if call.Details == nil {
		call.Details = script.NewDetails("source", call.Source)
	}
	details, madeInGo := call.Details.(*script.Details)
	if !madeInGo {
		return (*lua.LTable)(call.Details.(*luaEvent))
	}
	if details.Mirror == nil {
		table := r.state.L.CreateTable(0, len(details.Pairs)/2)
		for i := len(details.Pairs) - 2; i >= 0; i -= 2 { // the first of a name counts
			dialect.Set(table, r.toLua(details.Pairs[i]), r.toLua(details.Pairs[i+1]))
		}
		details.Mirror = (*luaEvent)(table)
	}
	return (*lua.LTable)(details.Mirror.(*luaEvent))
}

// luaFunction implements script.Function for a function(self, event, game, extra).
type luaFunction struct {
	fn       *lua.LFunction
	hearsAll bool
}

func (f *luaFunction) Call(run *script.Run, extra ...script.Value) (script.Value, error) {
	if len(extra) == 0 {
		return f.call(run, lua.LNil)
	}
	return f.call(run, run.Owner.(*entity).referee.toLua(extra[0]))
}

// call holds the event to its signal's declared fields afterwards, so that the script that spoils one
// is blamed and not the rules that read it later.
func (f *luaFunction) call(run *script.Run, extra lua.LValue) (script.Value, error) {
	self := run.Owner.(*entity)
	r, event := self.referee, self.referee.eventOf(&run.Call)
	if f.hearsAll {
		event.RawSetString("signal", lua.LString(run.Trigger))
	}
	var traced func(gave bool)
	if !r.pure && run.Tracing() {
		traced = r.traceFunction(f.fn, self, event, extra)
	}
	result, err := r.call(f.fn, self.self, event, r.self, extra)
	if traced != nil {
		traced(err != nil || result != lua.LNil)
	}
	if err == nil && !r.pure {
		if s := r.signals[run.Trigger]; s != nil {
			err = placeAt(f.fn, r.checkEvent(s, event))
		}
	}
	return fromLua(result), err
}
