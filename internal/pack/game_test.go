package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type texts = map[string]string

func writeFiles(dir string, files texts) string {
	for name, text := range files {
		name = filepath.Join(dir, name)
		must(0, errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)))
	}
	return dir
}

func packFolder(dir string, with ...string) *Game {
	return must(NewGame(must(luaapi.Open(dir, luaapi.Options{With: with, Bundled: mods.Bundled}))))
}

func unzipped(data []byte) *zip.Reader {
	return must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
}

// ownNames lists what is in an archive, less what is in every one.
func ownNames(game *Game) (names []string) {
	for _, entry := range unzipped(game.Archive).File {
		if entry.Name != noticesFile && entry.Name != modfs.PackManifestFile {
			names = append(names, entry.Name)
		}
	}
	return names
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

func TestWhatIsLeftOut(t *testing.T) {
	earlier := string(packFolder(writeFiles(t.TempDir(), texts{"main.lua": ""})).Archive)
	for name, c := range map[string]struct{ kept, left texts }{
		"the author's own": {
			kept: texts{"main.lua": `-- see "tests/a"`, "LICENSE": "", "data/tests/1.txt": "", "art/addon/a.png": "", "关卡 1.lua": ""},
			left: texts{
				"tests/a_test.lua": "", "tests/data/a.json": "", "lib/b_test.lua": "", "addon/try.txt": "", "stubs.lua": "",
				".vscode/tasks.json": "", ".hotdeck/a.lua": "", ".luarc.json": "", ".git/HEAD": "", "art/.DS_Store": "",
				"main.lua~": "", ".main.lua.swp": "", "main.lua.bak": "", "sim-failures/1.json": "", "report.html": "",
				"runner": string(fakeRuntime("linux", "amd64")), "hotdeck-windows-amd64.zip": "", "hotdeck-web/hotdeck.wasm": "",
			},
		},
		"earlier outputs": {
			kept: texts{"main.lua": "", "levels.zip": "PK", "help/index.html": ""},
			left: texts{
				"a.love": earlier, "dist/a": "runtime" + earlier, "site/index.html": "", "site/" + noticesFile: noticesHeading,
				"A.app/" + appResources + "/" + noticesFile: noticesHeading, "A.app/Contents/Info.plist": "",
			},
		},
		"data that the game reads": {
			kept: texts{
				"main.lua": `read("tests/" .. n) require "lib.hit_test"`, "tests/1.txt": "", "lib/hit_test.lua": `require "stubs"`, "stubs.lua": "",
			},
			left: texts{"tests/a_test.lua": ""},
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := packFolder(writeFiles(writeFiles(t.TempDir(), c.kept), c.left))
			if diff := cmp.Diff(slices.Sorted(maps.Keys(c.kept)), ownNames(game)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLinks(t *testing.T) {
	dir := writeFiles(t.TempDir(), texts{"game/main.lua": "", "game/art/a.txt": "a", "outside.txt": ""})
	if err := os.Symlink("art", filepath.Join(dir, "game/same")); err != nil {
		t.Skip(err)
	}
	if got := must(fs.ReadFile(unzipped(packFolder(dir+"/game").Archive), "same/a.txt")); string(got) != "a" {
		t.Errorf("the link's file holds %q", got)
	}
	must(0, os.Symlink("../outside.txt", filepath.Join(dir, "game/out.txt")))
	_, err := NewGame(must(luaapi.Open(dir+"/game", luaapi.Options{})))
	wantError(t, err, "cannot pack out.txt: a link there is absolute or leads out")
}

func TestTheBytesOweNothingToThePlace(t *testing.T) {
	files := texts{"main.lua": "", "conf.lua": `function love.conf(t) t.identity = "mine" end`, "a/b.txt": "b", "COPYING": "terms"}
	first, second := writeFiles(t.TempDir()+"/one", files), writeFiles(t.TempDir()+"/two", files)
	must(0, errors.Join(os.Chmod(second+"/main.lua", 0o700), os.Chtimes(second+"/a/b.txt", time.Unix(1e9, 0), time.Unix(1e9, 0))))
	archive := packFolder(first).Archive
	again := writeFiles(t.TempDir(), texts{"renamed.love": string(archive)}) + "/renamed.love"
	for _, other := range []string{second, again} {
		if !bytes.Equal(archive, packFolder(other).Archive) {
			t.Errorf("%s packs differently", other)
		}
	}
}

func TestTheSaveFolderStays(t *testing.T) {
	for _, conf := range []string{"", `function love.conf(t) t.identity = "studio/mine" end`} {
		dir := writeFiles(t.TempDir()+"/my.own.game", texts{"main.lua": "", "conf.lua": conf})
		want := must(luaapi.Open(dir, luaapi.Options{})).Conf().Identity
		if got := must(Open(packFolder(dir).Archive, luaapi.Options{})).Conf().Identity; got != want {
			t.Errorf("the identity is %q, want %q", got, want)
		}
	}
}

func loadOrder(mod *luaapi.Mod) (ids []string) {
	for _, member := range mod.Set().Mods {
		ids = append(ids, member.Manifest.ID)
	}
	return ids
}

func TestAddOnsAndDependenciesComeAlong(t *testing.T) {
	extra := writeFiles(t.TempDir(), texts{
		"mod.lua": `return { id = "aardvark", version = "1.0.0", api = 1, content = { "empty" } }`, "empty/.keep": "", "LICENCE.md": "Be kind.",
	})
	game := packFolder("harbour", extra)
	packed := must(Open(game.Archive, luaapi.Options{}))
	if diff := cmp.Diff([]string{"balatro-like", "harbour", "aardvark"}, loadOrder(packed)); diff != "" {
		t.Error(diff)
	}
	must(packed.LoadRules()).Close()
	if len(game.Notes) > 0 || game.Title != "Midnight Ante" {
		t.Errorf("the title is %q, with the notes %q", game.Title, game.Notes)
	}
	notices := string(must(fs.ReadFile(packed.Files(), noticesFile)))
	for _, want := range []string{"aardvark/LICENCE.md", "Be kind.", "SIL OPEN FONT LICENSE", "gopher-lua"} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestAPackThatCannotBeReadIsRefused(t *testing.T) {
	for manifest, want := range (texts{
		`{"pack": 2, "name": []}`: "needs a newer runner", `{`: "is damaged", `{"pack": 1, "name": "a", "mods": ["b"]}`: `lacks the mod "b"`,
	}) {
		_, err := Open(must(tree{"main.lua": {}, modfs.PackManifestFile: {data: []byte(manifest)}}.zip(archiveMark)), luaapi.Options{})
		wantError(t, err, want)
	}
}
