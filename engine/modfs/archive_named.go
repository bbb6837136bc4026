package modfs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// MountArchive opens a zip that is in memory without unpacking it. Damage shows when a file is read, in an error that names the archive.
func MountArchive(name string, data []byte) (fs.FS, error) {
	archive, err := unzip(data)
	if err != nil {
		return nil, err
	}
	return namedArchive{name, archive}, nil
}

type namedArchive struct {
	name  string
	files fs.FS
}

func (a namedArchive) Open(name string) (fs.File, error) {
	file, err := a.files.Open(name)
	if _, isFolder := file.(fs.ReadDirFile); isFolder || errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return file, err
	}
	if err != nil {
		return nil, a.unreadable(name, err)
	}
	return archivedFile{file, a, name}, nil
}

func (a namedArchive) unreadable(entry string, err error) error {
	return fmt.Errorf("in %s, %w", a.name, entryError(entry, err))
}

type archivedFile struct {
	fs.File
	archive namedArchive
	name    string
}

func (f archivedFile) Read(into []byte) (int, error) {
	n, err := f.File.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		err = f.archive.unreadable(f.name, err)
	}
	return n, err
}
