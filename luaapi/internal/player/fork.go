package player

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi/internal/dialect"
)

// StreamReader reads the argument of me:fork as the stream to deal from.
type StreamReader func(*lua.LState) random.Stream

// fork is a hotdeck.Fork. Its rules' faults are results and never errors, so that a search can pass over them.
type fork struct {
	*Codec
	match *match.Match
}

// forker implements me:fork(random).
func (c *Codec) forker(m *match.Match, seat int, read StreamReader) lua.LGFunction {
	return func(L *lua.LState) int {
		stream := read(L)
		forked, err := m.Fork(seat, &stream)
		return c.pushFork(L, forked, err)
	}
}

func (c *Codec) pushFork(L *lua.LState, m *match.Match, err error) int {
	if err != nil {
		return pushFailure(L, err)
	}
	if c.forkClass == nil {
		c.forkClass = newForkClass(L)
	}
	L.Push(&lua.LUserData{Value: fork{c, m}, Metatable: c.forkClass})
	return 1
}

func newForkClass(L *lua.LState) *lua.LTable {
	methods := L.NewTable()
	for name, method := range map[string]func(fork, *lua.LState) int{
		"view": fork.getView, "actions": fork.actions, "send": fork.send, "query": fork.query,
		"next_seat": fork.nextSeat, "result": fork.result, "fork": fork.copy,
	} {
		methods.RawSetString(name, L.NewFunction(func(L *lua.LState) int {
			if data, ok := L.Get(1).(*lua.LUserData); ok {
				if f, ok := data.Value.(fork); ok {
					return method(f, L)
				}
			}
			L.RaiseError("call it with a colon: fork:%s(...)", name)
			return 0
		}))
	}
	class := L.NewTable()
	class.RawSetString("__index", methods)
	class.RawSetString("__metatable", lua.LString("fork"))
	return class
}

// getView implements Fork:view(seat).
func (f fork) getView(L *lua.LState) int {
	view, err := f.match.View(L.CheckInt(2))
	if err != nil {
		return pushFailure(L, err)
	}
	L.Push(f.View(view))
	return 1
}

// actions implements Fork:actions(seat).
func (f fork) actions(L *lua.LState) int {
	actions, err := f.match.Actions(L.CheckInt(2))
	return f.push(L, plain.ListOf(actions, actionData), err)
}

// send implements Fork:send(seat, action, choice, times).
func (f fork) send(L *lua.LState) int {
	seat := L.CheckInt(2)
	action, err := f.Action(L.Get(3), L.Get(4), L.Get(5))
	if err != nil {
		dialect.Raise(L, err)
	}
	return f.push(L, true, f.match.Send(seat, action))
}

// query implements Fork:query(seat, name, argument).
func (f fork) query(L *lua.LState) int {
	seat, name := L.CheckInt(2), L.CheckString(3)
	argument, err := f.reader.Read("the argument", L.Get(4))
	if err != nil {
		dialect.Raise(L, err)
	}
	answer, err := f.match.Query(seat, name, argument)
	return f.push(L, answer, err)
}

// nextSeat implements Fork:next_seat().
func (f fork) nextSeat(L *lua.LState) int {
	seat, err := f.match.NextSeat()
	return f.push(L, unlessZero(float64(seat)), err)
}

// result implements Fork:result().
func (f fork) result(L *lua.LState) int { return f.push(L, resultData(f.match.Result()), nil) }

// copy implements Fork:fork().
func (f fork) copy(L *lua.LState) int {
	copied, err := f.match.Copy()
	return f.pushFork(L, copied, err)
}
