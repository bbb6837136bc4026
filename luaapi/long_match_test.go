package luaapi_test

import (
	"runtime"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// hover sends ticks whose input changes each time, so that each is a step of the replay.
func hover(t *testing.T, m *match.Match, steps int) {
	t.Helper()
	for i := range steps {
		if err := m.Send(1, ticks([]string{"up", "none"}[i%2], 1)); err != nil {
			t.Fatal(err)
		}
	}
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools take two
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func longMatch(t *testing.T) *match.Match {
	t.Helper()
	rules := must(openMod(t, lander).LoadRules())
	t.Cleanup(rules.Close)
	return must(rules.NewMatch(luaapi.MatchOptions{Seed: "1", History: true}))
}

func TestALongMatchKeepsLittleForEachStep(t *testing.T) {
	const steps, mostEach = 20_000, 40 // unpacked, a step and its entry in the log take ten times that
	m := longMatch(t)
	hover(t, m, 2000)
	before := liveBytes()
	hover(t, m, steps)
	if each := (liveBytes() - before) / steps; each > mostEach {
		t.Errorf("a step keeps %d bytes, want %d at most", each, mostEach)
	}
	if entries := len(m.Log()); entries != 500 {
		t.Errorf("the log has %d entries, want the latest 500", entries)
	}
}

func TestALongMatchKeepsItsWholeReplay(t *testing.T) {
	m := longMatch(t)
	hover(t, m, 1150)
	mark, then := m.Bookmark(), string(must(m.Record()))
	hover(t, m, match.MaxUndo)
	for range match.MaxUndo {
		if err := m.Rewind(); err != nil {
			t.Fatal(err)
		}
	}
	if string(must(m.Record())) != then {
		t.Error("undo does not bring back the replay as it was")
	}
	hover(t, m, 600)
	if string(must(must(m.At(mark)).Record())) != then {
		t.Error("a bookmark does not keep the replay as it was")
	}

	session := openSession(t, lander, luaapi.SessionOptions{})
	if err := session.WatchReplay(must(m.Record())); err != nil {
		t.Fatal(err)
	}
	if err := session.Playback().Advance(match.MaxTimes); err != nil {
		t.Fatal(err)
	}
	if encode(t, session.Match()) != encode(t, m) {
		t.Error("the replay does not lead to where the match stands")
	}
}
