package love

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi/internal/dialect"
)

var (
	errOutside  = errors.New("a mod can reach only its own files and its save folder")
	errReadOnly = errors.New("a mod can change only what is in its save folder")
)

// ReadOnly returns the files for a Lua state that has no love, and so no save folder.
func ReadOnly(files fs.FS) dialect.Files {
	return &layout{files: files, saveErr: errors.New("there is no save folder here")}
}

// locate finds a path as io takes them: relative to the game, or absolute inside the save folder.
func (l *layout) locate(name string) (files fs.FS, resolved string, err error) {
	files = l.files
	if filepath.IsAbs(name) && l.save != nil {
		files = l.save
		name, err = filepath.Rel(l.save.Dir(), name)
	}
	resolved = path.Clean(filepath.ToSlash(name))
	switch {
	case name == "" && err == nil:
		return nil, "", fs.ErrNotExist
	case err != nil, !filepath.IsLocal(resolved), strings.ContainsRune(resolved, 0):
		return nil, "", errOutside
	}
	return files, resolved, nil
}

// OpenFile implements dialect.Files.
func (l *layout) OpenFile(name string, flag int) (io.ReadSeekCloser, error) {
	files, resolved, err := l.locate(name)
	switch {
	case err != nil:
		return nil, err
	case flag == os.O_RDONLY:
		return openSeekable(files, resolved)
	case l.saveErr != nil:
		return nil, l.saveErr
	}
	if err := l.mirror(files, resolved, flag&os.O_TRUNC == 0); err != nil {
		return nil, err
	}
	file, err := l.save.OpenFile(resolved, flag)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// mirror readies the save folder for a write where the game has a folder, and perhaps a file to go on from.
func (l *layout) mirror(files fs.FS, name string, keepContent bool) error {
	if _, err := l.save.Stat(name); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if info, err := fs.Stat(files, path.Dir(name)); err == nil && info.IsDir() && path.Dir(name) != "." {
		if err := l.save.MkdirAll(path.Dir(name)); err != nil {
			return err
		}
	}
	if !keepContent {
		return nil
	}
	content, err := modfs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return l.save.WriteFile(name, content)
}

// Remove implements dialect.Files.
func (l *layout) Remove(name string) error {
	resolved, err := l.locateSaved(name)
	if err != nil {
		return err
	}
	return l.save.Remove(resolved)
}

// Rename implements dialect.Files. As on any disk, a file can be renamed to itself, which programs do
// to learn whether it exists.
func (l *layout) Rename(from, to string) error {
	source, err := l.locateSaved(from)
	if from == to && errors.Is(err, errReadOnly) {
		return nil
	} else if err != nil || from == to {
		return err
	}
	files, target, err := l.locate(to)
	if err == nil {
		err = l.mirror(files, target, false)
	}
	if err != nil {
		return err
	}
	return l.save.Rename(source, target)
}

// locateSaved is locate for something that must be in the save folder already.
func (l *layout) locateSaved(name string) (string, error) {
	files, resolved, err := l.locate(name)
	if err == nil {
		_, err = fs.Stat(files, resolved)
	}
	if err != nil {
		return "", err
	}
	if l.save != nil {
		if _, err := l.save.Stat(resolved); err == nil {
			return resolved, nil
		}
	}
	return "", errReadOnly
}

// openSeekable holds a file in memory if it cannot seek, as one in an archive cannot.
func openSeekable(files fs.FS, name string) (io.ReadSeekCloser, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	if seekable, ok := file.(io.ReadSeekCloser); ok {
		return seekable, nil
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return unseekable{file}, nil // C opens a folder too, and fails to read it
	}
	_ = file.Close() // it was not even read
	content, err := modfs.ReadFile(files, name)
	return inMemory{bytes.NewReader(content)}, err
}

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }

type unseekable struct{ fs.File }

func (unseekable) Seek(int64, int) (int64, error) { return 0, errors.ErrUnsupported }
