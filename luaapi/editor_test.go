package luaapi_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/luaapi"
	"hotdeck/luaapi/internal/stubs"
	"hotdeck/mods"
)

func TestEditorStubsNameWhatTheHostsModulesHave(t *testing.T) {
	const show = `function(name, module) for key in pairs(module or require(name)) do print(name, key) end end`
	dir := t.TempDir()
	write(t, filepath.Join(dir, "mod.lua"), `return { id = "names", version = "1.0.0", api = 1, rules = "rules.lua" }`)
	write(t, filepath.Join(dir, "rules.lua"), `(`+show+`)("hotdeck.rules") return rules { actions = {}, result = function() end }`)
	write(t, filepath.Join(dir, "tests/names_test.lua"), `(`+show+`)("hotdeck.test.host")`)
	write(t, filepath.Join(dir, "main.lua"), `local show = `+show+`
		for name in ("json mods rules spelling tiled"):gmatch("%S+") do show("hotdeck." .. name) end
		function love.load() show("hotdeck.Player", (require("hotdeck.rules").open())) end`)

	var printed strings.Builder
	mod, err := luaapi.Open(dir, luaapi.Options{Stdout: &printed})
	if err != nil {
		t.Fatal(err)
	}
	results, err := mod.Tests("")
	if err != nil {
		t.Fatal(err)
	}
	_ = slices.Collect(results) // the file prints as it loads
	files, err := mod.EditorFiles()
	if err != nil {
		t.Fatal(err)
	}
	classes := stubs.Classes{}
	for name, source := range files {
		if strings.HasPrefix(name, ".hotdeck/stubs/hotdeck_") {
			classes.Read(name, source)
		}
	}
	bound := map[string][]string{"hotdeck.rules": {"bot_delay", "own_prompts"}} // which a view sets
	for pair := range slices.Chunk(strings.Fields(printed.String()+startGame(t, dir, luaapi.GameOptions{}).do("wait 1")), 2) {
		bound[pair[0]] = append(bound[pair[0]], pair[1])
	}
	for _, module := range []string{"json", "mods", "rules", "spelling", "tiled", "test.host", "Player"} {
		names := slices.Compact(slices.Sorted(slices.Values(bound["hotdeck."+module])))
		if diff := cmp.Diff(names, classes.Names("hotdeck."+module)); diff != "" || len(names) == 0 {
			t.Errorf("hotdeck.%s (-host +stubs):\n%s", module, diff)
		}
	}
}

func TestEditorStubsOfBundledModsAgreeWithTheirRules(t *testing.T) {
	files, _ := fs.Glob(mods.Bundled, "*/stubs.lua")
	if len(files) == 0 {
		t.Fatal("no bundled mod has stubs")
	}
	for _, file := range files {
		rules, err := openMod(t, filepath.Dir(file)).LoadRules()
		if err != nil {
			t.Fatal(err)
		}
		for _, problem := range rules.CheckStubs() {
			t.Errorf("%s: %v", file, problem)
		}
		rules.Close()
	}
}
