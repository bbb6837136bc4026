package luaapi

import (
	"cmp"
	"fmt"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

// NewGame is Mod.NewGame for a view that plays this session's matches. The session's own Watch and Notify
// serve for both, and its notices show in the window.
func (s *Session) NewGame(options GameOptions) (*Game, error) { return s.reloader.newGame(options) }

// localVenue is the Session as a venue, which keeps those methods out of the public API.
type localVenue struct{ *Session }

func (v localVenue) Revision() int                            { return v.revisions + v.match.Revision() }
func (v localVenue) View(seat int) (*match.View, error)       { return v.match.View(seat) }
func (v localVenue) Send(seat int, action match.Action) error { return v.SendAs(seat, action) }
func (v localVenue) Events(seat int) []*plain.Table           { return v.match.Events(seat) }

func (v localVenue) Query(seat int, name string, argument plain.Value) (plain.Value, error) {
	return v.match.Query(seat, name, argument)
}

func (v localVenue) saveFolder() *disk     { return v.disk }
func (v localVenue) seed() string          { return v.match.Seed() }
func (v localVenue) playerName(int) string { return "" }
func (v localVenue) handBack()             { v.opened = false }

func (v localVenue) seats() (seats []int) {
	for seat := PlayerSeat; seat <= v.players; seat++ {
		seats = append(seats, seat)
	}
	return seats
}

func (v localVenue) seatAsked() int {
	if seat := v.match.Asked(); v.opened && seat <= v.players {
		return seat
	}
	return 0
}

func (v localVenue) catchUp(now, botDelay float64) {
	v.pace.now, v.pace.delay = now, botDelay
	v.settle()
}

func (v localVenue) commandLine() launch {
	o := v.options
	return launch{match: v.ownSlot() == experimentSlot || o.Players != 0 || o.Continue, players: o.Players != 0, continuing: o.Continue}
}

func (v localVenue) open(asked *plain.Table, keepMatch bool) (err error) {
	saving := wantsSaving(asked)
	fresh := !v.opened && saving == (v.autosave.slot != "")
	switch {
	case fresh && (asked == nil || keepMatch || v.continuing):
	case saving && v.continuing:
		err = v.Resume()
	default:
		err = v.restart(asked, saving)
	}
	if err == nil {
		v.opened, v.continuing = true, v.continuing && !saving
	}
	return err
}

// restart starts the match that rules.open asks for. The command line wins.
func (s *Session) restart(asked *plain.Table, saving bool) error {
	var place savePlace
	if saving {
		place.slot = s.ownSlot()
	}
	options, wanted := s.options.Match, matchOptionsOf(asked)
	options.Seed, options.Seats = cmp.Or(options.Seed, wanted.Seed), cmp.Or(options.Seats, wanted.Seats)
	options.Set = append(wanted.Set, options.Set...)
	players, isNumber := asked.Get("players").(float64)
	if given := asked.Get("players"); given != nil && (!isNumber || players != float64(int(players))) {
		return fmt.Errorf("rules.open needs a whole number of players, not %q", plain.Format(given))
	}
	return s.newMatch(options, cmp.Or(s.options.Players, int(players)), place)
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

func (v localVenue) summarise() (*plain.Table, error) {
	saved := v.peekSaved()
	if err := saved.whyNot(); err != nil {
		return nil, err
	}
	return summaryOf(saved, PlayerSeat)
}

func summaryOf(saved savedMatch, seat int) (*plain.Table, error) {
	view, err := saved.match.View(seat)
	if err != nil {
		return nil, err
	}
	return plain.Record("state", view.State, "phase", view.Phase, "info", view.Info, "options", saved.match.Options(),
		"players", float64(saved.seating.Players), "recovered", saved.unusable != nil), nil
}

func (v localVenue) whyNoResume() error { return v.peekSaved().whyNot() }

func (v localVenue) resume() error {
	if inPlay := v.continuing && !v.opened && v.autosave.slot != ""; !inPlay {
		if err := v.Resume(); err != nil {
			return err
		}
	}
	v.opened, v.continuing = true, false
	return nil
}

func (v localVenue) suggest(seat int) (match.Action, error) {
	if seat < PlayerSeat || seat > v.players {
		return match.Action{}, match.Refusal("that seat is not played here")
	}
	if can, err := v.match.CanAct(seat); !can {
		return match.Action{}, cmp.Or(err, error(match.Refusal("that seat cannot act now")))
	}
	return v.Suggest(seat)
}
