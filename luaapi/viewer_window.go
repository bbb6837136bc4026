package luaapi

import (
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/love"
	"hotdeck/luaapi/internal/rules"
)

// In seconds, at the normal speed.
const (
	replayLeadIn = 1.25 // to take in the first position
	// In a view with no bot_delay, an action gets the longer the more there is to animate.
	actionTime, eventTime, longestActionTime = 1, 0.2, 6
	longestReplayFrame                       = 0.25 // after a stall, time goes on rather than jumps
)

// theatre is a Viewer as the venue of a view, which takes the replay for a match that it has continued.
// Once that is over the view may start another, which is played as usual.
type theatre struct {
	localVenue
	viewer *Viewer
	game   *Game
	rules  *rules.Rules // as last seen, to notice a reload
	replayControls

	now    float64
	waited float64 // since the last action, less what ticks have used up
	events int     // that the view has taken since then
	begun  bool    // whether the lead-in is over
}

// NewGame is Mod.NewGame for a view that shows the replay, with keys to control it. With no display, frames or script, it ends with the replay.
func (v *Viewer) NewGame(options GameOptions) (_ *Game, err error) {
	s := v.session
	t := &theatre{localVenue: localVenue{s}, viewer: v, rules: s.rules.loaded, replayControls: replayControls{speed: 1}}
	s.reloader.venue = t
	t.game, err = s.NewGame(options)
	return t.game, err
}

// watching is false once the view has gone on to a match of its own.
func (t *theatre) watching() bool { return t.Playback() != nil }

func (t *theatre) over() bool {
	played, length := t.playback.Progress()
	return played >= length
}

func (t *theatre) commandLine() launch { return launch{match: true, players: true, continuing: true} }
func (t *theatre) whyNoResume() error  { return nil }
func (t *theatre) resume() error       { t.opened = true; return nil }

func (t *theatre) open(asked *plain.Table, keepMatch bool) error {
	if !t.watching() || t.opened && t.begun && t.over() {
		return t.localVenue.open(asked, keepMatch)
	}
	t.opened = t.opened || wantsSaving(asked) // a menu's match does not start the replay
	return nil
}

func (t *theatre) summarise() (*plain.Table, error) {
	return summaryOf(savedMatch{match: t.match, seating: seating{Players: 1}}, t.seats()[0])
}

func (t *theatre) seats() []int {
	if t.watching() {
		return []int{t.viewer.options.Seat}
	}
	return t.localVenue.seats()
}

func (t *theatre) seatAsked() int {
	if t.watching() {
		return 0
	}
	return t.localVenue.seatAsked()
}

func (t *theatre) suggest(seat int) (match.Action, error) {
	if t.watching() {
		return match.Action{}, errWatching
	}
	return t.localVenue.suggest(seat)
}

func (t *theatre) watchReplay([]byte) error { return errWatching }

func (t *theatre) Events(seat int) []*plain.Table {
	events := t.localVenue.Events(seat)
	t.events += len(events)
	return events
}

func (t *theatre) catchUp(now, botDelay float64) {
	elapsed := min(now-t.now, longestReplayFrame)
	t.now, t.game.tempo = now, 1
	if t.watching() {
		t.followReload()
		if t.game.tempo = t.speed; t.opened && !t.paused && !t.game.failed {
			t.pass(elapsed*t.speed, botDelay)
		}
	}
	t.localVenue.catchUp(now, botDelay)
	t.tellProgress()
	if unattended := t.game.headless() && !t.game.fixedSteps(); unattended && (t.over() || t.stopped()) {
		t.game.stop = errStopped
	}
}

func (t *theatre) stopped() bool { return t.playback.Err() != nil || t.playback.Match().Fault() != nil }

// followReload gives edited rules a try at the action where the replay stopped.
func (t *theatre) followReload() {
	if t.rules == t.Session.rules.loaded {
		return
	}
	if t.rules = t.Session.rules.loaded; t.playback.Err() != nil {
		played, _ := t.playback.Progress()
		t.seek(played)
	}
}

// pass plays what falls due in so many seconds. In a real-time game only ticks take time.
func (t *theatre) pass(seconds, botDelay float64) {
	if t.match.Paused() || t.stopped() {
		return
	}
	if t.waited += seconds; !t.begun {
		if t.begun = t.waited >= replayLeadIn; t.begun {
			t.step()
		}
		return
	}
	rate := t.match.Tick().Rate
	if rate == 0 {
		if botDelay == 0 {
			botDelay = min(actionTime+eventTime*float64(t.events), longestActionTime)
		}
		if t.waited >= botDelay {
			t.step()
		}
		return
	}
	const rounding = 1e-9 // or a frame of exactly one tick would now and then have none
	for t.waited*rate >= 1-rounding && !t.over() && !t.stopped() {
		if _, action := t.playback.Next(); t.match.IsTick(action) {
			t.waited -= 1 / rate
		}
		_ = t.viewer.Advance(1) // tellProgress has the playback's error
	}
}

func (t *theatre) step() {
	if t.watching() && !t.stopped() {
		_ = t.viewer.Advance(1) // tellProgress has the playback's error
		t.begun, t.waited, t.events = true, 0, 0
	}
}

// tempoClock lets a view's animations keep up with a replay that is sped up.
type tempoClock struct {
	love.Clock
	game *Game
}

func (c tempoClock) Step() float64 { return c.Clock.Step() * c.game.tempo }
