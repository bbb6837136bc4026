package luaapi_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hotdeck/luaapi"
)

// wordsGame imports each .txt file as a word. One that starts with @ names the file that has its text.
var wordsGame = map[string]string{
	"mod.lua": `return { id = "words", version = "1.0.0", api = 1, rules = "game.lua", content = { "words" } }`,
	"game.lua": `
kind { id = "word", fields = { spelling = "string" } }
importer { extensions = { "txt" }, read = function(text, file)
  if text == "pass" then return end
  if text == "bad" then file:fail("is bad", 7) end
  word { spelling = text:sub(1, 1) == "@" and (file:read(text:sub(2)) or "missing") or text }
end }
return rules {
  actions = { { name = "wait", apply = function() end } },
  result = function() end,
  info = function(game)
    local all = {}
    for i, word in ipairs(game:definitions("word")) do all[i] = word.key .. "=" .. word.spelling end
    return { words = table.concat(all, " ") }
  end,
}`,
	"words/a.txt": "one",
}

func TestImportedFilesAndTheirSiblingsReload(t *testing.T) {
	dir := t.TempDir()
	for path, text := range wordsGame {
		write(t, filepath.Join(dir, path), text)
	}
	rules, err := openMod(t, dir).LoadRules()
	if err != nil {
		t.Fatal(err)
	}
	defer rules.Close()
	m, err := rules.NewMatch(luaapi.MatchOptions{})
	if err != nil {
		t.Fatal(err)
	}
	const deleted = ""
	for _, step := range []struct {
		path, text string
		reloads    bool
		refusal    string
		want       string
	}{
		{"words/a.txt", "\ufefftwo", true, "", "a=two"},
		{"words/deep/羊 b.TXT", "three", true, "", "a=two 羊 b=three"},
		{"words/deep/羊 b.TXT", deleted, true, "", "a=two"},
		{"words/notes.md", "no importer takes this", false, "", "a=two"},
		{"words/.hidden.txt", "litter", false, "", "a=two"},
		{"words/c.txt", "pass", true, "", "a=two"},
		{"words/c.txt", "bad", false, "words/c.txt:7: is bad", "a=two"},
		{"words/c.txt", "@../shared/c.dat", true, "", "a=two c=missing"},
		{"shared/c.dat", "four", true, "", "a=two c=four"},
		{"shared/c.dat", "\ufefffive", true, "", "a=two c=five"},
		{"shared/c.dat", deleted, true, "", "a=two c=missing"},
	} {
		if path := filepath.Join(dir, step.path); step.text != deleted {
			write(t, path, step.text)
		} else if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		reloaded, err := rules.Reload(m)
		if (err != nil) != (step.refusal != "") || err != nil && !strings.Contains(err.Error(), step.refusal) {
			t.Fatalf("%+v: the reload gave %v", step, err)
		}
		if step.reloads != slices.Equal(reloaded.Files, []string{step.path}) {
			t.Errorf("%+v: reloaded %q", step, reloaded.Files)
		}
		seen, err := m.View(luaapi.PlayerSeat)
		if err != nil {
			t.Fatal(err)
		}
		if got := seen.Info.Get("words"); got != step.want {
			t.Errorf("%+v: the words are %q", step, got)
		}
	}
}
