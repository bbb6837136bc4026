package luaapi_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/engine/report"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

const addOnManifest = `return { id = "extra", version = "1.0.0", api = 1, depends = { ["balatro-like"] = "^1.0" }, content = { "jokers" } }`

// openFiles opens a mod of paths and texts given in turn. It is an add-on to the poker game unless
// it has a manifest of its own.
func openFiles(options luaapi.Options, files ...string) (*luaapi.Mod, error) {
	tree := fstest.MapFS{"mod.lua": {Data: []byte(addOnManifest)}}
	for i := 0; i < len(files); i += 2 {
		tree[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	options.Bundled = mods.Bundled
	return luaapi.OpenFS("extra", tree, options)
}

// findings returns every problem and warning of loading those files.
func findings(files ...string) string {
	mod, err := openFiles(luaapi.Options{}, files...)
	if err != nil {
		return err.Error()
	}
	rules, err := mod.LoadRules()
	if err != nil {
		return err.Error()
	}
	defer rules.Close()
	return "warning: " + report.Problems(rules.Warnings()).Error()
}

func TestAMistakeInAJokerIsPlacedAndExplained(t *testing.T) {
	const template = "return joker {\n  name = 'Owl', rarity = 'rare', cost = 1,\n  config = { gain = 1 }, state = { mult = 0 },\n%s\n}"
	for written, want := range map[string]string{
		"scirpts = {}":                                  `4: joker "Owl" has unknown key "scirpts" (did you mean "scripts"?)`,
		"copyable = 'no'":                               `4: joker "Owl": copyable must be true or false, not the string "no"`,
		"'Hoots'":                                       `4: joker "Owl" has the string "Hoots" with no key (write key = value)`,
		"text = '+{gian}'":                              `4: joker "Owl" has {gian} in its text, but no "gian" to fill it (did you mean "gain"?)`,
		"scripts = {\n card_score = print }":            `5: joker "Owl" listens to unknown signal "card_score" (did you mean "card_scored"?)`,
		"scripts = { sold = { name = 'earn' } }":        `4: joker "Owl": scripts.sold must be a list, even of one: write { { ... } }`,
		"scripts = { sold = { bord = print } }":         `4: joker "Owl" has unknown key "bord" in scripts.sold (did you mean "board"?)`,
		"scripts = { sold = { {}, } }":                  `4: joker "Owl": scripts.sold[1] needs the name of a task, as in { name = `,
		"scripts = { sold = {\n\n { name = 'ern' } } }": `6: joker "Owl" uses unknown task "ern" (did you mean "earn"?)`,

		"scripts = { sold = { { name = 'earn',\n amont = 1 } } }":                                  `5: joker "Owl" has unknown key "amont" in scripts.sold[1] (did you mean "amount"?)`,
		"scripts = { sold = { { name = 'earn' } } }":                                               `4: joker "Owl": scripts.sold[1].amount must be a number, but is missing`,
		"scripts = { sold = { { name = 'earn', amount = '$mutl' } } }":                             `4: joker "Owl" reads "$mutl", but its config and state have no "mutl" (did you mean "mult"?)`,
		"scripts = { count_passes = { { name = 'retrigger', filter_suit = '$gain' } } }":           `3: joker "Owl": config.gain must be one of spades, hearts, clubs, diamonds, not 1`,
		"scripts = { hand_played = { { name = 'earn', amount = 1, filter_contains = 'flsuh' } } }": `4: joker "Owl": scripts.hand_played[1].filter_contains names an unknown hand "flsuh" (did you mean "flush"?)`,
		"scripts = { sold = {\n { name = 'add_mult', amount = 1 } } }":                             `5: joker "Owl" uses add_mult, which needs event.score, which this signal lacks (these have it: after_joker,`,
		"scripts = { alterants = { { value = 'hand_sise', add = 1 } } }":                           `4: joker "Owl" alters unknown value "hand_sise" (did you mean "hand_size"?)`,
		"scripts = { alterants = { { value = 'hand_size' } } }":                                    `4: joker "Owl": scripts.alterants[1] must say what it does`,
		"scripts = { sold = function(self)\n self.state.mult = self.config.gian end }":             `5: joker "Owl" uses self.config.gian, which is not declared (did you mean "gain"?)`,
		"scripts = { sold = function(self, e)\n -- e.crad\n print('e.crad'..e.cadr) end }":         `6: joker "Owl" uses e.cadr, which is not declared (did you mean "card"?)`,
	} {
		got := findings("jokers/owl.lua", fmt.Sprintf(template, written))
		if !strings.HasPrefix(got, "jokers/owl.lua:"+want) || strings.Contains(got, "\n") {
			t.Errorf("%s\n got: %s\nwant: jokers/owl.lua:%s", written, got, want)
		}
	}
}

func TestAMistakeInAModIsPlacedAndExplained(t *testing.T) {
	const owl, plain = "jokers/owl.lua", "rarity = 'rare', cost = 1"
	const game = `return { id = "g", version = "1.0.0", api = 1, rules = "g.lua" }`
	for want, files := range map[string][]string{
		`jokers/owl.lua:1: attempt to call global 'jokr' (a nil value) (did you mean "joker"?)`: {owl, "return jokr {}"},
		`jokers/owl.lua:1: this table needs its kind in front, as in: return joker { ... }`:     {owl, "return { scripts = {} }"},
		`jokers/owl.lua:2: joker "owl": rarity cannot be "comon" (did you mean "common"?)`:      {owl, "return joker { cost = 1,\n rarity = 'comon' }"},
		`jokers/owl.lua:1: joker "owl": state.f is a function`:                                  {owl, "joker { " + plain + ", state = { f = print } }"},
		`jokers/owl.lua:2: joker "owl" has the id "owl", as has the one at jokers/owl.lua:1`:    {owl, "joker { " + plain + " }\njoker { " + plain + " }"},
		`jokers/owl.lua:1: patch "sprak": id names an unknown definition "sprak"`:               {owl, "patch { id = 'sprak' }"},
		`jokers/owl.lua:2: joker "Spark": cost must be a whole number, not 1.5`:                 {owl, "patch { id = 'spark',\n cost = 1.5 }"},
		`jokers/owl.lua:1: patch "spark" has unknown key "mutl" in config`:                      {owl, "patch { id = 'spark', config = { mutl = 1 } }"},
		`warning: jokers/owl.lua:2: cost of joker "Spark" is also patched at jokers/owl.lua:1`:  {owl, "patch { id = 'spark', cost = 1 }\npatch { id = 'spark', cost = 2 }"},
		`warning: jokers/owl.lua:1: joker "owl" has no picture`:                                 {owl, "joker { " + plain + ", art = 'owl.png' }"},
		`warning: jokers/owl.lua:2: joker "owl" changes the local "n"`:                          {owl, "local n = 0 joker { " + plain + ",\n scripts = { sold = function() n = n + 1 end } }"},
		`warning: mod.lua: content folder "jokers" cannot be read`:                              {"Jokers/owl.lua", ""},

		`mod.lua:2: the manifest has unknown key "contents" (did you mean "content"?)`: {"mod.lua", "return { id = 'a', version = '1.0.0', api = 1,\n contents = {} }"},
		`mod.lua:1: the manifest must return a table`:                                  {"mod.lua", "api = 1"},
		`mod.lua:2: `: {"mod.lua", "return { id = 'a', version = '1.0.0',\n api = 2 }"},
		`g.lua:1: the rules file must declare the game`:                   {"mod.lua", game, "g.lua", ""},
		`g.lua:1: the game: result must be a function, but is missing`:    {"mod.lua", game, "g.lua", "rules { actions = {} }"},
		`g.lua:2: the game: actions[1].phase names an unknown phase "ni"`: {"mod.lua", game, "g.lua", "rules { result = print, phases = { 'in' }, actions = {\n{ name = 'a', phase = 'ni', apply = print } } }"},
	} {
		if got := findings(files...); !strings.HasPrefix(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%q\n got: %s\nwant: %s", files, got, want)
		}
	}
}

func TestCheckFindsRulesThatRemember(t *testing.T) {
	mod, err := openFiles(luaapi.Options{},
		"mod.lua", `return { id = "g", version = "1.0.0", api = 1, rules = "g.lua" }`,
		"g.lua", `local seen = { 0 }
		  rules { result = function(game) return game.state.n and { winners = {} } end,
		    actions = { { name = "count", apply = function(game) seen[1] = seen[1] + 1 game.state.n = seen[1] end } } }`)
	if err != nil {
		t.Fatal(err)
	}
	if got := report.Problems(mod.Check().Problems).Error(); !strings.Contains(got, `went differently in fresh rules, at action 1, "count"`) {
		t.Errorf("got %q", got)
	}
}
