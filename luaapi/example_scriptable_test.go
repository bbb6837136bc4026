package luaapi_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/luaapi"
)

// Bank is no card, but has scripts like one. Its Place gives it the usual ExecuteScripts.
type Bank struct{ script.Place }

func (Bank) CanonicalName() string { return "The Bank" }

func (Bank) StateExec() (string, error) { return "board", nil }

func (b Bank) RetrieveScripts(trigger string) (*script.Block, error) {
	if trigger != "card_rotated" {
		return nil, nil
	}
	return b.Compile(trigger, plain.Record("name", "mod_counter", "counter_name", "gold", "modification", 50.0))
}

// A Go type joins a match as a card's equal, and hears its signals.
func ExampleOptions_scriptables() {
	files := fstest.MapFS{
		"mod.lua": {Data: []byte(`return { id = "town", version = "1.0.0", api = 1, rules = "town.lua" }`)},
		"town.lua": {Data: []byte(`
			kind { id = "card" }
			return rules {
			  zones = { { name = "board", visible = "all" } },
			  counters = { { name = "gold", start = 100 } },
			  setup = function(game)
			    game:spawn("bank")
			    game:zone("board"):spawn { kind = "card", name = "Mill", scripts = { manual = {
			      { name = "rotate_card", subject = "self", degrees = 90, is_cost = true },
			    } } }
			  end,
			  actions = { { name = "use", choices = "board", script = "manual" } },
			  result = function(game)
			    return game:counter("gold") > 100 and { winners = { 1 }, text = game:counter("gold") .. " gold" }
			  end,
			}`)},
	}
	mod, err := luaapi.OpenFS("town", files, luaapi.Options{
		Scriptables: map[string]func(script.Place) script.Scriptable{"bank": func(place script.Place) script.Scriptable { return Bank{place} }},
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
	// Output: 150 gold
}
