package rules

import (
	"cmp"
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// consoleChunk is the name that errors give a typed line.
const consoleChunk = "console"

// Eval runs an expression or statements on a match, as a cheat with that note, and returns what it printed and its results.
func Eval(m *match.Match, note, code string) (words string, err error) {
	err = cheat(m, note, func(r *referee) error {
		r.printed = nil
		results, err := r.runTyped(code)
		if len(results) > 0 {
			r.printed = append(r.printed, r.wordValues(results))
		}
		words, r.printed = strings.Join(r.printed, "\n"), nil
		return err
	})
	return words, err
}

// cheat is arrange by match.Match.Cheat. Its error is the typist's, so it does not read as a fault of the match.
func cheat(m *match.Match, note string, fn func(*referee) error) error {
	err := m.Cheat(note, func(bound match.Referee) error {
		r := bound.(*referee)
		mark, latest := r.world.Mark(), r.trace
		var opened []*stateSlot
		err := r.traced(func() error {
			err := cmp.Or(fn(r), r.storeStates())
			opened = append(opened, r.opened...)
			return err
		})
		for _, slot := range opened {
			slot.spare = nil // a console's variable may still hold it
		}
		if err != nil || r.world.Mark() == mark || r.world.Rehearsing() {
			r.trace = latest
		}
		return err
	})
	if problem, placed := errors.AsType[report.Problem](err); placed && problem.File == consoleChunk {
		return errors.New(problem.Message)
	}
	return err
}

// look runs fn on a match's referee, where nothing may change.
func look(m *match.Match, fn func(*referee) error) error {
	return m.Look(func(bound match.Referee) error {
		r := bound.(*referee)
		return r.inspect(func() error { return fn(r) })
	})
}

func (r *referee) runTyped(code string, args ...lua.LValue) ([]lua.LValue, error) {
	fn, err := r.state.LoadText(consoleChunk, []byte("return "+code))
	if err != nil {
		if fn, err = r.state.LoadText(consoleChunk, []byte(code)); err != nil {
			return nil, err
		}
	}
	fn.Env = r.consoleGlobals()
	results, err := r.state.Call(fn, args...)
	return results, r.explainGlobal(err)
}

// consoleGlobals returns the table of a console's own variables. It lasts as long as the referee, since objects do.
func (r *referee) consoleGlobals() *lua.LTable {
	if L := r.state.L; r.console == nil {
		r.console = L.NewTable()
		r.console.Metatable = L.SetFuncs(L.NewTable(), map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
			value, err := r.consoleName(L.Get(2).String())
			must(L, err)
			return push(L, value)
		}})
	}
	return r.console
}

var consoleNames = []string{"game", "state", "options", "find"}

// consoleName gives what a name means at the console. A zone's name is seat 1's zone, unless Lua's library has the name.
func (r *referee) consoleName(name string) (lua.LValue, error) {
	switch name {
	case "game":
		return r.self, nil
	case "state":
		return r.openState(&r.gameState)
	case "options":
		return r.options, nil
	case "print":
		return r.state.L.NewFunction(r.luaPrint), nil
	case "find":
		return r.state.L.NewFunction(r.luaFind), nil
	}
	global := field(r.state.L.G.Global, name)
	if zone, err := r.world.Zone(name, 1); err == nil && !r.library[global] {
		return r.zoneValue(zone), nil
	}
	return global, nil
}

// luaFind implements the console's find(which).
func (r *referee) luaFind(L *lua.LState) int {
	object, err := r.findObject(dialect.ToString(L, L.CheckAny(1)))
	must(L, err)
	return push(L, r.entity(object).self)
}
