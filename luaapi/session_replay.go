package luaapi

import "hotdeck/engine/match"

// errWatching refuses a player's action in a replay.
const errWatching match.Refusal = "this is a replay, which can only be watched"

const errNoReplay match.Refusal = "no replay is being watched"

// WatchReplay replaces the match in play with the start of a replay, which is not saved. On an error the match in play goes on.
func (s *Session) WatchReplay(recorded []byte) error {
	recording, err := match.ReadRecording(recorded)
	if err != nil {
		return err
	}
	playback, warnings, err := recording.Watch(s.rules.loaded, attended(MatchOptions{}, s.players).following(), false)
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

func (v localVenue) record() ([]byte, error) { return v.match.Record() }

func (v localVenue) watchReplay(recorded []byte) error {
	err := v.WatchReplay(recorded)
	v.opened = v.opened || err == nil
	return err
}

func (v localVenue) advance(count int) (progress replayProgress, _ error) {
	playback := v.Playback()
	if playback == nil {
		return progress, errNoReplay
	}
	var err error
	if !v.bench.inThePast() {
		err = playback.Advance(count)
		v.bench.follow()
	}
	progress.played, progress.length = playback.Progress()
	return progress, err
}
