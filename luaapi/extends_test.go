package luaapi_test

import (
	"strings"
	"testing"

	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

const mazeGame = `kind {
  id = "maze", fields = { floors = "list of string?", speed = 1, doors = "table?", exit = "function?" },
  check = function(maze, fail)
    if maze.speed > 9 then fail("is too fast", "speed") end
    if maze.speed == 7 then error("unlucky") end
    for i, floor in ipairs(maze.floors or {}) do
      local before = floor:match("^(.-)%?")
      if before then fail("has a riddle", { "floors", i, row = 1 + select(2, before:gsub("\n", "")) }) end
    end
  end,
}
return rules {
  actions = {}, result = function() end,
  queries = { maze = function(game, _, id)
    local maze = game:definition(id, "maze")
    return { name = maze.name, speed = maze.speed, floors = maze.floors, doors = maze.doors, exit = maze.exit ~= nil }
  end },
}`

func mazes(files ...string) []string {
	return append([]string{
		"mod.lua", `return { id = "mazes", version = "1.0.0", api = 1, rules = "game.lua", content = { "mazes" } }`, "game.lua", mazeGame,
		"mazes/plain.lua", "return maze { name = 'Easy', speed = 2, floors = { 'a', 'b' }, exit = print,\n doors = { red = { open = true }, blue = {} } }",
	}, files...)
}

func TestADefinitionExtendsAnother(t *testing.T) {
	rules := must(must(openFiles(luaapi.Options{}, mazes(
		"mazes/a.lua", "return maze { extends = 'b', speed = 3 }",
		"mazes/b.lua", "return maze { extends = 'plain', floors = { 'c' }, exit = false, doors = { red = { key = 1 }, blue = false } }",
		"mazes/z.lua", "return patch { id = 'plain', speed = 5, doors = { red = { open = false } } }",
	)...)).LoadRules())
	defer rules.Close()
	m := must(rules.NewMatch(luaapi.MatchOptions{}))
	doors := plain.Record("red", plain.Record("key", 1.0, "open", false))
	for id, want := range map[string]*plain.Table{
		"a": plain.Record("name", "A", "speed", 3.0, "floors", plain.List("c"), "doors", doors, "exit", false),
		"b": plain.Record("name", "B", "speed", 5.0, "floors", plain.List("c"), "doors", doors, "exit", false),
		"plain": plain.Record("name", "Easy", "speed", 5.0, "floors", plain.List("a", "b"), "exit", true,
			"doors", plain.Record("red", plain.Record("open", false), "blue", plain.List())),
	} {
		if got := must(m.Query(1, "maze", id)); !plain.Equal(got, want) {
			t.Errorf("%s is %s, want %s", id, plain.Format(got), plain.Format(want))
		}
	}
}

func TestAPatchOrAnHeirChangesNoOtherDefinition(t *testing.T) {
	rules := must(must(openFiles(luaapi.Options{}, mazes("mazes/set.lua", `
		local doors = setmetatable({ red = 1, [0] = 1 }, { __index = { painted = true } })
		maze(setmetatable({ id = "a", name = "First", doors = doors }, {}))
		maze { id = "b", doors = doors }
		maze { id = "c", extends = "a", speed = 3, doors = { blue = 3 } }
		patch { id = "b", doors = { red = 2, [0] = 2 } }`,
	)...)).LoadRules())
	defer rules.Close()
	m := must(rules.NewMatch(luaapi.MatchOptions{}))
	zero := func(value float64) *plain.Table { return plain.New(nil, []plain.Field{{Key: 0.0, Value: value}}) }
	for id, want := range map[string]*plain.Table{
		"a": plain.Record("name", "First", "speed", 1.0, "doors", zero(1.0).Merge(plain.Record("red", 1.0))),
		"b": plain.Record("name", "B", "speed", 1.0, "doors", zero(2.0).Merge(plain.Record("red", 2.0))),
		"c": plain.Record("name", "C", "speed", 3.0, "doors", zero(1.0).Merge(plain.Record("red", 1.0, "blue", 3.0))),
	} {
		if got := must(m.Query(1, "maze", id)); !plain.Equal(got, want.With("exit", false)) {
			t.Errorf("%s is %s, want %s", id, plain.Format(got), plain.Format(want))
		}
	}
}

func TestAFaultInADefinitionIsPlacedOnce(t *testing.T) {
	const riddle = "return maze { floors = {\n'a',\n[[\nb\nb?\n]] } }"
	for written, want := range map[string]string{
		"return maze {\nextends = 'plian' }":               `mazes/a.lua:2: maze "a": extends names an unknown maze "plian" (did you mean "plain"?)`,
		"return maze { extends = 'heir' }":                 `mazes/heir.lua:1: maze "heir": extends goes round in a circle: a extends heir extends a`,
		"return maze { extends = 'a' }":                    `mazes/a.lua:1: maze "a": extends goes round in a circle: a extends a`,
		"return maze {\n\nspeed = 10 }":                    `mazes/a.lua:3: maze "a" is too fast`,
		"return maze { speed = 7 }":                        `mazes/a.lua:1: maze "a" could not be checked: game.lua:5: unlucky`,
		"return maze { floors = { x = 1 } }":               `mazes/a.lua:1: maze "a": floors must be a list of strings, but has named keys: for a list of one, write { { ... } }`,
		"return maze { extends = 'plain', speed = false }": `mazes/a.lua:1: maze "a": speed must be a number, not false`,
		riddle: `mazes/a.lua:5: maze "a" has a riddle`,
		"\ufeff" + strings.ReplaceAll(riddle, "\n", "\r\n"): `mazes/a.lua:5: maze "a" has a riddle`,
	} {
		if got := findings(mazes("mazes/a.lua", written, "mazes/heir.lua", "return maze { extends = 'a' }")...); got != want {
			t.Errorf("%q gives\n%s\nwant\n%s", written, got, want)
		}
	}
}

func TestADefinitionThatLacksItsKindIsNoticed(t *testing.T) {
	const bare = "mazes/a.lua:1: this table needs its kind in front, as in: return maze { ... }"
	for written, want := range map[string]string{
		"return { extends = 'plain' }":         bare,
		"return { name = 'A', speed = 3 }":     "warning: " + bare,
		"return { speed = 3, helper = print }": "warning: ", // none
	} {
		if got := findings(mazes("mazes/a.lua", written)...); got != want {
			t.Errorf("%q gives %q, want %q", written, got, want)
		}
	}
}
