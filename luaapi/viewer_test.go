package luaapi_test

import (
	"errors"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

func openViewer(t *testing.T, dir string, recorded []byte, options luaapi.ViewerOptions) *luaapi.Viewer {
	viewer := must(openMod(t, dir).NewViewer(must(match.ReadRecording(append([]byte("\ufeff"), recorded...))), options))
	t.Cleanup(viewer.Close)
	return viewer
}

func TestSavingAFixLetsAStoppedReplayGoOn(t *testing.T) {
	dir, rules := copyAuction(t)
	session := openSession(t, dir, luaapi.SessionOptions{})
	send(t, session, "earn", nil)
	_ = session.Send(match.Action{Name: "fail"})
	viewer := openViewer(t, dir, must(session.Match().Record()), luaapi.ViewerOptions{})
	write(t, dir+"/main.lua", `Me = require("hotdeck.rules").open()`)
	stops := 0
	game := must(viewer.NewGame(luaapi.GameOptions{
		SaveDir: t.TempDir(), Script: strings.NewReader("wait 200\nreload\nwait 200\neval assert(Me:view():counter('points') == 6)"),
		BetweenFrames: func() {
			if viewer.Playback().Err() != nil {
				if stops++; stops == 1 {
					replace(t, rules, `function() error("bang") end`, `function(game, seat) gain(game, seat, 5) end`)
				}
			}
		},
	}))
	if _, err := game.Run(t.Context()); err != nil || stops == 0 || viewer.Playback().Err() != nil {
		t.Errorf("got %v and %v, after %d frames at the error", err, viewer.Playback().Err(), stops)
	}
}

func TestAReplayIsCheckedOnBothSidesOfAReload(t *testing.T) {
	dir, rules := copyAuction(t)
	session := openSession(t, dir, luaapi.SessionOptions{})
	send(t, session, "earn", nil)
	replace(t, rules, `"earn"`, `"work"`)
	session.Reload()
	send(t, session, "work", nil)
	recorded := must(session.Match().Record())

	strict := openViewer(t, dir, recorded, luaapi.ViewerOptions{Strict: true})
	if d, ok := errors.AsType[*match.Divergence](strict.Advance(2)); !ok || d.Number != 1 || !d.Reloaded {
		t.Errorf("got %+v, want the first action, from before the reload", d)
	}
	lenient := openViewer(t, dir, recorded, luaapi.ViewerOptions{})
	if err := lenient.Advance(2); err != nil || lenient.Playback().Drift() == nil || encode(t, lenient.Playback().Match()) != encode(t, session.Match()) {
		t.Errorf("got %v, want it to skip to the checkpoint and end as the match did", err)
	}
	replace(t, rules, `"work"`, `"earn"`)
	strict = openViewer(t, dir, recorded, luaapi.ViewerOptions{Strict: true})
	if d, ok := errors.AsType[*match.Divergence](strict.Advance(2)); !ok || d.Number != 2 || d.Reloaded {
		t.Errorf("got %+v, want the second action", d)
	}
}

func TestARealTimeReplayPlaysAtItsTickRate(t *testing.T) {
	dir, rules := copyAuction(t)
	write(t, rules, trapRules)
	write(t, dir+"/main.lua", `require("hotdeck.rules").open()`)
	session := openSession(t, dir, luaapi.SessionOptions{})
	must(0, session.Send(match.Action{Name: "tick", Times: 100}))
	playedIn := func(frames int) int {
		viewer := openViewer(t, dir, must(session.Match().Record()), luaapi.ViewerOptions{})
		must(must(viewer.NewGame(luaapi.GameOptions{SaveDir: t.TempDir(), Frames: frames})).Run(t.Context()))
		played, _ := viewer.Playback().Progress()
		return played
	}
	if got := playedIn(280) - playedIn(100); got != 30 {
		t.Errorf("three seconds played %d ticks, want 30", got)
	}
}
