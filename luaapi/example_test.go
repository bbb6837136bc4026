package luaapi_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// Market is a façade: Lua can reach each of its exported fields and methods.
type Market struct{ Currency string }

func (*Market) Price(fruit string) int { return 2 * len(fruit) }

// A Go program opens a mod from any fs.FS, exposes one of its own values to it, and plays a match.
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
