package luaapi_test

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// deepPoker is so easy and rich that random play buys, opens and uses all sorts of things.
func deepPoker(seed string, more ...string) luaapi.MatchOptions {
	return luaapi.MatchOptions{Seed: seed, Set: append([]string{"dollars=400", "ante_scaling=0", "final_ante=3"}, more...)}
}

// wander takes random actions until the match ends or there have been so many. It seldom sells, or it would soon own nothing.
// A match with no result and no action is an error.
func wander(m *match.Match, most int, before func() error) error {
	stream := random.New(m.Seed(), "wander")
	for taken := 0; taken < most && m.Result() == nil; {
		action, err := match.RandomBot(m, luaapi.PlayerSeat, &stream)
		if err == nil && (action.Name != "sell" || stream.Below(20) == 0) {
			taken++
			err = errors.Join(before(), m.Send(luaapi.PlayerSeat, action))
		}
		if err != nil {
			return fmt.Errorf("with seed %s, action %d: %w", m.Seed(), taken, err)
		}
	}
	return nil
}

// lookAround asks for all that a window may.
func lookAround(m *match.Match) (*match.View, error) {
	view, err := m.View(luaapi.PlayerSeat)
	if err != nil {
		return nil, err
	}
	var selection []plain.Value
	for _, zone := range view.Zones {
		if zone.Name == "hand" && len(zone.Cards) > 0 && zone.Cards[0].Get("id") != nil {
			selection = append(selection, zone.Cards[0].Get("id"))
		}
	}
	for _, query := range []string{"hand", "score"} {
		_, failed := m.Query(luaapi.PlayerSeat, query, plain.List(selection...))
		err = errors.Join(err, failed)
	}
	return view, err
}

func TestPokerNeverFailsOrSticksOnAnyDeckOrStake(t *testing.T) {
	t.Parallel()
	rules := loadRules(t, openMod(t, "balatro-like"))
	first, err := rules.NewMatch(deepPoker("catalogue"))
	if err != nil {
		t.Fatal(err)
	}
	decks, err := first.Query(luaapi.PlayerSeat, "catalogue", "deck")
	if err != nil {
		t.Fatal(err)
	}
	for i, deck := range decks.(*plain.Table).Items() {
		key := deck.(*plain.Table).Text("key")
		m, err := rules.NewMatch(deepPoker(key, "deck="+key, fmt.Sprint("stake=", i%8+1)))
		if err == nil {
			err = wander(m, 150, func() error { return nil })
		}
		if err != nil {
			t.Error(err)
		}
	}
}

// playOnUnder resumes a match under other rules and plays on. It notes the zones that held an inert object.
func playOnUnder(rules *luaapi.Rules, m *match.Match, inertIn map[string]bool) error {
	encoded, err := m.Encode()
	if err != nil {
		return err
	}
	resumed, _, err := rules.Resume(encoded, luaapi.PlayerSeat)
	if err != nil {
		return err
	}
	_, err = resumed.Query(luaapi.PlayerSeat, "deck", nil)
	return errors.Join(err, wander(resumed, 8, func() error {
		view, err := lookAround(resumed)
		if err != nil {
			return err
		}
		for _, zone := range view.Zones {
			if slices.ContainsFunc(zone.Cards, func(card *plain.Table) bool { return card.Get("inert") == true }) {
				inertIn[zone.Name] = true
			}
		}
		return nil
	}))
}

func TestPokerPlaysOnWhenItsContentIsGoneFromEveryZone(t *testing.T) {
	t.Parallel()
	dir := copyBundled(t, "balatro-like")
	write(t, filepath.Join(dir, "mod.lua"), `return { id = "balatro-like", version = "1.0.0", api = 1, rules = "rules/game.lua", content = { "hands" } }`)
	whole, bare, inertIn := loadRules(t, openMod(t, "balatro-like")), loadRules(t, openMod(t, dir)), map[string]bool{}
	for _, seed := range []string{"1", "2"} {
		options := deepPoker(seed, "deck=caravan", "stake=8")
		options.Give = []string{"magpie", "bounty", "gemel"}
		m, err := whole.NewMatch(options)
		if err == nil {
			err = wander(m, 40, func() error { return playOnUnder(bare, m, inertIn) })
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	want := strings.Fields("blind blind_tags consumables jokers next_boss pack run shop shop_packs shop_vouchers tags vouchers")
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(inertIn))); diff != "" {
		t.Errorf("zones that held an inert object: %s", diff)
	}
}

// The add-on's hand type is every hand, and whatever remembers a type remembers that one.
const anythingGoes = `
hand { id = "anything", rank = 99, chips = 1, mult = 1, chips_per_level = 1, mult_per_level = 1, find = function(found) return found.cards end }
deck { id = "strange", colour = { 0, 0, 0 }, text = "", scripts = { blinds_shown = function(_, _, game)
  game.state.times_played.anything, game.state.blind = 9, 3
  require("rules.blinds").set_boss(game, game:definition("bailiff", "boss"))
  require("rules.run").give_tag(game, game:definition("masterclass", "tag"), { hand = "anything" })
  for _, joker in ipairs(game:definitions("joker")) do
    if joker.state and joker.state.hand and not game:zone("jokers"):find(joker.id) then
      game:zone("jokers"):spawn(joker, { state = { hand = "anything" } })
    end
  end
end } }`

func TestPokerPlaysOnWithoutAHandTypeThatCardsRemember(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "mod.lua"), `return { id = "extra", version = "1.0.0", api = 1, depends = { ["balatro-like"] = "^1.0" }, content = { "new" } }`)
	write(t, filepath.Join(dir, "new", "all.lua"), anythingGoes)
	mod, err := luaapi.Open("balatro-like", luaapi.Options{Bundled: mods.Bundled, With: []string{dir}})
	if err != nil {
		t.Fatal(err)
	}
	base := loadRules(t, openMod(t, "balatro-like"))
	m, err := loadRules(t, mod).NewMatch(deepPoker("1", "deck=strange"))
	if err == nil {
		err = wander(m, 20, func() error { return playOnUnder(base, m, map[string]bool{}) })
	}
	if err != nil {
		t.Fatal(err)
	}
}
