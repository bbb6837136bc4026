package scaffold_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/modfs"
	"hotdeck/internal/scaffold"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		name = filepath.Join(dir, name)
		must(0, os.MkdirAll(filepath.Dir(name), 0o700))
		must(0, os.WriteFile(name, []byte(content), 0o600))
	}
	return dir
}

// made is a project as its editor's "run" task opens it.
type made struct {
	*scaffold.Project
	*luaapi.Mod
	dir   string
	match luaapi.MatchOptions
	tasks []struct {
		Args           []string
		ProblemMatcher struct{ Pattern struct{ Regexp string } }
	}
}

func create(t *testing.T, name string, options scaffold.Options) made {
	t.Helper()
	m := made{dir: filepath.Join(t.TempDir(), name)}
	options.Bundled = mods.Bundled
	m.Project = must(scaffold.Create(m.dir, options))
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(m.dir, ".vscode", "tasks.json"))), &struct{ Tasks any }{&m.tasks}))
	flags := map[string][]string{}
	for pair := range slices.Chunk(m.tasks[0].Args[1:], 2) {
		if pair[0] == "--with" && strings.HasPrefix(pair[1], "..") {
			pair[1] = filepath.Join(m.dir, pair[1])
		}
		flags[pair[0]] = append(flags[pair[0]], pair[1])
	}
	m.match = luaapi.MatchOptions{Give: flags["--give"], Set: flags["--set"]}
	m.Mod = must(luaapi.Open(m.dir, luaapi.Options{With: flags["--with"], Bundled: mods.Bundled}))
	return m
}

func (m made) starts(t *testing.T) {
	t.Helper()
	rules := must(m.LoadRules())
	defer rules.Close()
	if _, err := rules.NewMatch(m.match); err != nil || len(rules.Warnings()) > 0 {
		t.Errorf("error %v, warnings %v", err, rules.Warnings())
	}
}

func (m made) passes(t *testing.T) {
	t.Helper()
	ran := 0
	for result := range must(m.Tests("")) {
		if ran++; result.Err != nil {
			t.Errorf("%s: %v", result.Title(), result.Err)
		}
	}
	if ran == 0 {
		t.Error("there are no tests")
	}
}

func TestAnyFolderNamesAGame(t *testing.T) {
	saves := map[string]bool{}
	for _, want := range []struct{ folder, id, title string }{
		{"night-market", "night-market", "Night Market"},
		{"night-market", "night-market", "Night Market"},
		{"Bob's  Café", "bobs-cafe", "Bob's Café"},
		{"2048 $1", "2048-1", "2048 $1"},
		{`a "b" \c`, "a-b-c", `A "b" \c`},
		{"_v1.2", "v1-2", "V1.2"},
		{"山谷", "mod-", "山谷"},
		{"duel", "my-duel", "Duel"},
		{"valley", "valley", "Valley"},
	} {
		if filepath.Separator == '\\' && strings.Contains(want.folder, `"`) {
			continue
		}
		game := create(t, want.folder, scaffold.Options{})
		id := game.Set().Mods[0].Manifest.ID
		if strings.TrimRight(id, "0123456789abcdef") != strings.TrimRight(want.id, "0123456789abcdef") || game.Title != want.title {
			t.Errorf("%s: id %q, title %q", want.folder, id, game.Title)
		}
		if dir := must(game.SaveDir()); saves[dir] || !strings.HasPrefix(filepath.Base(dir), id+"-") {
			t.Errorf("%s saves in %s", want.folder, dir)
		} else {
			saves[dir] = true
		}
	}
}

