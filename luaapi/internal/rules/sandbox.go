package rules

import (
	"errors"
	"fmt"
	"regexp"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// sandbox keeps the rules deterministic: nothing but the match may remember or vary.
type sandbox struct {
	refuseWrite     *lua.LFunction // the __newindex of definitions and globals
	refusePureWrite *lua.LFunction // and of state, where nothing may change
	library         map[lua.LValue]bool
}

// withheld says why the rules lack something that LÖVE has.
var withheld = map[string]string{
	"love": "rules run without a window, so they have no love: tell the view with game:emit",
	"os":   "rules must play the same every time, so they have no os and no clock",
	"io":   "rules must play the same every time, so they have no io: require a Lua file instead",

	"dofile":   "rules load files only with require",
	"loadfile": "rules load files only with require",
	"module":   "module makes globals: return a table from the file instead",
}

var errImpure = errors.New("nothing may change here: filters, alterants, choices, results, text and queries only look")

func (r *Rules) openSandbox() {
	L := r.state.L
	globals := L.G.Global
	r.refuseWrite = L.NewFunction(func(L *lua.LState) int {
		L.RaiseError("cannot set %q: definitions, config and globals are read-only in play; keep what changes in self.state or game.state",
			L.Get(2).String())
		return 0
	})
	r.refusePureWrite = L.NewFunction(func(L *lua.LState) int {
		dialect.Raise(L, fmt.Errorf("cannot set %q: %w", L.Get(2).String(), errImpure))
		return 0
	})
	for name := range withheld {
		L.SetGlobal(name, lua.LNil)
		r.state.Loaded().RawSetString(name, lua.LNil)
	}
	// The rest of debug would change what is read-only, or remember outside the match.
	debug := subtable(globals, "debug")
	for _, name := range names(debug) {
		if name != "traceback" && name != "getinfo" {
			debug.RawSetString(name, lua.LNil)
		}
	}
	noRandom := L.NewFunction(func(L *lua.LState) int {
		L.RaiseError(`rules must play the same every time: use game:random("purpose") instead of math.random`)
		return 0
	})
	math := subtable(globals, "math")
	math.RawSetString("random", noRandom)
	math.RawSetString("randomseed", noRandom)
	L.SetFuncs(globals, map[string]lua.LGFunction{
		"pairs": sortedPairs(L), "next": sortedNext,
		"collectgarbage": func(L *lua.LState) int { L.Push(lua.LNumber(0)); return 1 },
	})
	r.wrap(globals, "tostring", hideAddresses)
	r.wrap(subtable(globals, "string"), "format", hideAddresses)
	r.wrap(globals, "ipairs", listZone)
	_, _ = r.state.Require("table.clear") // it is built in, and must be there to be guarded
	for _, name := range []string{"clear", "insert", "remove", "sort"} {
		r.wrap(subtable(globals, "table"), name, refuseFrozen)
	}
	r.state.Loaded().RawSetString("table.clear", function(subtable(globals, "table"), "clear"))
	subtable(subtable(globals, "package"), "preload").RawSetString("table.clear", lua.LNil) // or it could be had anew
	r.wrap(subtable(globals, "table"), "move", refuseFrozenTarget)
	r.wrap(globals, "rawset", refuseFrozen)

	r.library = map[lua.LValue]bool{}
	globals.ForEach(func(_, value lua.LValue) { r.library[value] = true })
}

// wrap makes a library function run before first.
func (r *Rules) wrap(library *lua.LTable, name string, before func(*lua.LState)) {
	original := function(library, name)
	wrapped := *original
	wrapped.GFunction = func(L *lua.LState) int {
		before(L)
		return original.GFunction(L)
	}
	library.RawSetString(name, &wrapped)
}

func refuseFrozen(L *lua.LState) { refuseFrozenAt(L, 1) }

// refuseFrozenTarget guards table.move, which writes to its fifth argument if it has one.
func refuseFrozenTarget(L *lua.LState) {
	if L.Get(5) == lua.LNil {
		refuseFrozenAt(L, 1)
	}
	refuseFrozenAt(L, 5)
}

func refuseFrozenAt(L *lua.LState, n int) {
	if table, ok := L.Get(n).(*lua.LTable); ok && luadata.IsFrozen(table) {
		L.RaiseError("this table is read-only here: change a copy of it")
	}
}

// hideAddresses replaces each argument whose text would be its address, which differs from run to run.
func hideAddresses(L *lua.LState) {
	for i := 1; i <= L.GetTop(); i++ {
		switch value := L.Get(i); value.Type() {
		case lua.LTTable, lua.LTFunction, lua.LTUserData, lua.LTThread:
			if L.GetMetaField(value, "__tostring") == lua.LNil {
				L.Replace(i, lua.LString(value.Type().String()))
			}
		}
	}
}

// seal makes the globals and all that was declared read-only.
func (r *Rules) seal() {
	L, globals := r.state.L, r.state.L.G.Global
	for _, d := range r.definitions {
		luadata.Freeze(L, d.table, r.refuseWrite)
		d.named = luadata.Hidden(d.table)
		luadata.Freeze(L, d.config, r.refuseWrite)
	}
	luadata.Freeze(L, r.noConfig, r.refuseWrite)
	luadata.Freeze(L, r.game.table, r.refuseWrite)
	globals.ForEach(func(_, value lua.LValue) {
		if table, ok := value.(*lua.LTable); ok && !r.library[value] {
			luadata.Freeze(L, table, r.refuseWrite)
		}
	})
	luadata.FreezeTop(L, globals, L.NewFunction(func(L *lua.LState) int {
		L.RaiseError("cannot set the global %q in play: make it local, or keep it in self.state or game.state", L.Get(2).String())
		return 0
	}))
}

// nilGlobal finds the name in an error that came of using an undefined global.
var nilGlobal = regexp.MustCompile(`global '(\w+)' \(a nil value\)$`)

// explainGlobal adds the likely fix to such an error.
func (r *Rules) explainGlobal(err error) error {
	failure, ok := errors.AsType[*dialect.Error](err)
	if !ok {
		return err
	}
	found := nilGlobal.FindStringSubmatch(failure.Message)
	if found == nil {
		return err
	}
	name := found[1]
	if why, ok := withheld[name]; ok {
		failure.Message += " (" + why + ")"
	} else if name == "self" || name == "event" || name == "game" {
		failure.Message += " (a script is function(self, event, game))"
	} else if nearest := report.Nearest(name, names(r.state.L.G.Global)); nearest != "" {
		failure.Message += fmt.Sprintf(" (did you mean %q?)", nearest)
	}
	return err
}
