package mods_test

import (
	"io/fs"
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

func TestTheChineseFontsHaveEveryCharacterOfTheTranslation(t *testing.T) {
	usedIn := map[rune]string{}
	for _, files := range []fs.FS{os.DirFS("."), lib.Files} {
		for _, path := range must(modfs.LuaFiles(files, ".")) {
			if !strings.Contains(strings.ToLower(path), "/zh-cn") {
				continue
			}
			for _, r := range string(must(fs.ReadFile(files, path))) {
				if r >= utf8.RuneSelf {
					usedIn[r] = path
				}
			}
		}
	}
	if len(usedIn) == 0 {
		t.Fatal("found no translation")
	}
	for _, weight := range []string{"Regular", "Bold"} {
		font := must(sfnt.Parse(must(mods.Bundled.ReadFile("balatro-like/assets/fonts/NotoSansSC-" + weight + "-subset.otf"))))
		for r, path := range usedIn {
			if must(font.GlyphIndex(nil, r)) == 0 {
				t.Errorf("%s has %c, which the %s font lacks: run tools/assets/chinese_font.sh", path, r, weight)
			}
		}
	}
}
