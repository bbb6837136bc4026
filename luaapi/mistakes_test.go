package luaapi_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/luaapi"
)

var mistakes = flag.Int("mistakes", 150, "how many random mistakes to make in a game's declarations")

// spoiler goes before a game's rules. It wraps the constructors, so that one value somewhere in
// one declaration is replaced by something unlikely.
const spoiler = `local seed = %d
local function below(n) seed = seed * 16807 %% 2147483647 return seed %% n + 1 end
local loop = {} loop[1], loop.type, loop.config = loop, loop, loop
local odd = { true, false, 0, -1, 1.5, 0/0, 1/0, 1e300, "", "x", "$x", "{x}", "a:b", "relic", "list of relic", "object", {}, { 1 }, { {} },
  { x = {} }, { [0] = 1, [true] = 1 }, { [2] = "hole" }, loop, print, function() end, function() return {} end, function() return 0 end,
  function(...) return ... end, setmetatable({}, { __index = error }), newproxy(), coroutine.create(print), _G }
local target = below(45)
local function spoil(t)
  local keys = {}
  for key in pairs(t) do keys[#keys + 1] = key end
  local key = keys[below(#keys + 1)] or ({ "text", "state", "config", "scripts", "id", "name", "methods", "computed", "give",
    "info", "setup", "seats", "options", "phases", "get_state_exec", "retrieve_scripts", "execute_scripts", "get_all_scriptables" })[below(18)]
  if type(t[key]) == "table" and below(4) > 1 then return spoil(t[key]) end
  t[key] = odd[below(#odd + 1)]
end
local function wrap(name)
  local real = _G[name]
  _G[name] = function(t)
    target = target - 1
    if target == 0 or name == "rules" and seed %% 5 == 0 then spoil(t) end
    local id = t.id
    real(t)
    if name == "kind" and type(id) == "string" then wrap(id) end
    return t
  end
end
for _, name in ipairs { "rules", "kind", "signal", "value", "task", "filter" } do wrap(name) end `

func TestNoMistakeInADeclarationUpsetsTheHost(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{}
	for _, name := range []string{"mod.lua", "game.lua", "things/relics.lua"} {
		source, err := fs.ReadFile(os.DirFS("testdata/contract"), name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: source}
	}
	game, refused := string(files["game.lua"].Data), 0
	for seed := 1; seed <= *mistakes; seed++ {
		files["game.lua"].Data = fmt.Appendf(nil, spoiler+"%s", seed*7919, game)
		err := playSpoilt(files)
		if err == nil {
			continue
		}
		refused++
		for _, problem := range report.ProblemsOf(err) {
			if strings.Contains(problem.Message, "internal error") || strings.Contains(problem.Message, "%!") {
				t.Errorf("seed %d: %v", seed, problem)
			}
		}
	}
	if refused < *mistakes/3 {
		t.Errorf("only %d of %d mistakes were noticed", refused, *mistakes)
	}
}

func playSpoilt(files fs.FS) error {
	mod, err := luaapi.OpenFS("spoilt", files, luaapi.Options{})
	if err != nil {
		return err
	}
	rules, err := mod.LoadRules()
	if err != nil {
		return err
	}
	defer rules.Close()
	gifts := strings.Fields("bell two_faced counter picky relay vain toll copy_right grower doubler adder setter moody shouter")
	m, err := rules.NewMatch(luaapi.MatchOptions{Seed: "1", Give: gifts, Audience: []int{1}})
	stream := random.New("1", "")
	for i := 0; err == nil && i < 4 && m.Result() == nil; i++ {
		if _, err = m.View(1); err == nil {
			_, _ = m.Query(1, "damage", nil) // a fault shows in the match
			err = m.Play(match.RandomBot, 1, &stream)
		}
		if err == nil {
			_, err = m.Encode()
		}
	}
	return err
}
