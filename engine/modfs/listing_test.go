package modfs_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/modfs"
)

func TestLayers(t *testing.T) {
	enter(t, files{"top/b.lua": "top", "top/dir/z.lua": "top", "top/was-dir": "top", "top/was-file/x.lua": "top"})
	bottom := inMemory(files{"a.lua": "bottom", "b.lua": "", "dir/y.lua": "", "was-dir/hidden.lua": "", "was-file": ""})
	layers := modfs.Layers(bottom, open(t, "top", nil).FS, modfs.NewSaveFolder("unwritten"))

	want := []string{"a.lua", "b.lua", "dir/y.lua", "dir/z.lua", "was-file/x.lua"}
	must(t, fstest.TestFS(layers, want...))
	got, err := modfs.LuaFiles(layers, ".")
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	wantText(t, layers, "a.lua", "bottom")
	wantText(t, layers, "b.lua", "top")
	if _, err := layers.Open("was-dir/hidden.lua"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a file in a shadowed folder gave %v", err)
	}
}

func TestIgnored(t *testing.T) {
	for _, name := range strings.Fields(`.git .#a.lua ._a.lua a.lua~ .a.lua.swp a.SWP a.TMP #a.lua# 4913
		a.lua___jb_tmp___ a.lua___jb_old___ __MACOSX Thumbs.db jokers/.hidden.lua`) {
		if !modfs.Ignored(name) {
			t.Errorf("%s is not ignored", name)
		}
	}
	for _, name := range strings.Fields(". a.lua tmp.lua 4913.lua #1.lua ~a.lua 小丑.lua /home/.local/a.lua") {
		if modfs.Ignored(name) {
			t.Errorf("%s is ignored", name)
		}
	}
}

func TestLuaFiles(t *testing.T) {
	enter(t, files{
		"jokers/b.LUA": "", "jokers/a/z.lua": "", "jokers/a.lua": "", "jokers/dir.lua/c.lua": "", "more/d.lua": "",
		"jokers/a.lua~": "", "jokers/.git/x.lua": "", "jokers/notes.txt": "",
	})
	link(t, "../more", "jokers/linked")
	link(t, "..", "jokers/a/loop")
	link(t, "a.lua", "jokers/alias.lua")
	link(t, "nowhere", "jokers/dangling")
	link(t, "../../elsewhere.png", "jokers/art.png")
	mod := open(t, ".", nil).FS

	got, err := modfs.LuaFiles(mod, "jokers")
	must(t, err)
	want := "jokers/a.lua jokers/a/z.lua jokers/alias.lua jokers/b.LUA jokers/dir.lua/c.lua jokers/linked/d.lua"
	if diff := cmp.Diff(strings.Fields(want), got); diff != "" {
		t.Error(diff)
	}
	if _, err := modfs.LuaFiles(mod, "bosses"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing folder gave %v", err)
	}
	_, err = modfs.LuaFiles(mod, "jokers/a.lua")
	wantError(t, err, "not a folder")

	link(t, "../../elsewhere", "jokers/shared")
	_, err = modfs.LuaFiles(mod, "jokers")
	wantError(t, err, "jokers/shared: a link there is absolute or leads out")
}
