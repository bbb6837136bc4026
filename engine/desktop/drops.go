package desktop

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/input"
)

// readDrops reports what the player has dropped on the window. Ebitengine gives it as one tree,
// with made-up folders above things that came from different places: those were not dropped.
func (r *eventReader) readDrops(tree fs.FS) {
	_ = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error { // it skips what it cannot read
		if err != nil {
			return nil
		}
		if path, dropped := droppedPath(tree, name); dropped {
			if r.add(input.Drop(path, entry.IsDir())); entry.IsDir() {
				return fs.SkipDir
			}
		}
		return nil
	})
}

func droppedPath(tree fs.FS, name string) (path string, dropped bool) {
	file, err := tree.Open(name)
	if err != nil {
		return "", false
	}
	defer func() { _ = file.Close() }() // it is not written
	onDisk, dropped := file.(interface {
		ebiten.AbsPather
		Fd() uintptr
	})
	if !dropped {
		return "", false
	}
	return onDisk.AbsPath(), true
}
