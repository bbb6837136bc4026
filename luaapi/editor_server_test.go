package luaapi_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/internal/scaffold"
	"hotdeck/internal/testenv"
	"hotdeck/mods"
)

// The runner loads none of these files. Each line that the server must mark says how, and it may mark no other.
const (
	viewSlips = `
local ui = require "hotdeck.ui"
local image = love.graphics.newImage("a.png")
love.graphics.rectangle("fill", 0, 0, image:getWidth(), 1)
love.graphics.rectangel("fill", 0, 0, 1, 1) --> undefined-field
love.graphics.rectangle("filled", 0, 0, 1, 1) --> param-type-mismatch
love.graphics.circle("fill", 0, 0) --> missing-parameter
love.graphics.setCanvas { love.graphics.newCanvas(), stencil = true }
love.graphics.newShader("a.glsl"):send("tint", { 1, 0, 0 })
love.graphic.origin() --> undefined-field
image:getWidht() --> undefined-field
love.keyboard.isDown("lshift", "_")
love.keyboard.isDown("enter") --> param-type-mismatch
ui.button { "Go" }
ui.buton { "Go" } --> undefined-field
require("hotdeck.rules").opne() --> undefined-field
`
	pokerSlips = `
require("rules.cards").has_suit() --> missing-parameter
jokre {} --> undefined-global
joker { extends = "spark", cost = 2 }
joker { rarity = "rare" } --> missing-fields
joker { rarity = "rair", cost = 1 } --> assign-type-mismatch
joker { rarity = "rare", cost = 1, copiable = false } --> assign-type-mismatch
joker {
  rarity = "rare", cost = 1, copyable = false,
  scripts = {
    ["*"] = function(_, event) print(event.signal, event.anything) end,
    card_scroed = {}, --> assign-type-mismatch
    card_held = { { name = "add_mult", amount = "$mult", filter_suit = "hearts" } },
    card_kept = { { name = "add_mutl" } }, --> assign-type-mismatch
    alterants = {
      { value = "hand_size", add = 1 },
      { value = "hand_sise", add = 1 }, --> assign-type-mismatch
    },
    card_scored = function(self, event, game)
      print(self.rarity, event.source, event.card:is_face(), event.score.mult, game.options.hands)
      print(event.crad) --> undefined-field
      print(event.score.mutl) --> undefined-field
      print(game.options.hnads) --> undefined-field
      game:zone("jokers"):count()
      game:zoen("jokers") --> undefined-field
      game:zone("jokres") --> param-type-mismatch
      game:zone("jokers"):cuont() --> undefined-field
      game:signal("lucky_roll", { card = game:value("odds") })
      game:signal("lucky_rol") --> param-type-mismatch
      game:value("ods") --> param-type-mismatch
      game:definitions("jokre") --> param-type-mismatch
    end,
  },
}
`
	// A stranger's words may be anything at all.
	oddRules = `
kind { id = "relic", fields = { public = true, ["two words"] = "list of relic?", ["end"] = { type = { 'a"b', "c\n" }, optional = true } } }
kind { id = "odd kind" }
kind { id = "while" }
signal { id = "struck", text = "one\nos.exit()", fields = { force = "integer" } }
signal { id = "出牌 ]]", text = "@field" }
value { id = "luck", default = { 1, 2 }, text = "\27[2J" }
`
	oddSlips = `
relic { public = false, ["two words"] = { "any" } }
relic { pubilc = false } --> assign-type-mismatch
relic { scripts = { struck = function(_, event, game) game:signal("出牌 ]]", { event.force, game:value("luck") }) end } }
relic { scripts = { struck = function(_, event) print(event.froce) end } } --> undefined-field
card { nam = "Mill" } --> assign-type-mismatch missing-fields
`
)

func TestEditorMarksSlipsInAnAddOn(t *testing.T) {
	t.Parallel()
	dir := makeProject(t, scaffold.Options{AddOn: "balatro-like", Bundled: mods.Bundled})
	wantDiagnostics(t, dir, map[string]string{"view_slips.lua": viewSlips, "rules_slips.lua": pokerSlips})
}

func TestEditorMarksSlipsInANewGame(t *testing.T) {
	t.Parallel()
	dir := makeProject(t, scaffold.Options{Bundled: mods.Bundled})
	write(t, filepath.Join(dir, "cards", "odd.lua"), oddRules)
	if err := openMod(t, dir).WriteEditorFiles(); err != nil {
		t.Fatal(err)
	}
	// Unlike a library, a file of the workspace has its own annotations checked.
	if err := os.Rename(filepath.Join(dir, ".hotdeck/stubs/vocabulary.lua"), filepath.Join(dir, "vocabulary.lua")); err != nil {
		t.Fatal(err)
	}
	wantDiagnostics(t, dir, map[string]string{"slips.lua": oddSlips})
}

func makeProject(t *testing.T, options scaffold.Options) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my 模组")
	if _, err := scaffold.Create(dir, options); err != nil {
		t.Fatal(err)
	}
	return dir
}

// wantDiagnostics adds files to a mod, and compares all that lua-language-server finds in it with their comments.
func wantDiagnostics(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	var want, got []string
	for name, source := range files {
		write(t, filepath.Join(dir, name), source)
		for i, line := range strings.Split(source, "\n") {
			_, codes, _ := strings.Cut(line, "-->")
			for code := range strings.FieldsSeq(codes) {
				want = append(want, fmt.Sprintf("%s:%d %s", name, i+1, code))
			}
		}
	}
	scratch := t.TempDir()
	findings := filepath.Join(scratch, "check.json")
	output, _ := exec.CommandContext(t.Context(), testenv.Need(t, "lua-language-server"), "--check", dir, "--check_format", "json",
		"--check_out_path", findings, "--logpath", scratch, "--metapath", scratch).CombinedOutput() // it fails on finding any
	var marks map[string][]struct {
		Code, Message string
		Range         struct{ Start struct{ Line int } }
	}
	encoded, err := os.ReadFile(findings)
	if err == nil {
		err = json.Unmarshal(encoded, &marks)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for uri, found := range marks {
		for _, mark := range found {
			got = append(got, fmt.Sprintf("%s:%d %s", path.Base(uri), mark.Range.Start.Line+1, mark.Code))
			t.Logf("%s: %.100q", got[len(got)-1], mark.Message)
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, slices.Compact(got)); diff != "" {
		t.Errorf("marks (-want +got):\n%s", diff)
	}
}
