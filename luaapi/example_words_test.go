package luaapi_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"hotdeck/engine/match"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
	"hotdeck/luaapi"
)

// payInterest is a task. Its keys are checked at load, and its words go into the text of any card that uses it.
var payInterest = script.Entry[script.Effect]{
	Keys: []script.Key{{Name: "percent", Type: script.Amount}},
	Build: func(s *script.Source) (script.Effect, string) {
		percent := s.Operand("percent")
		return func(r *script.Run) (script.Result, error) {
			rate, err := percent.Number(r)
			if err != nil {
				return script.Failed, err
			}
			gold, err := r.World.Counter("gold", r.Seat)
			if err == nil {
				_, err = stock.By(r).SetCounter("gold", r.Seat, gold+gold*rate/100)
			}
			return script.Changed, err
		}, "gain " + percent.Words + "% of your gold"
	},
}

// A card uses a task that is written in Go.
func ExampleOptions_words() {
	files := fstest.MapFS{
		"mod.lua": {Data: []byte(`return { id = "town", version = "1.0.0", api = 1, rules = "town.lua" }`)},
		"town.lua": {Data: []byte(`
			kind { id = "card" }
			return rules {
			  zones = { { name = "board", visible = "all" } },
			  counters = { { name = "gold", start = 100 } },
			  setup = function(game)
			    game:zone("board"):spawn { kind = "card", name = "Mill", scripts = { manual = {
			      { name = "pay_interest", percent = 10 },
			    } } }
			  end,
			  actions = { { name = "use", choices = "board", script = "manual" } },
			  result = function(game)
			    return game:counter("gold") > 100 and { winners = { 1 }, text = game:counter("gold") .. " gold" }
			  end,
			}`)},
	}
	mod, err := luaapi.OpenFS("town", files, luaapi.Options{
		Words: func(words *script.Registry) { words.Tasks["pay_interest"] = payInterest },
	})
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
		err = m.Send(1, match.Action{Name: "use", Choice: "Mill"})
	}
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(m.Result().Text)
	// Output: 110 gold
}
