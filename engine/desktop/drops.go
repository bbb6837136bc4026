package desktop

import (
	"io/fs"
	"os"
	"path/filepath"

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
		path, dropped := droppedPath(tree, name)
		switch {
		case !dropped:
		case entry.IsDir():
			r.add(input.Event{Kind: input.FolderDrop, Text: path, Files: folder(path)})
			return fs.SkipDir
		default:
			r.add(input.Event{Kind: input.FileDrop, Text: path, Files: oneFile(path)})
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

// folder is the files below a path, and none that a link leads out to.
type folder string

func (f folder) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return asFile(os.OpenInRoot(string(f), filepath.FromSlash(name)))
}

// oneFile has the file at a path as its ".".
type oneFile string

func (f oneFile) Open(name string) (fs.File, error) {
	if name != "." {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return asFile(os.Open(string(f)))
}

func asFile(file *os.File, err error) (fs.File, error) {
	if err != nil {
		return nil, err
	}
	return file, nil
}
