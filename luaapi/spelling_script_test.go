package luaapi_test

import (
	"fmt"
	"strings"
	"testing"

	"hotdeck/engine/report"
	"hotdeck/luaapi"
)

const spellingGame = `kind { id = "card", fields = { power = 0 } }
signal { id = "dawn" }
card { id = "wolf" }
rules {
  zones = { { name = "board" }, { name = "deck" } }, counters = { { name = "gold" } }, tokens = { "rust" },
  grids = { { name = "lane", slots = 2 } }, actions = {}, result = function() end,
}`

// findingsIn loads a card whose scripts start on line 2.
func findingsIn(scripts string) string {
	return findings("mod.lua", `return { id = "g", version = "1.0.0", api = 1, rules = "g.lua", content = { "cards" } }`,
		"g.lua", spellingGame, "cards/owl.lua", "card { name = 'Owl', config = { gain = 1 }, scripts = {\n"+scripts+"\n} }")
}

func Test93AMisspeltWordGivesItsFileLineCardKeyAndNearestSpelling(t *testing.T) {
	t.Parallel()
	task := func(keys string) string { return "dawn = { {\n" + keys + " } }," }
	gain := func(keys string) string {
		return "dawn = { { name = 'mod_counter', counter_name = 'gold',\n" + keys + " } },"
	}
	seek := func(tests string) string {
		return "dawn = { { name = 'destroy_card', subject = 'boardseek', filter_state_seek = {\n" + tests + " } } },"
	}
	for _, c := range []struct{ scripts, key, wrong, right string }{
		{task("name = 'mod_countr'"), "task", "mod_countr", "mod_counter"},
		{gain("modificaton = 2"), "scripts.dawn[1]", "modificaton", "modification"},
		{gain("filter_tagz = 'Fire'"), "scripts.dawn[1]", "filter_tagz", "filter_tags"},
		{"card_rotated = {\nfilter_tagz = 'Fire', board = {} },", "scripts.card_rotated", "filter_tagz", "filter_tags"},
		{"alterants = { { value = 'mod_counter', add = 1,\nfilter_tagz = 'Fire' } },", "scripts.alterants[1]", "filter_tagz", "filter_tags"},
		{seek("filter_faceupp = true"), "filter_state_seek", "filter_faceupp", "filter_faceup"},
		{seek("filter_properties = { powr = 1 }"), "filter_properties", "powr", "power"},
		{seek("filter_class = 'crad'"), "filter_class", "crad", "card"},
		{seek("filter_parent = 'baord'"), "filter_parent", "baord", "board"},
		{seek("filter_tokens = { { filter_token_name = 'rsut' } }"), "filter_token_name", "rsut", "rust"},
		{seek("filter_properties = { power = 1 }, comparison = 'gte'"), "comparison", "gte", "g"},
		{gain("modification = 'per_bordseek'"), "count", "per_bordseek", "per_boardseek"},
		{gain("modification = '-per_bordseek'"), "count", "per_bordseek", "per_boardseek"},
		{gain("modification = 'retreive_integer'"), "modification", "retreive_integer", "retrieve_integer"},
		{gain("modification = 'per_token', per_token = { token_name = 'rsut' }"), "per_token.token_name", "rsut", "rust"},
		{gain("modification = 'per_boardseek', per_bordseek = {}"), "scripts.dawn[1]", "per_bordseek", "per_boardseek"},
		{gain("modification = 'per_counter', per_counter = { counter_nme = 'gold' }"), "per_counter", "counter_nme", "counter_name"},
		{gain("modification = '$gian'"), "config", "gian", "gain"},
		{gain("temp_mod_counters = { glod = 1 }"), "temp_mod_counters", "glod", "gold"},
		{gain("seat = 'oponent'"), "seat", "oponent", "opponent"},
		{"\ndwan = {},", "signal", "dwan", "dawn"},
		{task("name = 'send_signal', signal = 'dwan'"), "signal", "dwan", "dawn"},
		{task("name = 'execute_scripts', subject = 'self', exec_trigger = 'dwan'"), "exec_trigger", "dwan", "dawn"},
		{task("name = 'shuffle_container', dest_container = 'dekc'"), "dest_container", "dekc", "deck"},
		{task("name = 'destroy_card', subject = 'tutor', src_container = { 'board', 'dekc' }"), "src_container", "dekc", "deck"},
		{task("name = 'destroy_card', subject = 'tagret'"), "subject", "tagret", "target"},
		{task("name = 'mod_counter', counter_name = 'glod'"), "counter_name", "glod", "gold"},
		{"counter_modified = {\nfilter_counter_name = 'glod', board = {} },", "filter_counter_name", "glod", "gold"},
		{task("name = 'mod_tokens', subject = 'self', token_name = 'rsut'"), "token_name", "rsut", "rust"},
		{task("name = 'modify_properties', subject = 'self', set_properties = { powr = 1 }"), "set_properties", "powr", "power"},
		{task("name = 'modify_properties', subject = 'self', set_properties = { power = '+per_tokn' }"), "count", "per_tokn", "per_token"},
		{task("name = 'spawn_card', card_name = 'wlof'"), "card_name", "wlof", "wolf"},
		{task("name = 'spawn_card', card_name = 'wolf', grid_name = 'lnae'"), "grid_name", "lnae", "lane"},
		{"dawn = { { name = 'nested_script', nested_tasks = {\n{ name = 'mod_counter', counter_name = 'glod' } } } },", "nested_tasks[1].counter_name", "glod", "gold"},
		{"dawn = { { label = 'Dig',\n{ name = 'mod_counter', counter_name = 'glod' } } },", "counter_name", "glod", "gold"},
	} {
		got := findingsIn(c.scripts)
		fits := strings.HasPrefix(got, `cards/owl.lua:3: card "Owl"`) && !strings.Contains(got, "\n")
		for _, want := range []string{c.key, c.wrong, fmt.Sprintf(`(did you mean "%s`, c.right)} {
			fits = fits && strings.Contains(got, want)
		}
		if !fits {
			t.Errorf("%s\n got: %s\nwant: line 3, %s, %s and %s", c.scripts, got, c.key, c.wrong, c.right)
		}
	}
}

func TestCheckRefusesAFunctionThatReturnsItsEffect(t *testing.T) {
	t.Parallel()
	const bonus = "function() return { mult = 4 } end"
	for _, written := range []string{
		"joker { %s, scripts = { hand_played = " + bonus + " } }",
		"joker { %s, scripts = { hand_played = { { name = 'custom_script', run = " + bonus + " } } } }",
		"task { id = 'hoot', run = " + bonus + " } joker { %s, scripts = { hand_played = { { name = 'hoot' } } } }",
	} {
		mod, err := openFiles(luaapi.Options{}, "jokers/owl.lua", fmt.Sprintf(written, "name = 'Owl', rarity = 'rare', cost = 1, text = ''"))
		if err != nil {
			t.Fatal(err)
		}
		const want = `jokers/owl.lua:1: joker "Owl" failed: its function returned { mult = ... }, which does nothing: a function acts by`
		if got := report.Problems(mod.Check().Problems).Error(); !strings.HasPrefix(got, want) {
			t.Errorf("%s\n got: %s\nwant: %s", written, got, want)
		}
	}
}
