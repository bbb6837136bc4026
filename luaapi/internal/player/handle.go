package player

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/dialect"
)

// Table is the match that a handle sits at. A *match.Match is one.
type Table interface {
	Revision() int
	View(seat int) (*match.View, error)
	Send(seat int, action match.Action) error
	Events(seat int) []*plain.Table
	Query(seat int, name string, argument plain.Value) (plain.Value, error)
}

// FaultPolicy says what a handle does when the rules fail.
type FaultPolicy int

const (
	// RaiseFaults makes the failure a Lua error, as a test or a bot needs.
	RaiseFaults FaultPolicy = iota
	// SurviveFaults returns nil and the reason, or the last good view, so that a window plays on.
	SurviveFaults
)

type handle struct {
	codec  *Codec
	table  Table
	seat   int
	policy FaultPolicy

	view     *lua.LTable
	revision int
}

// Handle returns a hotdeck.Player for a seat.
func (c *Codec) Handle(table Table, seat int, policy FaultPolicy) *lua.LTable {
	h := &handle{codec: c, table: table, seat: seat, policy: policy}
	return h.export(map[string]lua.LGFunction{"view": h.getView, "send": h.send, "events": h.events, "query": h.query})
}

// Adviser returns the part of a hotdeck.Player that a bot may use.
func (c *Codec) Adviser(table Table, seat int) *lua.LTable {
	h := &handle{codec: c, table: table, seat: seat}
	return h.export(map[string]lua.LGFunction{"query": h.query})
}

func (h *handle) export(methods map[string]lua.LGFunction) *lua.LTable {
	L := h.codec.state.L
	self := L.CreateTable(0, len(methods)+1)
	self.RawSetString("seat", lua.LNumber(h.seat))
	for name, method := range methods {
		self.RawSetString(name, L.NewFunction(func(L *lua.LState) int {
			if L.Get(1) != self {
				L.RaiseError("call it with a colon: me:%s(...)", name)
			}
			return method(L)
		}))
	}
	return self
}

// getView implements Player:view().
func (h *handle) getView(L *lua.LState) int {
	if h.view == nil || h.revision != h.table.Revision() {
		view, err := h.table.View(h.seat)
		if err == nil {
			h.view = h.codec.View(view)
		} else if h.view == nil || h.policy == RaiseFaults {
			RaiseText(L, err)
		}
		h.revision = h.table.Revision()
	}
	L.Push(h.view)
	return 1
}

// send implements Player:send(action, choice).
func (h *handle) send(L *lua.LState) int {
	action, err := h.codec.Action(L.Get(2), L.Get(3))
	if err != nil {
		dialect.Raise(L, err)
	}
	return h.reply(L, true, h.table.Send(h.seat, action))
}

// events implements Player:events().
func (h *handle) events(L *lua.LState) int {
	L.Push(h.codec.writer.Write(plain.ListOf(h.table.Events(h.seat), func(e *plain.Table) plain.Value { return e })))
	return 1
}

// query implements Player:query(name, argument).
func (h *handle) query(L *lua.LState) int {
	name := L.CheckString(2)
	argument, err := h.codec.reader.Read("the argument", L.Get(3))
	if err != nil {
		dialect.Raise(L, err)
	}
	answer, err := h.table.Query(h.seat, name, argument)
	return h.reply(L, answer, err)
}

// reply returns value to Lua, or nil and the reason, and then true if the rules failed.
func (h *handle) reply(L *lua.LState, value plain.Value, err error) int {
	if err == nil {
		L.Push(h.codec.writer.Write(value))
		return 1
	}
	_, refused := errors.AsType[match.Refusal](err)
	if !refused && h.policy == RaiseFaults {
		RaiseText(L, err)
	}
	L.Push(lua.LNil)
	L.Push(lua.LString(err.Error()))
	if refused {
		return 2
	}
	L.Push(lua.LTrue)
	return 3
}

// RaiseText passes on only a fault's text: what aborted the rules must not abort their caller.
func RaiseText(L *lua.LState, err error) { dialect.Raise(L, errors.New(err.Error())) }
