package luaapi_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// saveFolder starts one session after another on the same saves, and collects their notices.
type saveFolder struct {
	testing.TB
	dir, mod string
	with     []string
	said     strings.Builder

	installed bool // whether the folder's add-ons load
}

func newSaveFolder(t testing.TB, mod string) *saveFolder {
	return &saveFolder{TB: t, dir: filepath.Join(t.TempDir(), "my 存档"), mod: mod}
}

// play runs a session to its end, or returns why it cannot start.
func (f *saveFolder) play(options luaapi.SessionOptions, play func(*luaapi.Session)) error {
	options.SaveDir, options.Notify = f.dir, func(_ string, notice *luaapi.Notice) {
		if notice != nil {
			fmt.Fprintln(&f.said, notice.Title, notice.Lines)
		}
	}
	session, err := must(luaapi.Open(f.mod, luaapi.Options{Bundled: mods.Bundled, With: f.with, Installed: f.installed, SaveDir: f.dir})).NewSession(options)
	if err == nil {
		defer session.Close()
		play(session)
	}
	return err
}

// act sends actions that need no choice, and returns the match that they leave.
func (f *saveFolder) act(options luaapi.SessionOptions, actions ...string) (encoded string) {
	f.Helper()
	err := f.play(options, func(session *luaapi.Session) {
		for _, name := range actions {
			send(f, session, name, nil)
		}
		encoded = encode(f, session.Match())
	})
	if err != nil {
		f.Fatal(err)
	}
	return encoded
}

var (
	afresh     = luaapi.SessionOptions{}
	continuing = luaapi.SessionOptions{Continue: true}
)

func (f *saveFolder) continuesAs(want string) {
	f.Helper()
	if got := f.act(continuing); got != want {
		f.Errorf("it continues as\n%s\nwant\n%s", got, want)
	}
}

func (f *saveFolder) cannotContinue(want string) {
	f.Helper()
	if err := f.play(continuing, func(*luaapi.Session) {}); err == nil || !strings.Contains(err.Error(), want) {
		f.Errorf("continuing gave %v, want %q", err, want)
	}
}

func (f *saveFolder) heard(want string, times int) {
	f.Helper()
	if got := strings.Count(f.said.String(), want); got != times {
		f.Errorf("%q was said %d times, want %d, in:\n%s", want, got, times, &f.said)
	}
}

func (f *saveFolder) path(name string) string { return filepath.Join(f.dir, name) }
func (f *saveFolder) read(name string) string { return string(must(os.ReadFile(f.path(name)))) }

func TestEachActionAnswerAndUndoIsSaved(t *testing.T) {
	f := newSaveFolder(t, auction)
	must(0, f.play(afresh, func(session *luaapi.Session) {
		for _, action := range []match.Action{{Name: "earn"}, {Name: "undo"}, {Name: "bid"}, {Name: "answer", Choice: 20.0}, {Name: "dig"}} {
			must(0, session.Send(action))
			session.Flush()
			f.continuesAs(encode(t, session.Match()))
		}
	}))
	f.heard("", 1) // nothing
}

func TestAResumedMatchHasItsPlayersAndItsBotPlaysOnAlike(t *testing.T) {
	f, seeded := newSaveFolder(t, auction), luaapi.SessionOptions{Bot: "random", Match: luaapi.MatchOptions{Seed: "bots"}}
	follow := func(options luaapi.SessionOptions, suggestions int) (encoded string) {
		must(0, f.play(options, func(session *luaapi.Session) {
			for range suggestions {
				must(0, session.Send(must(session.Suggest(luaapi.PlayerSeat))))
			}
			encoded = encode(t, session.Match())
		}))
		return encoded
	}
	unbroken := follow(seeded, 12)
	follow(seeded, 6)
	if got := follow(continuing, 6); got != unbroken {
		t.Errorf("after a break the match went to\n%s\nwant\n%s", got, unbroken)
	}

	f.act(luaapi.SessionOptions{Players: 2}, "pass")
	must(0, f.play(continuing, func(session *luaapi.Session) {
		if seat := must(session.Match().NextSeat()); session.Players() != 2 || seat != 2 {
			t.Errorf("%d players sat down, and seat %d is to act", session.Players(), seat)
		}
	}))
}

