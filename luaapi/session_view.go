package luaapi

import (
	"cmp"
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
	return s.reloader.newGame(options)
}

// offerRules gives a view the module hotdeck.rules. In a rehearsal, it leaves the match alone.
func (s *Session) offerRules(state *dialect.State, table *loadingTable) {
	module := state.L.SetFuncs(state.L.NewTable(), map[string]lua.LGFunction{"open": func(L *lua.LState) int {
		if !table.rehearsing() {
			if s.opened || L.Get(1) != lua.LNil && !table.keepsMatch {
				s.restart(L)
			}
			s.opened = true
		}
		codec, err := player.NewCodec(dialect.Of(L))
		if err != nil {
			dialect.Raise(L, err)
		}
		players := table.Players()
		for seat := PlayerSeat; seat <= players; seat++ {
			L.Push(codec.Handle(table, seat, player.SurviveFaults))
		}
		return players
	}})
	state.Loaded().RawSetString("hotdeck.rules", module)
}

var openKeys = []string{"seed", "seats", "players", "options"}

// restart starts the match that rules.open{ seed, seats, players, options } asks for. The command line wins.
func (s *Session) restart(L *lua.LState) {
	asked, err := luadata.Reader{}.ReadTable("the argument", L.Get(1))
	if err != nil {
		dialect.Raise(L, err)
	}
	for name := range asked.Named() {
		if !slices.Contains(openKeys, name) {
			L.RaiseError("rules.open has unknown key %q%s", name, report.Hint(name, openKeys))
		}
	}
	options, wanted := s.options.Match, matchOptionsOf(asked)
	options.Seed, options.Seats = cmp.Or(options.Seed, wanted.Seed), cmp.Or(options.Seats, wanted.Seats)
	options.Set = append(wanted.Set, options.Set...)
	players, isNumber := asked.Get("players").(float64)
	if given := asked.Get("players"); given != nil && (!isNumber || players != float64(int(players))) {
		L.RaiseError("rules.open needs a whole number of players, not %q", plain.Format(given))
	}
	if err := s.newMatch(options, cmp.Or(s.options.Players, int(players))); err != nil {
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
