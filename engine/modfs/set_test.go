package modfs_test

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"hotdeck/engine/modfs"
)

func TestSetLabelsFilesByTheirMod(t *testing.T) {
	enter(t, files{"extra/mod.lua": "extra 1.0.0 base@*", "extra/both.lua": "extra"})
	bundled := inMemory(files{"base/mod.lua": "base 1.0.0", "base/both.lua": "base", "base/only.lua": "only"})
	root := open(t, "extra", nil)
	mods, err := resolveAll(bundled, root)
	must(t, err)
	set := modfs.Set{Root: root, Mods: mods}

	for name, want := range map[string][2]string{"both.lua": {"both.lua", "extra"}, "only.lua": {"base/only.lua", "only"}} {
		label, found, err := set.Find(name)
		must(t, err)
		read, err := set.Read(label)
		must(t, err)
		if label != want[0] || string(found) != want[1] || string(read) != want[1] {
			t.Errorf("%s: got label %q, found %q and read %q; want %q", name, label, found, read, want)
		}
		wantText(t, set.Files(), name, want[1])
	}
	if _, _, err := set.Find("none.lua"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	if dirs := set.Paths(); !slices.Equal(dirs, []string{root.Dir}) {
		t.Errorf("got folders %q, want only the one on disk", dirs)
	}
}

func TestEachAddOnReachesItsOwnFile(t *testing.T) {
	enter(t, files{
		"a/mod.lua": "a 1.0.0", "a/art.png": "a's", "b/mod.lua": "b 1.0.0", "b/art.png": "b's",
		"game/mod.lua": "game 1.0.0", "game/art.png": "the game's", "game/frame.png": "frame",
	})
	root := open(t, "game", nil)
	mods, err := resolveAll(nil, root, open(t, "a", nil), open(t, "b", nil))
	must(t, err)
	set := modfs.Set{Root: root, Mods: mods}
	for path, want := range (files{
		"art.png": "b's", mods[1].OwnPath("art.png"): "a's", mods[2].OwnPath("art.png"): "b's", mods[1].OwnPath("frame.png"): "frame",
	}) {
		wantText(t, set.Files(), path, want)
	}
	if label := set.LabelOf("@a/art.png"); label != "a/art.png" {
		t.Errorf("got the label %q", label)
	}
}
