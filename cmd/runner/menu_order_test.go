package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

// The menu is a map, which neither Go nor Lua keeps in order.
var menuGame = fstest.MapFS{
	"mod.lua": {Data: []byte(`return { id = "menu", version = "1.0.0", api = 1, rules = "game.lua" }`)},
	"game.lua": {Data: []byte(`
		local menu = {}
		for gold, label in ipairs { "Mine", "Delve", "Smelt", "Barter", "Forge" } do
		  menu[label] = { { name = "mod_counter", counter_name = "gold", modification = gold } }
		end
		return rules {
		  zones = { { name = "board", visible = "all" } },
		  counters = { { name = "gold" } },
		  setup = function(game) game:zone("board"):spawn { name = "Guild", scripts = { manual = { board = menu } } } end,
		  actions = { { name = "use", choices = "board", script = "manual" } },
		  result = function(game) return game:counter("gold") > 0 and { winners = { 1 } } end,
		}`)},
}

func TestScenario98AMenuAndItsReplayAreTheSameInEveryProcess(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "menu"), menuGame); err != nil {
		t.Fatal(err)
	}
	play := func() string {
		runner := exec.Command("runner", "play", "menu", "--seed", "1")
		runner.Dir, runner.Stdin = dir, strings.NewReader("record replay.json\nuse guild\nForge\n")
		printed, err := runner.CombinedOutput()
		replay, readErr := os.ReadFile(filepath.Join(dir, "replay.json"))
		if err != nil || readErr != nil {
			t.Fatalf("%v, %v\n%s", err, readErr, printed)
		}
		return string(printed) + string(replay)
	}
	first := play()
	if !regexp.MustCompile(`(?s)Barter.*Delve.*Forge.*Mine.*Smelt.*You win.*"choice":"Forge".*"hash"`).MatchString(first) {
		t.Fatalf("the labels are out of order, or the choice is not in the replay:\n%s", first)
	}
	for range 99 {
		if again := play(); again != first {
			t.Fatalf("got\n%s\nand before\n%s", again, first)
		}
	}
}