func TestEachBundledModCanBeCopiedAndAddedTo(t *testing.T) {
	for _, name := range must(fs.Glob(mods.Bundled, "*")) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			original := must(luaapi.Open(name, luaapi.Options{Bundled: mods.Bundled}))
			duplicate, isGame := create(t, name, scaffold.Options{From: name}), len(original.AddOns()) == 0
			duplicate.starts(t)
			if shared := must(duplicate.SaveDir()) == must(original.SaveDir()); shared == isGame {
				t.Errorf("the copy saves with the original: %v", shared)
			}
			oldID := regexp.MustCompile(`["'^]` + strings.ReplaceAll(name, "-", "%?-") + `:\S`)
			for _, file := range must(modfs.LuaFiles(duplicate.Set().Root.FS, ".")) {
				if left := oldID.Find(must(os.ReadFile(filepath.Join(duplicate.dir, file)))); left != nil {
					t.Errorf("%s still has %s", file, left)
				}
			}
			addOn := create(t, name, scaffold.Options{AddOn: name}) // whose folder has its base's name
			addOn.starts(t)
			addOn.passes(t)
		})
	}
}

const tinyRules = `kind { id = "gem", zone = "bag", fields = { worth = 1 } }
return rules {
  zones = { { name = "bag", visible = "all" } }, setup = function() end, result = function() end,
  actions = { { name = "wait", apply = function() end } },
}`

func TestACopyKeepsItsOwnIDsWorking(t *testing.T) {
	source := folderOf(t, map[string]string{
		"mod.lua":      "\ufeffreturn {\r\n id = 'gems', version = '1.0.0', api = 1, rules = 'rules.lua', content = { 'gems', 'empty' } }",
		"rules.lua":    tinyRules,
		"empty/.keep":  "",
		"gems/all.lua": `gem { id = "ruby" } gem { id = "gems", extends = "gems:ruby" } patch { id = 'gems:ruby', worth = 3 }`,
		"tests/a_test.lua": `require "hotdeck.test"("ids", function(t)
			t:match():edit(function(game) t:equal(game:definition("gems:" .. "gems").worth, 3) end)
			local id = "gems:ruby"
			t:equal({ id:match("gems:(.*)"), (id:gsub("^gems:", "")), id:find("gems:"), (id:find("gems:", 1, true)) }, { "ruby", "ruby", 1, 1 })
			t:equal({ require("hotdeck.mods").version("gems"), #"gems: a message" }, { "1.0.0", 15 })
		end)`,
	})
	create(t, "fine jewels", scaffold.Options{From: source}).passes(t)
}

func TestAnyRulesTakeAnAddOn(t *testing.T) {
	for _, gems := range []string{"", `gem { id = "ruby" }`} {
		base := folderOf(t, map[string]string{
			"mod.lua":   `return { id = "duel", version = "2.3.4", api = 1, rules = "rules.lua", content = { "gems" } }`,
			"rules.lua": tinyRules, "gems/all.lua": gems,
		})
		addOn := create(t, "9 lives", scaffold.Options{AddOn: base})
		addOn.starts(t)
		addOn.passes(t)
		if found := addOn.Check(); len(found.Problems)+len(found.Warnings) > 0 {
			t.Errorf("%+v", found)
		}
	}
}

func TestACopyOfALoveGameSavesApart(t *testing.T) {
	for _, conf := range []string{
		"", "function love.conf(t) t.identity = 'old' end", "function love.conf(t) t.identity = ('old'):upper() end return true",
		"function love.conf(t)\n-- t.identity = 'old'\nend",
	} {
		game := create(t, "new", scaffold.Options{From: folderOf(t, map[string]string{"main.lua": "", "conf.lua": conf})})
		if dir := must(game.SaveDir()); !strings.HasPrefix(filepath.Base(dir), "new-") {
			t.Errorf("with %q it saves in %s", conf, dir)
		}
	}
}

func TestTheProblemMatcherReadsOurMessages(t *testing.T) {
	pattern := regexp.MustCompile(create(t, "game", scaffold.Options{}).tasks[0].ProblemMatcher.Pattern.Regexp)
	for line, want := range map[string]string{
		"cards/a b.lua:3: warning: it: is odd":  "cards/a b.lua|3|warning|it: is odd",
		"  tests/a_test.lua:12: got 1, want 2":  "tests/a_test.lua|12||got 1, want 2",
		"FAIL tests/a_test.lua: at 12:30: noon": "",
		`      3 │ error("a.lua:1: no")`:        "",
	} {
		got := ""
		if found := pattern.FindStringSubmatch(line); found != nil {
			got = found[1] + "|" + found[2] + "|" + found[3] + "|" + found[4]
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}
