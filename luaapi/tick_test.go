package luaapi_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

const lander = "testdata/lander"

func ticks(input string, times int) match.Action {
	return match.Action{Name: match.ActionTick, Choice: input, Times: times}
}

func sendTicks(t testing.TB, session *luaapi.Session, input string, times int) {
	t.Helper()
	if err := session.Send(ticks(input, times)); err != nil {
		t.Fatal(err)
	}
}

func TestAReplayHasOneStepForEachRunOfTicks(t *testing.T) {
	session := openSession(t, lander, luaapi.SessionOptions{})
	sendTicks(t, session, "up", 3)
	sendTicks(t, session, "up", 1)
	send(t, session, "wave", nil)
	sendTicks(t, session, "up", 1)
	sendTicks(t, session, "none", 100)
	var replay struct{ Steps []struct{ Times int } }
	if err := json.Unmarshal(must(session.Match().Record()), &replay); err != nil {
		t.Fatal(err)
	}
	var times []int
	for _, step := range replay.Steps {
		times = append(times, step.Times)
	}
	if want := []int{0, 4, 0, 0, 15}; !slices.Equal(times, want) || len(session.Match().Log()) != 4 {
		t.Errorf("the steps happen %v times, want %v; the log is %v", times, want, session.Match().Log())
	}
}

func TestAReplayIsTheSameAtAnyPace(t *testing.T) {
	mod := openMod(t, lander)
	rapid.Check(t, func(t *rapid.T) {
		session := must(mod.NewSession(luaapi.SessionOptions{}))
		defer session.Close()
		for range rapid.IntRange(0, 5).Draw(t, "runs") {
			_ = session.Send(ticks(rapid.SampledFrom([]string{"up", "none"}).Draw(t, "input"), rapid.IntRange(1, 4).Draw(t, "times"))) // it may have landed
		}
		played := session.Match()
		if err := session.WatchReplay(must(played.Record())); err != nil {
			t.Fatal(err)
		}
		playback := session.Playback()
		for done, length := playback.Progress(); done < length; done, _ = playback.Progress() {
			if err := playback.Advance(rapid.IntRange(1, 6).Draw(t, "pace")); err != nil {
				t.Fatal(err)
			}
		}
		if must(played.Hash()) != must(session.Match().Hash()) || played.Ticks() != session.Match().Ticks() {
			t.Errorf("the replay ends as %s, want %s", must(session.Match().Encode()), must(played.Encode()))
		}
	})
}

func TestSavingAFixStartsTimeAgainAndTheReplayGoesThroughIt(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(lander)); err != nil {
		t.Fatal(err)
	}
	session := openSession(t, dir, luaapi.SessionOptions{})
	if err := session.Send(ticks("up", 25)); err == nil || !strings.Contains(err.Error(), "too high") {
		t.Fatalf("the error is %v", err)
	}
	replace(t, filepath.Join(dir, "game.lua"), "> 30", "> 300")
	session.Reload()
	sendTicks(t, session, "up", 2)
	if height := view(t, session).State.Get("height"); height != 33.0 {
		t.Errorf("the height is %v, want 33: 30, the tick that had failed, and two more", height)
	}
	want := encode(t, session.Match())
	if err := session.Load(must(session.Match().Record())); err != nil || encode(t, session.Match()) != want {
		t.Errorf("the replay ends as %s, %v; want %s", encode(t, session.Match()), err, want)
	}
}

func TestTicksAreSavedEachSecondAndAtAPauseOrAnExit(t *testing.T) {
	folder := newSaveFolder(t, lander)
	saved := func() any {
		var ticks any
		_ = folder.play(continuing, func(s *luaapi.Session) { ticks = view(t, s).State.Get("ticks") }) // nil shows a failure
		return ticks
	}
	err := folder.play(afresh, func(session *luaapi.Session) {
		for tick, want := range []float64{1, 1, 1, 1, 5, 5} {
			sendTicks(t, session, "up", 1)
			if session.WaitForDisk(); saved() != want {
				t.Errorf("after tick %d the save is at %v, want %v", tick+1, saved(), want)
			}
		}
		session.Pause(true)
		if session.WaitForDisk(); saved() != 6.0 {
			t.Errorf("after a pause the save is at %v, want 6", saved())
		}
		session.Pause(false)
		sendTicks(t, session, "up", 1)
	})
	if err != nil || saved() != 7.0 {
		t.Errorf("after the exit the save is at %v, %v; want 7", saved(), err)
	}
}
