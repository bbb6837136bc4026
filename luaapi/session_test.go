package luaapi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// copyAuction returns an editable copy of that game, and the path of its rules.
func copyAuction(t *testing.T) (dir, rules string) {
	dir = t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS(auction)))
	return dir, filepath.Join(dir, "game.lua")
}

func points(t *testing.T, session *luaapi.Session) float64 { return view(t, session).Counters[0].Value }

func TestUndoSurvivesAReloadAndTheReplayFollows(t *testing.T) {
	dir, rules := copyAuction(t)
	session := openSession(t, dir, luaapi.SessionOptions{})
	send(t, session, "earn", nil)
	send(t, session, "earn", nil)
	replace(t, rules, "state = { secret = 0 }", "state = { secret = 0, added = 1 }")
	session.Reload()
	send(t, session, "undo", nil)
	if got := points(t, session); got != 1 {
		t.Errorf("got %v points, want 1", got)
	}
	send(t, session, "earn", nil)
	want, replay := encode(t, session.Match()), must(session.Match().Record())
	replace(t, rules, ", added = 1", "")
	replace(t, rules, "undo = 3", "undo = false")
	session.Reload()
	if must(0, session.Load(replay)); encode(t, session.Match()) != want {
		t.Errorf("got %s, want %s", encode(t, session.Match()), want)
	}
	if err := session.Send(match.Action{Name: "undo"}); err == nil || err.Error() != "this game does not allow undo" {
		t.Errorf("got %v, want a refusal", err)
	}
	if must(0, session.Match().Rewind()); points(t, session) != 1 {
		t.Errorf("got %v points after Rewind, want 1", points(t, session))
	}
}

func TestBotsAndRetriesWaitOutAPause(t *testing.T) {
	dir, rules := copyAuction(t)
	session := openSession(t, dir, luaapi.SessionOptions{Bot: "random", Match: luaapi.MatchOptions{Seed: "1"}})
	if session.Send(match.Action{Name: "fail"}) == nil {
		t.Fatal("the action did not fail")
	}
	session.Pause(true)
	replace(t, rules, `function() error("bang") end`, `function(game) game:end_turn() end`)
	session.Reload()
	if got := view(t, session); !got.Paused || got.Turn != 1 {
		t.Errorf("paused is %v in the turn of seat %d, want the mended action to wait", got.Paused, got.Turn)
	}
	session.Match().Pause(false)
	session.Pause(true)
	before := encode(t, session.Match())
	if session.Poll(); view(t, session).Turn != 2 || encode(t, session.Match()) != before {
		t.Error("want the mended action done, and the bot waiting")
	}
	if session.Pause(false); encode(t, session.Match()) == before {
		t.Error("the bot did not go on")
	}
}

func TestEditingAViewOfTwoPlayersRepeatsNothingThatItDidWhileLoading(t *testing.T) {
	dir, _ := copyAuction(t)
	main := filepath.Join(dir, "main.lua")
	write(t, main, `
		One, Two = require("hotdeck.rules").open { players = 2 }
		First, Second = One:view().seat, Two:view().seat
		assert(One:send("earn") and One:undo() and One:send("pass"))
		One:pause(true)
		Paused = Two:view().paused
		function Word() return "old" end`)
	game := startGame(t, dir, luaapi.GameOptions{})
	game.do(`eval Two:pause(false) assert(Two:send("earn"))`)
	replace(t, main, `"old"`, `"new"`)
	replace(t, main, "First, Second = One:view().seat, Two:view().seat", "Second, First = Two:view().seat, One:view().seat")
	got := game.do("reload", `eval Word(), First, Second, Paused, Two:view().paused, Two:view():counter("points"), Two:view().undo`)
	if want := "new 1 2 true false 1 true"; got != want {
		t.Errorf("got %q, want %q\n%s", got, want, game.heard())
	}
}

func TestAWrongUndoLimitIsNamedAtLoad(t *testing.T) {
	for _, limit := range []string{`"never"`, "-1", "1.5", "101"} {
		dir, rules := copyAuction(t)
		replace(t, rules, "undo = 3", "undo = "+limit)
		if _, err := openMod(t, dir).LoadRules(); err == nil || !strings.Contains(err.Error(), "must be false, or how many actions") {
			t.Errorf("with undo = %s, got %v", limit, err)
		}
	}
}
