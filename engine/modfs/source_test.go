package modfs_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/engine/modfs"
)

type files = map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// enter moves to a new folder that holds these files.
func enter(t *testing.T, contents files) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", inMemory(contents)))
}

func inMemory(contents files) fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range contents {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skipf("cannot make links here: %v", err)
	}
}

func open(t *testing.T, location string, bundled fs.FS) *modfs.Source {
	t.Helper()
	source, err := modfs.Open(location, bundled)
	must(t, err)
	return source
}

func wantText(t *testing.T, fsys fs.FS, name, want string) {
	t.Helper()
	if got, err := fs.ReadFile(fsys, name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.ContainsAny(err.Error(), "\n\x1b") {
		t.Errorf("got error %q, want one printable line with %q", err, want)
	}
}

func TestOpenFolder(t *testing.T) {
	enter(t, files{"我的 游戏/main.lua": "main", "我的 游戏/jokers/a.lua": "a"})
	source := open(t, "./我的 游戏/", nil)
	if source.Name != "我的 游戏" || !filepath.IsAbs(source.Dir) {
		t.Errorf("got %+v", source)
	}
	must(t, fstest.TestFS(source.FS, "main.lua", "jokers/a.lua"))
}

func TestAFolderWinsOverABundledModButAFileDoesNot(t *testing.T) {
	enter(t, files{"tetris/main.lua": "disk", "tiles": "a program"})
	bundled := inMemory(files{"tetris/main.lua": "bundled", "tiles/main.lua": "bundled"})
	wantText(t, open(t, "tetris", bundled).FS, "main.lua", "disk")
	tiles := open(t, "tiles", bundled)
	wantText(t, tiles.FS, "main.lua", "bundled")
	if tiles.Name != "tiles" || tiles.Dir != "" {
		t.Errorf("got %+v", tiles)
	}
}

func TestOpenExplainsAWrongLocation(t *testing.T) {
	enter(t, files{"poker/main.lua": "", "poker/jokers/a.lua": "", "snake.love": "not a zip"})
	bundled := inMemory(files{"tetris/main.lua": "", "tiles/main.lua": "", "embed.go": ""})
	for _, c := range []struct {
		location, want string
		notFound       bool
	}{
		{"pokre", `did you mean "poker"?`, true},
		{"snake", `did you mean "snake.love"?`, true},
		{"tetirs", `did you mean "tetris"?`, true},
		{"mods/tetris", `did you mean "tetris"?`, true},
		{"chess", "(bundled: tetris, tiles)", true},
		{"", "(bundled: tetris, tiles)", true},
		{"poker/main.lua/x", "no such folder", true},
		{"poker/main.lua", `give its folder, "poker"`, false},
		{"poker/jokers/a.lua", `give its folder, "poker"`, false},
		{"snake.love", "damaged or not a zip", false},
	} {
		_, err := modfs.Open(c.location, bundled)
		wantError(t, err, c.want)
		if errors.Is(err, modfs.ErrNotFound) != c.notFound {
			t.Errorf("%q: %v: want ErrNotFound to be %v", c.location, err, c.notFound)
		}
	}
}

func TestNothingLeadsOutOfAFolder(t *testing.T) {
	enter(t, files{"mod/main.lua": "main", "outside.lua": "outside"})
	link(t, "../outside.lua", "mod/out.lua")
	link(t, "..", "mod/up")
	link(t, "main.lua", "mod/alias.lua")
	mod := open(t, "mod", nil).FS
	for name, want := range (files{
		"../outside.lua": "must stay inside the mod",
		"out.lua":        "leads out of the mod's folder",
		"up/outside.lua": "leads out of the mod's folder",
	}) {
		_, err := fs.ReadFile(mod, name)
		wantError(t, err, want)
		_, err = fs.Stat(modfs.Layers(mod), name)
		wantError(t, err, want)
	}
	wantText(t, mod, "alias.lua", "main")
}

func TestAFolderMayBeReplaced(t *testing.T) {
	enter(t, files{"mod/main.lua": "old", "next/main.lua": "new"})
	mod := open(t, "mod", nil).FS
	wantText(t, mod, "main.lua", "old")
	must(t, os.Rename("mod", "previous"))
	if _, err := fs.ReadFile(mod, "main.lua"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with no folder, got %v", err)
	}
	must(t, os.Rename("next", "mod"))
	wantText(t, mod, "main.lua", "new")
}

func TestWrongLetterCaseNamesTheRealSpelling(t *testing.T) {
	contents := files{"mod/Assets/Hero.PNG": "art"}
	enter(t, contents)
	writeZip(t, "mod.love", files{"Assets/Hero.PNG": "art"})
	sources := []*modfs.Source{open(t, "mod.love", nil), open(t, "packed", inMemory(files{"packed/Assets/Hero.PNG": ""}))}
	if _, err := os.Stat("MOD"); err != nil { // otherwise this disk ignores case
		sources = append(sources, open(t, "mod", nil))
	}
	for _, source := range sources {
		for _, fsys := range []fs.FS{source.FS, modfs.Layers(inMemory(nil), source.FS, inMemory(nil))} {
			_, err := fs.ReadFile(fsys, "assets/hero.png")
			wantError(t, err, `"Assets/Hero.PNG" does`)
			if !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%v does not wrap ErrNotExist", err)
			}
		}
	}
}
