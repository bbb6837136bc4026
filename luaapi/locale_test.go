package luaapi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"hotdeck/luaapi"
)

const usesLocale = `locale = require "hotdeck.locale"; T = locale.text`

func TestLocaleFilesReloadAndTheLanguageStays(t *testing.T) {
	dir := t.TempDir()
	game, addOn := filepath.Join(dir, "game"), filepath.Join(dir, "extra")
	write(t, filepath.Join(game, "mod.lua"), `return { id = "game", version = "1.0.0", api = 1 }`)
	write(t, filepath.Join(game, "main.lua"), usesLocale)
	write(t, filepath.Join(game, "locale", "de.lua"), `return { name = "Deutsch", strings = { Play = "Spiel", Stop = "Halt" } }`)
	write(t, filepath.Join(addOn, "mod.lua"), `return { id = "extra", version = "1.0.0", api = 1, depends = { game = "^1.0" } }`)
	write(t, filepath.Join(addOn, "locale", "de.lua"), `return { strings = { More = "Mehr" } }`)
	p := startGame(t, addOn, luaapi.GameOptions{})
	p.do(`eval locale.set("de")`)
	const show = `eval T "Play", T "Stop", T "More", locale.relay "Round 2", #locale.languages()`

	for _, step := range []struct{ mod, file, content, want, notice string }{
		{game, "de.lua", `return { name = "Deutsch", strings = { Play = "Spielen", ["Round {n}"] = "Runde {n}" } }`, "Spielen Stop Mehr Runde 2 2", ""},
		{addOn, "de.lua", `return { strings = { More = "Noch mehr" } }`, "Spielen Stop Noch mehr Runde 2 2", ""},
		{addOn, "de/new.lua", `return { strings = { Stop = "Stopp" } }`, "Spielen Stopp Noch mehr Runde 2 2", ""},
		{addOn, "de/new.lua", "return {\n strings = { Stop = 1 } }", "Spielen Stopp Noch mehr Runde 2 2", `locale/de/new.lua:2: "Stop" must be a string`},
		{addOn, "de/new.lua", `return {}`, "Spielen Stop Noch mehr Runde 2 2", ""},
		{game, "fr.lua", `return { name = "Français" }`, "Spielen Stop Noch mehr Runde 2 3", ""},
	} {
		write(t, filepath.Join(step.mod, "locale", step.file), step.content)
		if got, heard := p.do("reload", show), p.heard(); got != step.want || !strings.Contains(heard, step.notice) {
			t.Errorf("after %s: got %q and the notice %q, want %q and %q", step.content, got, heard, step.want, step.notice)
		}
	}
	if err := os.RemoveAll(filepath.Join(game, "locale")); err != nil {
		t.Fatal(err)
	}
	if got, want := p.do("reload", show), "Play Stop Noch mehr Round 2 2"; got != want {
		t.Errorf("with the game's languages gone: got %q, want %q", got, want)
	}
}

func TestALocaleFileWorksAsPeopleSaveItOrTheMessageNamesTheCause(t *testing.T) {
	const clean = "return {\nname = '中文', strings = { Play = '出牌' } }"
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	saved := func(name, content string) string {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "main.lua"), usesLocale)
		write(t, filepath.Join(dir, "locale", name), content)
		return dir
	}
	for name, content := range map[string]string{"zh.lua": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), "zh/界面 文字.lua": string(wide), "zh.LUA": clean,
		"zh/early.lua": "do " + clean + " end return"} {
		if got := startGame(t, saved(name, content), luaapi.GameOptions{}).do(`eval locale.set("zh"), T "Play"`); got != "true 出牌" {
			t.Errorf("%s: got %q", name, got)
		}
	}
	problems := openMod(t, saved("zh.lua", "return {\nname = '\xd6\xd0\xce\xc4' }")).Check().Problems
	if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "locale/zh.lua:2: this file is not UTF-8 (it may be GBK") {
		t.Errorf("in GBK: got %v", problems)
	}
}
