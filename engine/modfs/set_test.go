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
	mods, err := modfs.Resolve(root, nil, bundled, readWords)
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
	if dirs := set.Dirs(); !slices.Equal(dirs, []string{root.Dir}) {
		t.Errorf("got folders %q, want only the one on disk", dirs)
	}
}
