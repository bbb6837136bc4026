package luaapi_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"hotdeck/luaapi"
	"hotdeck/mods"
)

// TestLua runs the Lua tests of every bundled mod, of the host's library and of the test games.
func TestLua(t *testing.T) {
	bundled, err := fs.Glob(mods.Bundled, "*")
	if err != nil {
		t.Fatal(err)
	}
	for _, location := range append(bundled, "lib", "testdata/auction", "testdata/contract", "testdata/eights", "testdata/lander", "testdata/scripting", "testdata/faults") {
		t.Run(filepath.Base(location), func(t *testing.T) {
			t.Parallel()
			runLuaTests(t, openMod(t, location))
		})
	}
}

func runLuaTests(t *testing.T, mod *luaapi.Mod) {
	t.Helper()
	results, err := mod.Tests("")
	if err != nil {
		t.Fatal(err)
	}
	ran := 0
	for result := range results {
		if ran++; result.Err != nil {
			t.Errorf("%s: %s: %v", result.File, result.Name, result.Err)
		}
	}
	if ran == 0 {
		t.Error("there are no tests")
	}
}

func TestBundledModsCheckClean(t *testing.T) {
	bundled, err := fs.Glob(mods.Bundled, "*")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range bundled {
		checkClean(t, openMod(t, name))
	}
}

func checkClean(t *testing.T, mod *luaapi.Mod) {
	t.Helper()
	if found := mod.Check(); len(found.Problems)+len(found.Warnings) > 0 {
		t.Errorf("%s: problems %v, warnings %v", mod.Name(), found.Problems, found.Warnings)
	}
}

// A whole file in a guide starts with a comment that gives its path.
var exampleFile = regexp.MustCompile("(?s)```lua\r?\n(-- (\\S+\\.lua)\r?\n.*?)```")

func TestTheExamplesOfAGuideMakeAWorkingMod(t *testing.T) {
	for _, guide := range []string{"doudizhu.md", "jokers.md", "rules.md", "scripting.md", "tetris.md", "tiles.md"} {
		t.Run(guide, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join("..", "docs", guide))
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			for _, example := range exampleFile.FindAllStringSubmatch(string(text), -1) {
				write(t, filepath.Join(dir, example[2]), example[1])
			}
			checkClean(t, openMod(t, dir))
			runLuaTests(t, openMod(t, dir))
		})
	}
}
