package luaapi_test

import (
	"embed"
	"fmt"
	"log"
	"testing/fstest"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

//go:embed testdata/stall
var stall embed.FS

// A mod opens from any fs.FS, such as files that are compiled into the program.
func ExampleOpenFS() {
	mod, err := luaapi.OpenFS("stall", stall, luaapi.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(mod.Name(), "has rules:", mod.HasRules(), "and problems:", len(mod.Check().Problems))
	// Output: stall has rules: true and problems: 0
}

// A match needs no window: the program reads views and sends actions.
func ExampleRules_NewMatch() {
	mod, err := luaapi.OpenFS("stall", stall, luaapi.Options{})
	if err != nil {
		log.Fatal(err)
	}
	rules, err := mod.LoadRules()
	if err != nil {
		log.Fatal(err)
	}
	defer rules.Close()

	m, err := rules.NewMatch(luaapi.MatchOptions{Seed: "1"})
	for turn := 0; err == nil && m.Result() == nil; turn++ {
		seat := 1 + turn%2
		err = m.Send(seat, match.Action{Name: "buy", Choice: seat})
	}
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(m.Result().Text)
	// Output: Seat 2 fills a basket
}

// A bot that is written in Go plays many matches, on several goroutines.
func ExampleMod_Simulate() {
	greedy := func(m *match.Match, seat int, _ *random.Stream) (match.Action, error) {
		view, err := m.View(seat)
		if err != nil {
			return match.Action{}, err
		}
		return view.Actions[len(view.Actions)-1].Action, nil
	}
	mod, err := luaapi.OpenFS("stall", stall, luaapi.Options{Bots: map[string]match.Bot{"greedy": greedy}})
	if err != nil {
		log.Fatal(err)
	}
	report, err := mod.Simulate(luaapi.SimOptions{Runs: 40, Jobs: 4, Bots: []string{"greedy", "random"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Wins)
	// Output: [40 0]
}

// Market is a façade: Lua can reach each of its exported fields and methods.
type Market struct{ Currency string }

func (*Market) Price(fruit string) int { return 2 * len(fruit) }

// A mod calls one of the program's own values.
func ExampleOptions_expose() {
	files := fstest.MapFS{
		"mod.lua": {Data: []byte(`return { id = "stall", version = "1.0.0", api = 1, rules = "stall.lua" }`)},
		"stall.lua": {Data: []byte(`
			local market = require("host").market
			return rules {
			  actions = { {
			    name = "buy",
			    choices = function() return { "fig", "melon" } end,
			    apply = function(game, seat, fruit) game.state.paid = market:Price(fruit) end,
			  } },
			  result = function(game)
			    return game.state.paid and { winners = { 1 }, text = "Paid " .. game.state.paid .. " " .. market.Currency }
			  end,
			}`)},
	}
	mod, err := luaapi.OpenFS("stall", files, luaapi.Options{Expose: map[string]any{"market": &Market{Currency: "shells"}}})
	if err != nil {
		log.Fatal(err)
	}
	rules, err := mod.LoadRules()
	if err != nil {
		log.Fatal(err)
	}
	defer rules.Close()

	m, err := rules.NewMatch(luaapi.MatchOptions{})
	if err == nil {
		err = m.Send(1, match.Action{Name: "buy", Choice: "melon"})
	}
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(m.Result().Text)
	// Output: Paid 10 shells
}
