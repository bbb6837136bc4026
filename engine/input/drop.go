package input

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Drop is the event for the file or folder at an absolute path, which gives the way to that alone.
func Drop(path string, isFolder bool) Event {
	if isFolder {
		return Event{Kind: FolderDrop, Text: path, Files: folder(path)}
	}
	return Event{Kind: FileDrop, Text: path, Files: oneFile(path)}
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
