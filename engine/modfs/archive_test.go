package modfs_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"hotdeck/engine/modfs"
)

func writeZip(t *testing.T, name string, contents files, raw ...*zip.FileHeader) {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, entry := range slices.Sorted(maps.Keys(contents)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: entry})
		must(t, err)
		_, err = file.Write([]byte(contents[entry]))
		must(t, err)
	}
	for _, header := range raw {
		_, err := archive.CreateRaw(header)
		must(t, err)
	}
	must(t, archive.Close())
	must(t, os.WriteFile(name, packed.Bytes(), 0o600))
}

func TestOpenArchive(t *testing.T) {
	enter(t, nil)
	writeZip(t, "Game.LOVE", files{
		"./": "", "./main.lua": "earlier", "main.lua": "main", `jokers\`: "", `jokers\rare\a.lua`: "a", "\xcb\xb5.txt\xff": "",
	})
	source := open(t, "Game.LOVE", nil)
	must(t, os.Remove("Game.LOVE"))
	if source.Name != "Game.LOVE" || source.Dir != "" {
		t.Errorf("got %+v", source)
	}
	wantText(t, source.FS, "main.lua", "main")
	must(t, fstest.TestFS(source.FS, "main.lua", "jokers/rare/a.lua"))
}

func TestAZipMayHaveOneTopFolder(t *testing.T) {
	enter(t, nil)
	writeZip(t, "我的 add-on.zip", files{
		"__MACOSX/我的/._mod.lua": "", "read me.txt": "", "我的/mod.lua": "manifest", "我的/jokers/\xb5\xc6.lua": "", "我的/jokers/\xc9\xff.lua": "",
	})
	source := open(t, "我的 add-on.zip", nil)
	wantText(t, source.FS, "mod.lua", "manifest")
	if jokers, err := modfs.LuaFiles(source.FS, "jokers"); len(jokers) != 2 {
		t.Errorf("two names in a local code page gave %q, %v", jokers, err)
	}
}

func TestAReplacedZipIsAnEditThoughItsEntriesKeepTheirTimes(t *testing.T) {
	enter(t, nil)
	writeZip(t, "a.zip", files{"mod.lua": "1"})
	must(t, os.Chtimes("a.zip", time.Time{}, time.Now().Add(-time.Hour)))
	first := open(t, "a.zip", nil)
	if same, _ := first.Refresh(); same != first {
		t.Error("an unchanged archive was read again")
	}
	journal := modfs.NewJournal(first.FS)
	wantText(t, journal, "mod.lua", "1")

	writeZip(t, "a.zip", files{"mod.lua": "2"})
	second, err := first.Refresh()
	must(t, err)
	if _, changed := journal.Next(second.FS); !slices.Equal(changed, []string{"mod.lua"}) {
		t.Errorf("changed: %q", changed)
	}
}

func TestOpenExplainsABadArchive(t *testing.T) {
	enter(t, nil)
	symlink := &zip.FileHeader{Name: "a.lua"}
	symlink.SetMode(fs.ModeSymlink)
	many := make([]*zip.FileHeader, 100_001)
	for i := range many {
		many[i] = &zip.FileHeader{Name: "a"}
	}
	for want, entries := range map[string][]*zip.FileHeader{
		`inside the folder "game"`: {{Name: "__MACOSX/main.lua"}, {Name: "game/main.lua"}},
		"holds several mods":       {{Name: "a/mod.lua"}, {Name: "b/mod.lua"}},
		"leads out of the archive": {{Name: `..\a.lua`}},
		"more than 1024 MiB":       {{Name: "a", UncompressedSize64: 600 << 20}, {Name: "b", UncompressedSize64: 600 << 20}},
		"more than 100000 files":   many,
		`damaged at "\x1b.lua"`:    {{Name: "\x1b.lua", UncompressedSize64: 5}},
		"has a password":           {{Name: "a.lua", Flags: 1}},
		"unusual compression":      {{Name: "a.lua", Method: 14}},
		"is a link":                {symlink},
		`"a" is both a file and a`: {{Name: "a"}, {Name: "a/b/c.lua"}},
	} {
		writeZip(t, "mod.love", nil, entries...)
		_, err := modfs.Open("mod.love", nil)
		wantError(t, err, want)
	}
}
