package luaapi_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

// These are the scenarios that need more than one Lua state. The rest are in testdata/rulings/tests.

// copyRulings returns a folder with that game, and with more cards.
func copyRulings(t *testing.T, cards string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/rulings")); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "cards", "more.lua"), cards)
	return dir
}

// used starts a match in fresh rules, in which a card is played and then used.
func used(t *testing.T, mod *luaapi.Mod, card string) *match.Match {
	t.Helper()
	m, err := loadRules(t, mod).NewMatch(luaapi.MatchOptions{Seed: "1", Give: []string{card}, History: true})
	if err == nil {
		err = errors.Join(m.Send(1, match.Action{Name: "play", Choice: card}), m.Send(1, match.Action{Name: "use", Choice: card}))
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// glance words seat 1's gold and lore, its prompt and its actions.
func glance(t *testing.T, m *match.Match) string {
	t.Helper()
	view, err := m.View(1)
	if err != nil {
		t.Fatal(err)
	}
	words := fmt.Sprintf("%v gold, %v lore", view.Counters[0].Value, view.Counters[1].Value)
	if view.Prompt != nil {
		words += "; " + view.Prompt.Text
		for _, action := range view.Actions {
			words += " | " + action.Text
		}
	}
	return words
}

func Test85AMatchSavedAtAPromptAsksAgainAndRepeatsNothing(t *testing.T) {
	saved := encode(t, used(t, openMod(t, "testdata/rulings"), "ambush"))
	m, warnings, err := loadRules(t, openMod(t, "testdata/rulings")).Resume([]byte(saved))
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	if got, want := glance(t, m), "1 gold, 0 lore; Ambush: put 1 rust on target card | Ambush | Decline | Cancel"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if err := m.Send(1, match.Action{Name: "answer", Choice: "ambush"}); err != nil || glance(t, m) != "1 gold, 1 lore" {
		t.Errorf("after the answer: %s, %v", glance(t, m), err)
	}
}

func Test92ASeededBotMovesAlikeHoweverTheUnseenCardsLie(t *testing.T) {
	const deal = `setup = function(game)
	  for _, id in ipairs { "pebble", "twig", "leaf", "wolf", "bear" } do game:zone("hand", 1):spawn(id) end
	  for number = 1, 20 do game:zone("deck", 2):spawn("secret_" .. number) end
	  game:zone("deck", 2):shuffle(game:random("deal"))
	  game:zone("deck", 2):deal(game:zone("hand", 2), 5)
	end,`
	dir := copyRulings(t, "")
	replace(t, filepath.Join(dir, "game.lua"), "return rules {", "return rules {"+deal)
	rules := loadRules(t, openMod(t, dir))
	bot, err := rules.Bot("peeker")
	if err != nil {
		t.Fatal(err)
	}
	moves := func(deal, botSeed func(int) int) map[string]bool {
		seen := map[string]bool{}
		for i := range 10 {
			m, err := rules.NewMatch(luaapi.MatchOptions{Seed: fmt.Sprint(deal(i)), Seats: 2})
			if err != nil {
				t.Fatal(err)
			}
			stream := random.New(fmt.Sprint(botSeed(i)), "bot")
			action, err := bot(m, 1, &stream)
			if err != nil {
				t.Fatal(err)
			}
			seen[action.Name+plain.Format(action.Choice)] = true
		}
		return seen
	}
	varied, fixed := func(i int) int { return i }, func(int) int { return 0 }
	if byDeal, bySeed := moves(varied, fixed), moves(fixed, varied); len(byDeal) != 1 || len(bySeed) < 2 {
		t.Errorf("ten deals gave the moves %v, and ten seeds of the bot %v", byDeal, bySeed)
	}
}

func Test97TextFollowsAnEditedTaskAndATaskWithNoWordsIsFlagged(t *testing.T) {
	dir := copyRulings(t, `card { id = "sage", scripts = { play = { { name = "draw", count = 2 } } } }`)
	session := openSession(t, dir, luaapi.SessionOptions{Match: luaapi.MatchOptions{Give: []string{"sage"}}})
	before := zone(t, session, "hand")[0].Text("text")
	replace(t, filepath.Join(dir, "cards", "more.lua"), "count = 2 }", "count = 3 },\n{ name = 'custom_script', run = function() end }")
	session.Reload()
	if after := zone(t, session, "hand")[0].Text("text"); before != "Draw 2 cards" || after != "Draw 3 cards" {
		t.Errorf("the text went from %q to %q", before, after)
	}
	const want = `cards/more.lua:2: card "sage": scripts.play[2] adds nothing to its text`
	if got := fmt.Sprint(loadRules(t, openMod(t, dir)).Warnings()); !strings.Contains(got, want) {
		t.Errorf("got the warnings %s, want %s", got, want)
	}
}

// Go orders each map afresh, so new rules in one process vary as much as new processes would.
func Test98AMenuAndItsReplayAreTheSameInEveryLoad(t *testing.T) {
	t.Parallel()
	mod := openMod(t, "testdata/rulings")
	var first []byte
	for range 100 {
		m := used(t, mod, "menu")
		if got := glance(t, m); !strings.HasSuffix(got, "Ash | Elm | Fir | Oak | Yew | Decline | Cancel") {
			t.Fatalf("got %q", got)
		}
		err := m.Send(1, match.Action{Name: "answer", Choice: "Oak"})
		replay, recordErr := m.Record()
		if first == nil {
			first = replay
		}
		if err = errors.Join(err, recordErr); err != nil || !bytes.Equal(replay, first) {
			t.Fatalf("got %s and %v, want %s", replay, err, first)
		}
	}
}
