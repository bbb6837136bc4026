package luaapi

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
	"hotdeck/luaapi/internal/player"
)

// rulesModule is hotdeck.rules in one view. In a rehearsal, it leaves the match alone.
type rulesModule struct{ table *loadingTable }

func offerRules(state *dialect.State, table *loadingTable) {
	r := rulesModule{table}
	module := state.L.SetFuncs(state.L.NewTable(), map[string]lua.LGFunction{
		"open": r.open, "saved": r.saved, "resume": r.resume, "seed": r.seed, "player_name": r.playerName,
		"record": r.record, "watch": r.watch, "advance": r.advance, "suggest": r.suggest,
	})
	settled := table.commandLine()
	module.RawSetString("from_command_line", lua.LBool(settled.match))
	module.RawSetString("players_chosen", lua.LBool(settled.players))
	module.RawSetString("continuing", lua.LBool(settled.continuing))
	state.Loaded().RawSetString("hotdeck.rules", module)
}

// open implements rules.open(setup).
func (r rulesModule) open(L *lua.LState) int {
	if t := r.table; !t.rehearsing() {
		if err := t.open(readSetup(L), t.keepsMatch); err != nil {
			player.RaiseText(L, err)
		}
	}
	return r.pushHandles(L)
}

func (r rulesModule) pushHandles(L *lua.LState) int {
	codec, err := player.NewCodec(dialect.Of(L))
	if err != nil {
		dialect.Raise(L, err)
	}
	seats := r.table.seats()
	for _, seat := range seats {
		L.Push(codec.Handle(r.table, seat, player.SurviveFaults))
	}
	return len(seats)
}

// seed implements rules.seed().
func (r rulesModule) seed(L *lua.LState) int {
	L.Push(lua.LString(r.table.seed()))
	return 1
}

// playerName implements rules.player_name(seat).
func (r rulesModule) playerName(L *lua.LState) int {
	seat := L.CheckInt(1)
	ask := func() (string, error) { return r.table.playerName(seat), nil }
	if name, _ := tell(r.table, bySeat(seat, "name"), ask, ask); name != "" { // it cannot fail
		L.Push(lua.LString(name))
	} else {
		L.Push(lua.LNil)
	}
	return 1
}

// saved implements rules.saved().
func (r rulesModule) saved(L *lua.LState) int {
	summary, err := tell(r.table, "saved", r.table.summarise, r.table.summarise)
	switch {
	case errors.Is(err, ErrNothingSaved):
		L.Push(lua.LNil)
	case err != nil:
		return pushRefusal(L, err)
	default:
		L.Push(luadata.Writer{L: L}.WriteTable(summary))
	}
	return 1
}

// resume implements rules.resume().
func (r rulesModule) resume(L *lua.LState) int {
	t := r.table
	if _, err := tell(t, "resume", func() (any, error) { return nil, t.resume() }, func() (any, error) { return nil, t.whyNoResume() }); err != nil {
		return pushRefusal(L, err)
	}
	return r.pushHandles(L)
}

// record implements rules.record().
func (r rulesModule) record(L *lua.LState) int {
	recorded, err := tell(r.table, "record", r.table.record, r.table.record)
	if err != nil {
		return pushRefusal(L, err)
	}
	L.Push(lua.LString(recorded))
	return 1
}

// watch implements rules.watch(replay).
func (r rulesModule) watch(L *lua.LState) int {
	recorded := []byte(L.CheckString(1))
	if _, err := tell(r.table, "watch", func() (any, error) { return nil, r.table.watchReplay(recorded) }, nothing); err != nil {
		return pushRefusal(L, err)
	}
	return r.pushHandles(L)
}

// advance implements rules.advance(count).
func (r rulesModule) advance(L *lua.LState) int {
	count := min(L.OptInt(1, 1), match.MaxTimes)
	progress, err := tell(r.table, "advance", func() (replayProgress, error) { return r.table.advance(count) }, nothing)
	if err != nil {
		return pushRefusal(L, err)
	}
	L.Push(lua.LNumber(progress.played))
	L.Push(lua.LNumber(progress.length))
	return 2
}

// suggest implements rules.suggest(seat).
func (r rulesModule) suggest(L *lua.LState) int {
	seat := L.OptInt(1, PlayerSeat)
	action, err := tell(r.table, bySeat(seat, "suggest"), func() (match.Action, error) { return r.table.suggest(seat) },
		func() (match.Action, error) { return match.Action{}, match.Refusal("the game is still loading") })
	if err != nil {
		return pushRefusal(L, err)
	}
	L.Push(luadata.Writer{L: L}.WriteTable(plain.Record("name", action.Name, "choice", action.Choice, "times", float64(action.Count()))))
	return 1
}

func pushRefusal(L *lua.LState, why error) int {
	L.Push(lua.LNil)
	L.Push(lua.LString(why.Error()))
	return 2
}

var openKeys = []string{"seed", "seats", "players", "options", "save"}

// readSetup returns the argument of rules.open, or nil.
func readSetup(L *lua.LState) *plain.Table {
	asked, err := luadata.Reader{}.ReadTable("the argument", L.Get(1))
	if err != nil {
		dialect.Raise(L, err)
	}
	for name := range asked.Named() {
		if !slices.Contains(openKeys, name) {
			L.RaiseError("rules.open has unknown key %q%s", name, report.Hint(name, openKeys))
		}
	}
	if save := asked.Get("save"); save != nil && save != true && save != false {
		L.RaiseError("rules.open needs save to be true or false, not %q", plain.Format(save))
	}
	return asked
}

// wantsSaving tells a setup for the player's own match from one for a menu's or an editor's.
func wantsSaving(asked *plain.Table) bool { return asked.Get("save") != false }
