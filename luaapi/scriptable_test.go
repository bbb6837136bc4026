package luaapi_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/script"
	"hotdeck/luaapi"
)

// tide has in Go the scripts of testdata/faults/equals.lua.
type tide struct{ script.Place }

func (tide) CanonicalName() string      { return "The Tide" }
func (tide) StateExec() (string, error) { return "board", nil }

func (t tide) RetrieveScripts(trigger string) (*script.Block, error) {
	gain := func(n float64, counter string) *plain.Table {
		return plain.Record("name", "mod_counter", "counter_name", counter, "modification", n)
	}
	switch trigger {
	case "card_rotated":
		return t.Compile(trigger, gain(1, "gold"))
	case "card_token_modified":
		return t.Compile(trigger, gain(1, "life").With("trigger", "self"))
	case script.Alterants:
		return t.Compile(trigger, plain.Record("value", "mod_counter", "filter_counter_name", "lore", "multiply", 2.0))
	case script.Manual:
		return t.Compile(trigger, gain(-1, "life").With("is_cost", true), plain.Record("name", "mod_tokens", "token_name", "rust", "subject", "self"))
	}
	return nil, nil
}

func TestAGoTypePassesTheTestsOfTheOtherThingsThatAreNotCards(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/faults")); err != nil {
		t.Fatal(err)
	}
	tests := string(must(os.ReadFile(filepath.Join(dir, "tests", "equals_test.lua"))))
	if err := os.RemoveAll(filepath.Join(dir, "tests")); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "tests", "tide_test.lua"), tests)
	replace(t, filepath.Join(dir, "tests", "tide_test.lua"), "pairs(NAMES)", `pairs { tide = "The Tide" }`)
	runLuaTests(t, must(luaapi.Open(dir, luaapi.Options{
		Scriptables: map[string]func(script.Place) script.Scriptable{"tide": func(place script.Place) script.Scriptable { return tide{place} }},
	})))
}

func TestScenario92ABotsMoveDoesNotDependOnTheUnseenOrder(t *testing.T) {
	rules := loadRules(t, openMod(t, "testdata/faults"))
	bot, moves := must(rules.Bot("prospector")), map[string]bool{}
	for botSeed := range 8 {
		var first string
		for order := range 5 {
			m := must(rules.NewMatch(luaapi.MatchOptions{Seed: strconv.Itoa(order), Set: []string{"deck=20"}}))
			stream := random.New(strconv.Itoa(botSeed), "bot")
			move := must(bot(m, 1, &stream)).Name
			if first = cmp.Or(first, move); move != first {
				t.Errorf("with seed %d the bot chose %q, and %q once the deck was reordered", botSeed, first, move)
			}
			moves[move] = true
		}
	}
	if len(moves) != 2 {
		t.Errorf("it chose only %v, so the deal that it imagined did not matter", moves)
	}
}

// crowdGame has cards in play that all have scripts, of which only so many are for the signal that is sent.
const crowdGame = `
kind { id = "card" }
signal { id = "bell" }
return rules {
  zones = { { name = "board", visible = "all" } },
  counters = { { name = "gold" } },
  options = { objects = 0, listeners = 0 },
  setup = function(game)
    local gap = game.options.objects / game.options.listeners
    for i = 1, game.options.objects do game:zone("board"):spawn(i % gap == 0 and "listener" or "bystander") end
  end,
  actions = { { name = "ring", apply = function(game) for _ = 1, 10 do game:signal("bell") end end } },
  result = function() end,
}`

const crowdCards = `
local earn = { { name = "mod_counter", counter_name = "gold" } }
card { id = "listener", scripts = { bell = earn } }
card { id = "bystander", scripts = { card_rotated = earn } }`

// BenchmarkSignal compares a signal to 10 listeners among 100 objects with one among 10,000, and with one to 100 listeners.
func BenchmarkSignal(b *testing.B) {
	rules := must(must(luaapi.OpenFS("crowd", fstest.MapFS{
		"mod.lua":       {Data: []byte(`return { id = "crowd", version = "1.0.0", api = 1, rules = "game.lua", content = { "cards" } }`)},
		"game.lua":      {Data: []byte(crowdGame)},
		"cards/all.lua": {Data: []byte(crowdCards)},
	}, luaapi.Options{})).LoadRules())
	defer rules.Close()
	var matches [3]*match.Match
	for i, crowd := range []string{"objects=100 listeners=10", "objects=10000 listeners=10", "objects=100 listeners=100"} {
		matches[i] = must(rules.NewMatch(luaapi.MatchOptions{Set: strings.Fields(crowd)}))
	}
	var took [len(matches)][]time.Duration
	for b.Loop() {
		for i, m := range matches {
			start := time.Now()
			if err := m.Send(1, match.Action{Name: "ring"}); err != nil {
				b.Fatal(err)
			}
			took[i] = append(took[i], time.Since(start))
		}
	}
	best := func(i int) float64 { return slices.Min(took[i]).Seconds() }
	b.ReportMetric(best(1)/best(0), "ratio-for-100x-objects")
	b.ReportMetric(best(2)/best(0), "ratio-for-10x-listeners")
}
