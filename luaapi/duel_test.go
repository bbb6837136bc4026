package luaapi_test

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// crossOff removes an entry's name from unused once a card of the duel has been compiled with it.
func crossOff[T any](entries map[string]script.Entry[T], unused map[string]script.Entry[T]) {
	for name, entry := range entries {
		build := entry.Build
		entry.Build = func(s *script.Source) (T, string) {
			if isCard := s.Owner.State == "board" && slices.Contains(s.Owner.Variables, "dealt"); isCard {
				delete(unused, name)
			}
			return build(s)
		}
		entries[name] = entry
	}
}

func TestDuelCardsUseEveryStockTaskAndSubject(t *testing.T) {
	t.Parallel()
	unused := stock.Registry()
	mod, err := luaapi.Open("duel", luaapi.Options{Bundled: mods.Bundled, Words: func(registry *script.Registry) {
		crossOff(registry.Tasks, unused.Tasks)
		crossOff(registry.Subjects, unused.Subjects)
	}})
	if err != nil {
		t.Fatal(err)
	}
	rules, err := mod.LoadRules()
	if err != nil {
		t.Fatal(err)
	}
	defer rules.Close()
	if len(unused.Tasks)+len(unused.Subjects) > 0 {
		t.Errorf("no card uses the tasks %v, or the subjects %v", slices.Sorted(maps.Keys(unused.Tasks)), slices.Sorted(maps.Keys(unused.Subjects)))
	}
}

func TestDuelSmartBotBeatsRandomFromEitherSeat(t *testing.T) {
	t.Parallel()
	const runs = 3
	for seat, bots := range [][]string{{"smart", "random"}, {"random", "smart"}} {
		report, err := openMod(t, "duel").Simulate(luaapi.SimOptions{Bots: bots, Runs: runs, Jobs: 1})
		if err != nil || report.Errors > 0 {
			t.Fatalf("%v: %v, %+v", bots, err, report)
		}
		if wins := report.Wins[seat]; wins < runs-1 {
			t.Errorf("smart won %d of %d from seat %d", wins, runs, seat+1)
		}
	}
}

const beekeeper = `return card {
  name = "Beekeeper", faction = "grove", type = "creature", cost = 0, attack = 1, health = 4,
  scripts = {
    keywords = { { name = "guard" }, { name = "swift" } },
    manual = { { name = "damage", amount = 1, subject = "self" } },
  },
}`

const smock = `return card { faction = "grove", type = "gear", cost = 0, scripts = { cast = { { name = "equip" } } } }`

func TestEditingADuelCardChangesEveryCopyAndKeepsWhatIsOnIt(t *testing.T) {
	t.Parallel()
	dir := copyBundled(t, "duel")
	file := filepath.Join(dir, "cards", "beekeeper.lua")
	write(t, file, beekeeper)
	write(t, filepath.Join(dir, "cards", "smock.lua"), smock)
	session := openSession(t, dir, luaapi.SessionOptions{
		Match: luaapi.MatchOptions{Seed: "edit", Give: []string{"beekeeper", "beekeeper", "beekeeper", "smock"}},
	})
	find := func(zoneName, key string) []*plain.Table {
		return slices.DeleteFunc(slices.Clone(zone(t, session, zoneName)), func(card *plain.Table) bool { return card.Text("key") != key })
	}
	for _, card := range find("hand", "beekeeper")[:2] {
		send(t, session, "play", card.Get("id"))
	}
	first := find("board", "beekeeper")[0].Get("id")
	send(t, session, "play", find("hand", "smock")[0].Get("id"))
	send(t, session, "answer", first)
	send(t, session, "use", first)
	hostBefore := find("board", "smock")[0].Get("host")

	replace(t, file, "cost = 0", "cost = 7")
	replace(t, file, "amount = 1", "amount = 2")
	session.Reload()

	copies := append(find("board", "beekeeper"), find("hand", "beekeeper")...)
	if len(copies) < 3 {
		t.Fatalf("only these copies are left: %v", copies)
	}
	for _, card := range copies {
		if card.Get("cost") != 7.0 || card.Text("text") != "Deal 2 damage to this. Guard. Swift" {
			t.Errorf("a copy has not changed: %v", card)
		}
	}
	if host := find("board", "smock")[0].Get("host"); !plain.Equal(host, hostBefore) || host == nil {
		t.Errorf("the gear is on %v, want %v", host, hostBefore)
	}
	if err := session.Send(match.Action{Name: "play", Choice: copies[2].Get("id")}); err == nil {
		t.Error("1 mana paid for a card that now costs 7")
	}
	for i, wounds := range []float64{1 + 2, 2} {
		send(t, session, "use", copies[i].Get("id"))
		if got, want := find("board", "beekeeper")[i].Get("tokens"), plain.Record("guard", 1.0, "wound", wounds); !plain.Equal(got, want) {
			t.Errorf("copy %d has the tokens %v, want %v", i+1, got, want)
		}
	}
}
