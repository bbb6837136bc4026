package luaapi_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/luaapi"
)

// simulateBot has a bot with this choose function play Crazy Eights, and returns the first failure.
func simulateBot(t *testing.T, choose string) error {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/eights")); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "bots", "tried.lua"), "return bot { choose = function(view, random, me)\n"+choose+"\nreturn view.actions[1] end }")
	report, err := openMod(t, dir).Simulate(luaapi.SimOptions{Bots: []string{"tried"}, Runs: 3, Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	if report.Errors == 0 {
		return nil
	}
	return errors.New(report.Failures[0].Message)
}

func TestABotsMemoryIsItsSeatsOwnForOneMatch(t *testing.T) {
	t.Parallel()
	if err := simulateBot(t, `
		local played = #view:zone("discard")
		assert(me.memory.seat == nil or me.memory.seat == view.seat, "it has another seat's")
		assert(played >= (me.memory.played or 0), "it has an earlier match's")
		assert(me.memory.seat or played <= 3, "it has forgotten")
		me.memory.seat, me.memory.played = view.seat, played`); err != nil {
		t.Error(err)
	}
}

func TestABotsViewReadsAsAnyOther(t *testing.T) {
	t.Parallel()
	if err := simulateBot(t, `
		local other = 3 - view.seat
		assert(view:zone("hand") == view:zone("hand", view.seat) and view:zone("hand", other)[1].hidden)
		assert(#view.zones == 4 and view.zones[2].cards == view:zone("discard") and view.no_such_key == nil)
		for i, card in ipairs(view:zone("hand")) do
			local whole = me:fork(random):view(view.seat):zone("hand")[i]
			for key, value in pairs(whole) do assert(type(value) == "table" or card[key] == value, key) end
			assert(card.no_such_key == nil and tostring(card) == whole.name)
		end
		for _, action in ipairs(view.actions) do assert(view:can(action.name, action.choice).text == action.text) end
		assert(not view:can("juggle"))`); err != nil {
		t.Error(err)
	}
	for choose, want := range map[string]string{
		`view:zone("hnad")`: `unknown zone "hnad" (did you mean "hand"?)`,
		`if me.memory.view then me.memory.view:zone("hand") end me.memory.view = view`:   "this view is of an earlier choice",
		`local name = (me.memory.card or {}).name me.memory.card = view:zone("hand")[1]`: "this view is of an earlier choice",
	} {
		if err := simulateBot(t, choose); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", choose, err, want)
		}
	}
}

func TestTheSmartPokerBotReachesAnteFourInMostRuns(t *testing.T) {
	t.Parallel()
	const runs = 20
	report := must(openMod(t, "../mods/balatro-like").Simulate(luaapi.SimOptions{
		Match: luaapi.MatchOptions{Set: []string{"final_ante=3"}}, Bots: []string{"smart"}, Runs: runs, Jobs: 1,
	}))
	if report.Errors > 0 || report.Wins[0] <= runs/2 {
		t.Errorf("it beat ante 3 in %d of %d runs, with the failures %v", report.Wins[0], runs, report.Failures)
	}
}
