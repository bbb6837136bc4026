package luaapi

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/luadata"
)

// errWatching refuses a player's action in a replay.
const errWatching match.Refusal = "this is a replay, which can only be watched"

// WatchReplay replaces the match in play with the start of a replay, which is not saved. On an error the match in play goes on.
func (s *Session) WatchReplay(recorded []byte) error {
	playback, warnings, err := match.Watch(s.rules.loaded, recorded, attended(MatchOptions{}, s.players).following())
	s.reloader.tellWarnings(warnings)
	if err == nil {
		s.playback = playback
		s.sitAt(playback.Match(), min(s.players, playback.Match().Seats()), botDice(playback.Match()), savePlace{})
	}
	return err
}

// Playback returns the replay that is being watched, or nil.
func (s *Session) Playback() *match.Playback {
	if s.playback == nil || s.playback.Match() != s.match {
		return nil
	}
	return s.playback
}

// record implements rules.record().
func (r rulesModule) record(L *lua.LState) int {
	recorded, err := tell(r.loadingTable, "record", r.match.Record, r.match.Record)
	if err != nil {
		return pushRefusal(L, err)
	}
	L.Push(lua.LString(recorded))
	return 1
}

// watch implements rules.watch(replay).
func (r rulesModule) watch(L *lua.LState) int {
	recorded := []byte(L.CheckString(1))
	if _, err := tell(r.loadingTable, "watch", func() (any, error) { return nil, r.WatchReplay(recorded) }, nothing); err != nil {
		return pushRefusal(L, err)
	}
	if !r.rehearsing() {
		r.opened = true
	}
	return r.pushHandles(L)
}

// advance implements rules.advance(count).
func (r rulesModule) advance(L *lua.LState) int {
	count := min(L.OptInt(1, 1), match.MaxTimes)
	progress, err := tell(r.loadingTable, "advance", func() (progress [2]int, _ error) {
		playback := r.Playback()
		if playback == nil {
			return progress, match.Refusal("no replay is being watched")
		}
		err := playback.Advance(count)
		progress[0], progress[1] = playback.Progress()
		return progress, err
	}, nothing)
	if err != nil {
		return pushRefusal(L, err)
	}
	L.Push(lua.LNumber(progress[0]))
	L.Push(lua.LNumber(progress[1]))
	return 2
}

// suggest implements rules.suggest(seat).
func (r rulesModule) suggest(L *lua.LState) int {
	seat := L.OptInt(1, PlayerSeat)
	action, err := tell(r.loadingTable, bySeat(seat, "suggest"), func() (match.Action, error) {
		if seat < PlayerSeat || seat > r.players {
			return match.Action{}, match.Refusal("that seat is not played here")
		}
		if can, err := r.match.CanAct(seat); !can {
			return match.Action{}, cmp.Or(err, error(match.Refusal("that seat cannot act now")))
		}
		return r.Suggest(seat)
	}, func() (match.Action, error) { return match.Action{}, match.Refusal("the game is still loading") })
	if err != nil {
		return pushRefusal(L, err)
	}
	L.Push(luadata.Writer{L: L}.WriteTable(plain.Record("name", action.Name, "choice", action.Choice, "times", float64(action.Count()))))
	return 1
}