func TestOnlyActingInANewMatchReplacesTheSavedOne(t *testing.T) {
	f := newSaveFolder(t, auction)
	f.cannotContinue("there is no saved match")
	run := f.act(afresh, "earn")
	must(0, f.play(afresh, func(session *luaapi.Session) {
		if session.Send(match.Action{Name: "undo"}) == nil || session.Send(match.Action{Name: "fail"}) == nil {
			t.Error("the action went through")
		}
	}))
	must(0, f.play(afresh, func(session *luaapi.Session) {
		session.StopSaving()
		send(t, session, "earn", nil)
	}))
	f.continuesAs(run)
	f.continuesAs(f.act(afresh, "roll"))
}

func TestAnExperimentLeavesTheRunAlone(t *testing.T) {
	f, seeded := newSaveFolder(t, auction), luaapi.SessionOptions{Match: luaapi.MatchOptions{Seed: "1"}}
	f.continuesAs(f.act(seeded, "roll")) // as there is no run
	run := f.act(afresh, "earn")
	experiment := f.act(seeded, "draw")
	f.continuesAs(run)
	if seeded.Continue = true; f.act(seeded) != experiment {
		t.Error("the experiment did not continue")
	}
	must(0, f.play(afresh, func(session *luaapi.Session) {
		must(0, session.Load([]byte(experiment)))
		send(t, session, "earn", nil)
	}))
	f.continuesAs(run)
}

func TestAFinishedMatchCannotBeContinued(t *testing.T) {
	f := newSaveFolder(t, auction)
	f.act(luaapi.SessionOptions{Match: luaapi.MatchOptions{Seed: "an older experiment"}}, "earn")
	must(0, os.Chtimes(f.path("experiment.json"), time.Time{}, time.Now().Add(-time.Minute)))
	must(0, f.play(afresh, func(session *luaapi.Session) {
		for session.Match().Result() == nil {
			send(t, session, "dig", nil)
			send(t, session, "answer", "Roll")
		}
	}))
	if err := f.play(continuing, func(*luaapi.Session) {}); !errors.Is(err, luaapi.ErrNothingSaved) {
		t.Errorf("continuing gave %v", err)
	}
}

func TestASaveThatCannotBeUsedIsReportedAndLeftAlone(t *testing.T) {
	for _, c := range []struct{ old, spoilt, want string }{
		{`"world"`, `"wor`, "it is damaged"},
		{`"format":1`, `"format":2`, "needs a newer runner"},
		{`"1.0.0"`, `"1.1.0"`, "needs that or a newer one"},
		{`"auction"`, `"chess"`, "another game"},
		{`"zone":"deck"`, `"zone":"attic"`, "a zone that these rules lack"},
	} {
		t.Run(c.want, func(t *testing.T) {
			f := newSaveFolder(t, auction)
			before := f.act(afresh, "earn")
			f.act(continuing, "earn")
			replace(t, f.path("match.json"), c.old, c.spoilt)
			spoilt := f.read("match.json")

			f.continuesAs(before)
			f.heard(c.want, 1)
			f.heard("The save before it takes its place", 1)
			must(0, os.Remove(f.path("match.previous.json")))
			f.cannotContinue(c.want)

			f.act(afresh, "roll", "roll")
			f.heard(c.want, 3)
			f.continuesAs(f.act(continuing, "roll"))
			if f.heard(c.want, 3); f.read("match.json") != spoilt {
				t.Error("later play changed the file")
			}
		})
	}
}

func TestASaveThatIsSpoiltDuringPlayIsLeftAlone(t *testing.T) {
	f, last := newSaveFolder(t, auction), ""
	must(0, f.play(afresh, func(session *luaapi.Session) {
		send(t, session, "earn", nil)
		session.Flush()
		write(t, f.path("match.json"), `{"format": 9}`)
		send(t, session, "earn", nil)
		send(t, session, "earn", nil)
		last = encode(t, session.Match())
	}))
	f.continuesAs(last)
	if f.heard("needs a newer runner", 1); f.read("match.json") != `{"format": 9}` {
		t.Error("play changed the file")
	}
}

func TestPlayGoesOnWhileNothingCanBeWritten(t *testing.T) {
	f, last := newSaveFolder(t, auction), ""
	write(t, f.dir, "a file in the folder's place")
	must(0, f.play(afresh, func(session *luaapi.Session) {
		for range 3 {
			send(t, session, "earn", nil)
			session.Flush()
		}
		last = encode(t, session.Match())
		if must(0, session.Resume()); encode(t, session.Match()) != last {
			t.Error("the session did not resume its own match")
		}
		must(0, os.Remove(f.dir))
	}))
	f.heard("The game cannot be saved", 1)
	f.heard("Saving works again", 1)
	f.continuesAs(last)
}

