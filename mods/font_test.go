package mods_test

import (
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi/lib"
	"hotdeck/mods"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// chineseFonts lists each game's fonts, which serve its add-ons too.
var chineseFonts = map[string][]string{
	"balatro-like": {"NotoSansSC-Regular", "NotoSansSC-Bold"},
	"doudizhu":     {"NotoSansSC-Bold", "NotoSerifSC-Bold"},
}

// gameOf names the game whose fonts draw a file of the mods folder.
func gameOf(path string) string {
	if mod, _, _ := strings.Cut(path, "/"); mod == "doudizhu" || mod == "space-shuttle" {
		return "doudizhu"
	}
	return "balatro-like"
}

// chineseIn maps each character beyond ASCII in the wanted translations to a file that has it.
func chineseIn(files fs.FS, wanted func(path string) bool) map[rune]string {
	usedIn := map[rune]string{}
	for _, path := range must(modfs.LuaFiles(files, ".")) {
		if !strings.Contains(strings.ToLower(path), "/zh-cn") || !wanted(path) {
			continue
		}
		for _, r := range string(must(fs.ReadFile(files, path))) {
			if r >= utf8.RuneSelf {
				usedIn[r] = path
			}
		}
	}
	return usedIn
}

func TestTheChineseFontsHaveEveryCharacterOfTheTranslation(t *testing.T) {
	stock := chineseIn(lib.Files, func(string) bool { return true })
	for game, fonts := range chineseFonts {
		usedIn := chineseIn(os.DirFS("."), func(path string) bool { return gameOf(path) == game })
		if len(usedIn) == 0 {
			t.Fatalf("found no translation of %s", game)
		}
		maps.Copy(usedIn, stock)
		for _, name := range fonts {
			font := must(sfnt.Parse(must(mods.Bundled.ReadFile(game + "/assets/fonts/" + name + "-subset.otf"))))
			for r, path := range usedIn {
				if must(font.GlyphIndex(nil, r)) == 0 {
					t.Errorf("%s has %c, which %s of %s lacks: run tools/assets/chinese_font.sh", path, r, name, game)
				}
			}
		}
	}
}
