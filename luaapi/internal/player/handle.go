package player

import (
	"encoding/hex"
	"errors"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi/internal/dialect"
)

// Table is the match that a handle sits at. A *match.Match is one.
type Table interface {
	Revision() int
	View(seat int) (*match.View, error)
	Send(seat int, action match.Action) error
	Events(seat int) []*plain.Table
	Query(seat int, name string, argument plain.Value) (plain.Value, error)
	Pause(on bool)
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
	return h.export(h.methods())
}

func (h *handle) methods() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{"view": h.getView, "send": h.send, "events": h.events, "query": h.query, "undo": h.undo, "pause": h.pause}
}

// Adviser returns the hotdeck.Adviser that a bot gets.
func (c *Codec) Adviser(m *match.Match, seat int, read StreamReader) *lua.LTable {
	h := &handle{codec: c, table: m, seat: seat}
	return h.export(map[string]lua.LGFunction{"query": h.query, "fork": c.forker(m, seat, read)})
}

// Tester returns a hotdeck.TestPlayer, whose edit method is the caller's.
func (c *Codec) Tester(m *match.Match, seat int, edit lua.LGFunction) *lua.LTable {
	h := &handle{codec: c, table: m, seat: seat}
	methods := h.methods()
	methods["edit"] = edit
	methods["fork"] = c.forker(m, seat, func(L *lua.LState) random.Stream { return random.New(L.ToString(2), "fork") })
	methods["trace"] = func(L *lua.LState) int {
		reader := seat
		if L.Get(2) != lua.LNil {
			L.CheckOption(2, []string{"all"})
			reader = 0
		}
		return h.reply(L, match.FormatTrace(m.Trace(reader)), nil)
	}
	methods["hash"] = func(L *lua.LState) int {
		hash, err := m.Hash()
		return h.reply(L, hex.EncodeToString(hash[:]), err)
	}
	return h.export(methods)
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

// send implements Player:send(action, choice, times).
func (h *handle) send(L *lua.LState) int {
	action, err := h.codec.Action(L.Get(2), L.Get(3), L.Get(4))
	if err != nil {
		dialect.Raise(L, err)
	}
	return h.reply(L, true, h.table.Send(h.seat, action))
}

// undo implements Player:undo().
func (h *handle) undo(L *lua.LState) int {
	return h.reply(L, true, h.table.Send(h.seat, match.Action{Name: match.ActionUndo}))
}

// pause implements Player:pause(on).
func (h *handle) pause(L *lua.LState) int {
	h.table.Pause(L.OptBool(2, true))
	return 0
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

// reply is push under the handle's FaultPolicy.
func (h *handle) reply(L *lua.LState, value plain.Value, err error) int {
	if _, refused := errors.AsType[match.Refusal](err); err != nil && !refused && h.policy == RaiseFaults {
		RaiseText(L, err)
	}
	return h.codec.push(L, value, err)
}

// push returns value to Lua, unless there is an error.
func (c *Codec) push(L *lua.LState, value plain.Value, err error) int {
	if err != nil {
		return pushFailure(L, err)
	}
	L.Push(c.writer.Write(value))
	return 1
}

// pushFailure returns nil and the reason, and then true if the rules failed.
func pushFailure(L *lua.LState, err error) int {
	L.Push(lua.LNil)
	L.Push(lua.LString(err.Error()))
	if _, refused := errors.AsType[match.Refusal](err); refused {
		return 2
	}
	L.Push(lua.LTrue)
	return 3
}

// RaiseText passes on only a fault's text: what aborted the rules must not abort their caller.
func RaiseText(L *lua.LState, err error) { dialect.Raise(L, errors.New(err.Error())) }
