package luaapi_test

import (
	"errors"
	"strings"
	"testing"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/luaapi"
)

const caveGame = `kind { id = "cave", fields = { order = "number?", dark = false }, sorted_by = "order" }
cave { id = "attic" }
cave { id = "Pit", order = 2 }
cave { id = "copy", extends = "well" }
cave { id = "well", order = 1 }
return rules {
  options = { cave = { default = "well", kind = "cave" }, exit = { default = "", kind = "cave" } },
  actions = {}, result = function() end,
  queries = { caves = function(game) return game:definitions("cave"):map(function(cave) return cave.key end) end },
}`

// caves returns the files of caveGame, with each of some pairs of texts replaced.
func caves(edits ...string) []string {
	return []string{
		"mod.lua", `return { id = "caves", version = "1.0.0", api = 1, rules = "game.lua" }`,
		"game.lua", strings.NewReplacer(edits...).Replace(caveGame),
	}
}

func loadCaves(t *testing.T, edits ...string) *luaapi.Rules {
	rules := must(must(openFiles(luaapi.Options{}, caves(edits...)...)).LoadRules())
	t.Cleanup(rules.Close)
	return rules
}

func TestAKindSortsItsDefinitions(t *testing.T) {
	got := must(must(loadCaves(t).NewMatch(luaapi.MatchOptions{})).Query(1, "caves", nil))
	if want := plain.List("well", "copy", "Pit", "attic"); !plain.Equal(got, want) {
		t.Errorf("the order is %s, want %s", plain.Format(got), plain.Format(want))
	}
}

func TestAnOptionNamesADefinition(t *testing.T) {
	const known = ": choose from well, copy, Pit, attic"
	rules := loadCaves(t)
	for setting, want := range map[string]string{
		"cave=Pit": "Pit", "cave= pit": "Pit", "cave=caves:ATTIC": "attic", "cave=3": "Pit", "exit=": "",
		"cave=wel": `unknown cave "wel" (did you mean "well"?)` + known,
		"cave=5":   `unknown cave "5"` + known,
		"cave=":    `unknown cave ""` + known,
	} {
		name, _, _ := strings.Cut(setting, "=")
		m, err := rules.NewMatch(luaapi.MatchOptions{Set: []string{setting}})
		if wrong, is := errors.AsType[luaapi.OptionError](err); is {
			if wrong.Error() != want {
				t.Errorf("%s is refused with %q, want %q", setting, wrong, want)
			}
		} else if got := must(m, err).Options().Text(name); got != want {
			t.Errorf("%s gives %q, want %q", setting, got, want)
		}
	}
}

func TestASavedMatchOutlivesTheDefinitionThatItChose(t *testing.T) {
	saved := encode(t, must(loadCaves(t).NewMatch(luaapi.MatchOptions{Set: []string{"cave=3"}})))
	m, _, err := loadCaves(t, `cave { id = "Pit", order = 2 }`, "").Resume([]byte(saved))
	if got := must(m, err).Options().Text("cave"); got != "Pit" {
		t.Errorf("the option is %q, want it kept", got)
	}
}

func TestAFaultInChoosingADefinitionIsPlaced(t *testing.T) {
	for edit, want := range map[[2]string]string{
		{`by = "order"`, `by = "dark"`}:           `game.lua:1: kind "cave": sorted_by must be one of its fields, and that a number`,
		{`"", kind = "cave"`, `"", kind = "cav"`}: `game.lua:7: the game: options.exit.kind names an unknown kind "cav" (did you mean "cave"?)`,
		{`default = ""`, `default = 1`}:           `game.lua:7: the game: options.exit.default must be a string, not 1`,
		{`default = "well"`, `default = "wel"`}:   `warning: game.lua:7: the default of option "cave" is an unknown cave "wel" (did you mean "well"?)`,
	} {
		if got := findings(caves(edit[:]...)...); got != want {
			t.Errorf("%s gives\n%s\nwant\n%s", edit[1], got, want)
		}
	}
}

func TestCheckPlaysEachDefinitionThatAnOptionCanName(t *testing.T) {
	files := caves("actions = {},", `actions = { { name = "climb", apply = function(game) assert(game.options.cave ~= "attic", "no ladder") end } },`)
	got := report.Problems(must(openFiles(luaapi.Options{}, files...)).Check().Problems).Error()
	if want := "game.lua:8: no ladder (with --set cave=attic)"; got != want {
		t.Errorf("check finds %q, want %q", got, want)
	}
}

func TestAnHeirCanDropAnOptionalField(t *testing.T) {
	rules := loadCaves(t, `extends = "well"`, `extends = "well", order = false`)
	got := must(must(rules.NewMatch(luaapi.MatchOptions{})).Query(1, "caves", nil))
	if want := plain.List("well", "Pit", "attic", "copy"); !plain.Equal(got, want) {
		t.Errorf("the order is %s, want %s", plain.Format(got), plain.Format(want))
	}
}