func TestAPlayerHearsOfPlayThatWasNeverSaved(t *testing.T) {
	f := newSaveFolder(t, auction)
	write(t, f.dir, "a file in the folder's place")
	f.act(afresh, "earn")
	f.heard("The latest play could not be saved. [{"+f.dir, 1)
}

func TestAMendedSaveNamesWhatWasSavedMeanwhile(t *testing.T) {
	f := newSaveFolder(t, auction)
	first, sound := f.act(afresh, "earn"), f.read("match.json")
	write(t, f.path("match.json"), "")
	second := f.act(afresh, "roll")
	write(t, f.path("match.json"), sound)
	must(0, os.Chtimes(f.path("match.json"), time.Time{}, time.Now().Add(-time.Minute))) // as when the game was mended, not the file
	f.continuesAs(first)
	f.heard("What was saved meanwhile is in "+f.path("match-2.json"), 1)
	must(0, os.Remove(f.path("match.json")))
	f.continuesAs(second)
	f.heard("meanwhile", 1)
}

func TestAViewOffersAndResumesTheSavedMatch(t *testing.T) {
	dir, options := t.TempDir(), luaapi.GameOptions{SaveDir: t.TempDir()}
	must(0, os.CopyFS(dir, os.DirFS(auction)))
	replace(t, filepath.Join(dir, "game.lua"), "state = { secret = 0 }", `state = { secret = 0, round = 7 }, public = { "round" }`)
	write(t, filepath.Join(dir, "main.lua"), `Rules = require "hotdeck.rules"
		Had = Rules.saved() and "a match" or "none"
		Me = Rules.open { save = false }
		function Points() return Me:view():counter("points", 1) end`)

	game := startGame(t, dir, options)
	game.prints("true nil nil there is no saved match to continue", `eval Me:send("earn")`, "eval Rules.saved()", "eval Rules.resume()")
	game.do("eval Me = Rules.open { players = 2 }", `eval Me:send("bid")`)
	game.do("eval Me = Rules.open { save = false }", `eval Me:send("earn")`, `eval Me:send("earn")`)
	replace(t, filepath.Join(dir, "main.lua"), `"none"`, `"nothing"`)
	game.prints("nothing 2", "reload", "eval Had", "eval Points()")
	game.stop()

	game = startGame(t, dir, options)
	game.do("eval S = Rules.saved()")
	game.prints("7 nil 2 false", "eval S.state.round, S.state.secret, S.players, S.recovered")
	game.do("eval Me, Other = Rules.resume()")
	game.prints("2 1 How much?", "eval Other.seat, Points(), Me:view().prompt.text")
}

func TestTheDuelHasAContinueButton(t *testing.T) {
	options := luaapi.GameOptions{SaveDir: t.TempDir()}
	dir := copyBundled(t, "duel")
	replace(t, filepath.Join(dir, "main.lua"), "function love.load()", "function Expose() Table, Me = duel, players[1] end\nfunction love.load()")
	press := func(button string) *playing {
		game := startGame(t, dir, options)
		game.do("wait 1", "eval Expose()", tableTools, touch(button), "wait 1", "eval Expose()")
		return game
	}
	game := press("Two at one keyboard")
	game.prints("true 2", `eval Me:send("end_turn")`, "eval Me:view().turn")
	game.stop()
	press("Continue").prints("2", "eval Me:view().turn")
}

// BenchmarkAutosave times what a poker action costs the frame with and without a save folder, when a player has paused before it.
func BenchmarkAutosave(b *testing.B) {
	var took [2][]time.Duration
	var written []time.Duration
	var sessions [2]*luaapi.Session
	for i, dir := range []string{"", b.TempDir()} {
		sessions[i] = openSession(b, "balatro-like", luaapi.SessionOptions{SaveDir: dir, Match: luaapi.MatchOptions{Seed: "1"}})
		send(b, sessions[i], "select_blind", nil)
	}
	sessions[0].StopSaving()
	for n := 0; b.Loop(); n++ {
		for i, session := range sessions {
			began := time.Now()
			send(b, session, "sort", []string{"suit", "rank"}[n%2])
			took[i] = append(took[i], time.Since(began))
			if session.Flush(); i == 1 {
				written = append(written, time.Since(began))
			}
		}
	}
	b.ReportMetric(medianMilliseconds(took[0]), "unsaved-ms")
	b.ReportMetric(medianMilliseconds(took[1]), "saved-ms")
	b.ReportMetric(medianMilliseconds(written), "on-disk-ms")
}
