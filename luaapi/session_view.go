package luaapi

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
	"hotdeck/luaapi/internal/player"
)

// NewGame is Mod.NewGame for a view that plays this session's matches. The session's own Watch and Notify
// serve for both, and its notices show in the window.
func (s *Session) NewGame(options GameOptions) (*Game, error) {
	game, err := s.reloader.newGame(options)
	if err == nil {
		for _, key := range slices.Sorted(maps.Keys(s.disk.reported)) {
			game.Show(key, *s.disk.reported[key])
		}
	}
	return game, err
}

// rulesModule is hotdeck.rules in one view. In a rehearsal, it leaves the match alone.
type rulesModule struct{ *loadingTable }

func offerRules(state *dialect.State, table *loadingTable) {
	r, o := rulesModule{table}, table.options
	module := state.L.SetFuncs(state.L.NewTable(), map[string]lua.LGFunction{
		"open": r.open, "saved": r.saved, "resume": r.resume, "seed": r.seed,
		"record": r.record, "watch": r.watch, "advance": r.advance, "suggest": r.suggest,
	})
	module.RawSetString("from_command_line", lua.LBool(table.ownSlot() == experimentSlot || o.Players != 0 || o.Continue))
	module.RawSetString("continuing", lua.LBool(o.Continue))
	state.Loaded().RawSetString("hotdeck.rules", module)
}

func (r rulesModule) open(L *lua.LState) int {
	if !r.rehearsing() {
		r.openMatch(L, readSetup(L))
	}
	return r.pushHandles(L)
}

func (r rulesModule) openMatch(L *lua.LState, asked *plain.Table) {
	saving := asked.Get("save") != false
	fresh := !r.opened && saving == (r.autosave.slot != "")
	switch {
	case fresh && (asked == nil || r.keepsMatch || r.continuing):
	case saving && r.continuing:
		if err := r.Resume(); err != nil {
			player.RaiseText(L, err)
		}
	default:
		r.restart(L, asked, saving)
	}
	r.opened, r.continuing = true, r.continuing && !saving
}

func (r rulesModule) pushHandles(L *lua.LState) int {
	codec, err := player.NewCodec(dialect.Of(L))
	if err != nil {
		dialect.Raise(L, err)
	}
	players := r.Players()
	for seat := PlayerSeat; seat <= players; seat++ {
		L.Push(codec.Handle(r.loadingTable, seat, player.SurviveFaults))
	}
	return players
}

func (r rulesModule) seed(L *lua.LState) int {
	L.Push(lua.LString(r.match.Seed()))
	return 1
}

func (r rulesModule) saved(L *lua.LState) int {
	summary, err := tell(r.loadingTable, "saved", r.summarise, r.summarise)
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

// summarise returns what a menu may show of the saved match.
func (r rulesModule) summarise() (*plain.Table, error) {
	saved := r.peekSaved()
	if err := saved.whyNot(); err != nil {
		return nil, err
	}
	view, err := saved.match.View(PlayerSeat)
	if err != nil {
		return nil, err
	}
	return plain.Record("state", view.State, "phase", view.Phase, "info", view.Info, "options", saved.match.Options(),
		"players", float64(saved.seating.Players), "recovered", saved.unusable != nil), nil
}

func (r rulesModule) resume(L *lua.LState) int {
	live := func() (any, error) {
		if inPlay := r.continuing && !r.opened && r.autosave.slot != ""; !inPlay {
			if err := r.Resume(); err != nil {
				return nil, err
			}
		}
		r.opened, r.continuing = true, false
		return nil, nil
	}
	if _, err := tell(r.loadingTable, "resume", live, func() (any, error) { return nil, r.peekSaved().whyNot() }); err != nil {
		return pushRefusal(L, err)
	}
	return r.pushHandles(L)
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

// restart starts the match that rules.open asks for. The command line wins.
func (s *Session) restart(L *lua.LState, asked *plain.Table, saving bool) {
	var place savePlace
	if saving {
		place.slot = s.ownSlot()
	}
	options, wanted := s.options.Match, matchOptionsOf(asked)
	options.Seed, options.Seats = cmp.Or(options.Seed, wanted.Seed), cmp.Or(options.Seats, wanted.Seats)
	options.Set = append(wanted.Set, options.Set...)
	players, isNumber := asked.Get("players").(float64)
	if given := asked.Get("players"); given != nil && (!isNumber || players != float64(int(players))) {
		L.RaiseError("rules.open needs a whole number of players, not %q", plain.Format(given))
	}
	if err := s.newMatch(options, cmp.Or(s.options.Players, int(players)), place); err != nil {
		player.RaiseText(L, err)
	}
}

// matchOptionsOf reads the seed, seats and options of a table from Lua.
func matchOptionsOf(asked *plain.Table) (options MatchOptions) {
	if seed := asked.Get("seed"); seed != nil {
		options.Seed = plain.Format(seed)
	}
	seats, _ := asked.Get("seats").(float64)
	options.Seats = int(seats)
	overrides, _ := asked.Get("options").(*plain.Table)
	for name, value := range overrides.Named() {
		options.Set = append(options.Set, name+"="+plain.Format(value))
	}
	return options
}

// sessionTable is the session's present match as a player.Table.
type sessionTable struct{ *Session }

func (t sessionTable) Revision() int                            { return t.revisions + t.match.Revision() }
func (t sessionTable) View(seat int) (*match.View, error)       { return t.match.View(seat) }
func (t sessionTable) Send(seat int, action match.Action) error { return t.SendAs(seat, action) }
func (t sessionTable) Events(seat int) []*plain.Table           { return t.match.Events(seat) }

func (t sessionTable) Query(seat int, name string, argument plain.Value) (plain.Value, error) {
	return t.match.Query(seat, name, argument)
}
