package luaapi

import (
	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
)

// Load continues a match from what its Encode returned, or from the end of what its Record did. The warnings say what no longer fits.
// Of options, it uses Audience, Traced and History. A replay that these rules play differently gives a *match.Divergence,
// and if that is Recorded, the match too.
func (r *Rules) Load(stored []byte, options MatchOptions) (*match.Match, []report.Problem, error) {
	config := options.following()
	if match.IsReplay(stored) {
		return match.Replay(r.loaded, stored, config)
	}
	return match.Decode(r.loaded, stored, config)
}

// following returns the options that hold for a match that has been set up elsewhere.
func (o MatchOptions) following() match.Config {
	return match.Config{Audience: o.Audience, Traced: o.Traced, History: o.History}
}

// Load replaces the match in play, as Rules.Load reads it, and saves it as an experiment. On an error the match in play goes on.
// The replay of an error in the rules leads to that Fault.
func (s *Session) Load(stored []byte) error {
	next, warnings, err := s.rules.Load(stored, attended(MatchOptions{}, s.players))
	s.reloader.tellWarnings(warnings)
	if next != nil {
		s.sitAtLoaded(next, min(s.players, next.Seats()), botDice(next), savePlace{slot: experimentSlot})
		return nil
	}
	return err
}

func (s *Session) sitAtLoaded(next *match.Match, players int, dice random.Stream, place savePlace) {
	for seat := 1; seat <= players; seat++ {
		next.Events(seat) // they are long past
	}
	s.sitAt(next, players, dice, place)
}
