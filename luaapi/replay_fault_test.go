package luaapi_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// trapRules fails at the one place that TRAP names.
const trapRules = `
local function trap(place) if place == "TRAP" then error("sprung in " .. place) end end
return rules {
  state = { n = 0 },
  tick = {
    rate = 10, idle = 0, sample = function() return 0 end,
    check = function(_, _, input) if input == 9 then trap("input") end return true end,
    apply = function(game) game.state.n = game.state.n + 1 if game.state.n == 5 then trap("tick") end end,
  },
  setup = function() trap("setup") end,
  actions = {
    { name = "add", apply = function(game) game.state.n = game.state.n + 1 end },
    { name = "say", sample = function() return "hi" end, check = function() trap("check") return true end, apply = function() trap("apply") end },
    { name = "bid", apply = function(game, seat) game:ask(seat, "How much?", { 1, 2 }) trap("answer") end },
  },
  info = function(game) if game.state.n > 5 then trap("info") end return {} end,
  queries = { hint = function(_, _, wanted) if wanted == "deep" then trap("query") end return 1 end },
  result = function() end,
}`

func loadTrap(t *testing.T, place string) *luaapi.Rules {
	dir, rules := copyAuction(t)
	write(t, rules, strings.Replace(trapRules, "TRAP", place, 1))
	loaded := must(openMod(t, dir).LoadRules())
	t.Cleanup(loaded.Close)
	return loaded
}

func springTrap(rules *luaapi.Rules) error {
	m, err := rules.NewMatch(luaapi.MatchOptions{History: true})
	for _, action := range []match.Action{
		{Name: "add"}, {Name: "tick", Times: 7}, {Name: "tick", Choice: 9.0}, {Name: "say", Choice: "hi"}, {Name: "bid"}, {Name: "answer", Choice: 2.0},
	} {
		if err == nil {
			err = m.Send(1, action)
		}
	}
	if err == nil {
		_, err = m.Query(1, "hint", "deep")
	}
	if err == nil {
		_, err = m.View(1)
	}
	return err
}

func TestAFaultsReplayMeetsItAgainUntilItIsMended(t *testing.T) {
	mended := loadTrap(t, "nowhere")
	for place, want := range map[string]string{
		"setup": "at the setup", "tick": `at action 3, "tick"`, "input": `at action 3, "tick"`, "check": `at action 4, "say"`,
		"apply": `at action 4, "say"`, "answer": `at action 5, "bid"`, "query": "after action 5", "info": "after action 5",
	} {
		rules := loadTrap(t, place)
		fault, ok := errors.AsType[*match.Fault](springTrap(rules))
		if !ok {
			t.Fatalf("%s: there was no fault", place)
		}
		recorded := must(fault.Record())
		_, _, err := rules.Load(recorded, luaapi.MatchOptions{})
		if d, ok := errors.AsType[*match.Divergence](err); !ok || !d.Recorded || d.Err.Error() != fault.Error() || !strings.Contains(d.Error(), want) {
			t.Errorf("%s: got %v, want %v %s", place, err, fault, want)
		}
		if _, _, err := mended.Load(recorded, luaapi.MatchOptions{}); err != nil {
			t.Errorf("%s: the mended rules gave %v", place, err)
		}
	}
}

func TestAFaultsReplayLeavesOutPlayUnderEarlierRules(t *testing.T) {
	dir, rules := copyAuction(t)
	saves := t.TempDir()
	session := openSession(t, dir, luaapi.SessionOptions{SaveDir: saves})
	send(t, session, "earn", nil)
	replace(t, rules, `add_counter("points", points`, `add_counter("points", 2 * points`)
	session.Reload()
	for range 3 {
		send(t, session, "earn", nil)
		_ = session.Send(match.Action{Name: "fail"})
	}
	files := must(filepath.Glob(filepath.Join(saves, "recordings", "error-*.json")))
	if len(files) != 1 {
		t.Fatalf("one error left %v", files)
	}
	if err := session.Load(must(os.ReadFile(files[0]))); err != nil || session.Match().Fault() == nil || points(t, session) != 7 {
		t.Fatalf("got %v and %v points, want to stand at the error with 7", err, points(t, session))
	}
	replace(t, rules, `function() error("bang") end`, `function(game, seat) gain(game, seat, 5) end`)
	if session.Reload(); points(t, session) != 17 {
		t.Errorf("got %v points, want the mended action done", points(t, session))
	}
}

func TestTheSaveFolderKeepsTheLatestReplaysOfEachKind(t *testing.T) {
	dir, rules := copyAuction(t)
	replace(t, rules, `function() error("bang") end`, `function(game, seat) error("bang " .. game:counter("points", seat)) end`)
	saves := t.TempDir()
	write(t, filepath.Join(saves, "recordings", "error-mine.json"), "kept")
	session := openSession(t, dir, luaapi.SessionOptions{SaveDir: saves})
	for range 12 {
		send(t, session, "earn", nil)
		_ = session.Send(match.Action{Name: "fail"})
		must(0, session.Load(must(session.Match().Encode())))
	}
	for pattern, want := range map[string]int{"error-????????.json": 10, "match-*.json": 10, "error-mine.json": 1} {
		if files := must(filepath.Glob(filepath.Join(saves, "recordings", pattern))); len(files) != want {
			t.Errorf("got %d of %s, want %d", len(files), pattern, want)
		}
	}
}
