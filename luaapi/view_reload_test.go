package luaapi_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"hotdeck/luaapi"
)

var editMark = regexp.MustCompile(`(?s)«(.*?)¦(.*?)»`)

// Each file of testdata/edits is a game in which «old¦new» marks an edit, and an empty file is none. Two frames pass before
// the reload and two after. "want" is what the game prints, and "warns" is what the runner says, if anything.
func TestEditsOfAView(t *testing.T) {
	cases, _ := filepath.Glob("testdata/edits/*.txtar")
	if len(cases) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range cases {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			if err != nil {
				t.Fatal(err)
			}
			dir, expected := t.TempDir(), map[string]string{}
			save := func(side string) {
				for _, f := range archive.Files {
					path, text := filepath.Join(dir, f.Name), editMark.ReplaceAllString(string(f.Data), side)
					if expected[f.Name] = strings.TrimSpace(text); expected[f.Name] != "" {
						write(t, path, text)
					} else if err := os.RemoveAll(path); err != nil {
						t.Fatal(err)
					}
				}
			}
			save("$1")
			game := startGame(t, dir, luaapi.GameOptions{})
			printed := game.do("wait 2")
			save("$2")
			printed += " / " + game.do("reload", "wait 2")
			if printed != expected["want"] {
				t.Errorf("%s got: %s\nwant: %s", archive.Comment, printed, expected["want"])
			}
			if heard := game.heard(); heard != expected["warns"] {
				t.Errorf("the runner said:\n%s\nwant:\n%s", heard, expected["warns"])
			}
		})
	}
}

func TestRulesAndViewReloadTogetherOrNotAtAll(t *testing.T) {
	dir := copyBundled(t, "balatro-like")
	joker, main := filepath.Join(dir, "jokers", "spark.lua"), filepath.Join(dir, "main.lua")
	replace(t, main, "function love.load()", "LABEL, RUN = 'old', run\nfunction love.reloaded(files) print(unpack(files)) end\nfunction love.load()")
	game := startGame(t, dir, luaapi.GameOptions{}, "spark")
	const look = "eval LABEL, RUN.view.phase, RUN.view:zone('jokers')[1].text"
	game.do("wait 60", "press space", "wait 120")

	replace(t, main, "'old'", "'new'")
	replace(t, joker, "mult = 4", "mult = 5 +")
	if got := game.do("reload", "wait 9", look); got != "old round +4 Mult" || !strings.HasPrefix(game.heard(), "jokers/spark.lua:") {
		t.Errorf("with broken rules: %s", got)
	}
	replace(t, main, "'new'", "error('oops')")
	replace(t, joker, "mult = 5 +", "mult = 5")
	if got := game.do("reload", "wait 9", look); got != "old round +4 Mult" || !strings.Contains(game.heard(), ": oops") {
		t.Errorf("with a broken view: %s", got)
	}
	replace(t, main, "error('oops')", "'new'")
	if got := game.do("reload", "wait 9", look); got != "jokers/spark.lua main.lua new round +5 Mult" || game.heard() != "" {
		t.Errorf("with both mended: %s", got)
	}
}

func TestAViewCanLoadWhatOnlyEditedRulesShow(t *testing.T) {
	dir := copyBundled(t, "balatro-like")
	main := filepath.Join(dir, "main.lua")
	game := startGame(t, dir, luaapi.GameOptions{}, "spark")
	game.do("wait 2")
	replace(t, filepath.Join(dir, "jokers", "spark.lua"), "mult = 4", "mult = 99")
	replace(t, main, "  love.update(0)", "  love.update(0) MULT = run.view:zone('jokers')[1].text:match('99'):len()")
	if got := game.do("reload", "wait 2", "eval MULT"); got != "2" {
		t.Errorf("got %s\n%s", got, game.heard())
	}
}
