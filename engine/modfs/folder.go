package modfs

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

var (
	errBadPath = reason{`a path must stay inside the mod, with no ".", ".." or empty part`, fs.ErrInvalid}
	errEscapes = reason{"a link there is absolute or leads out of the mod's folder; put the real file in its place",
		fs.ErrPermission}
	errSpecial  = reason{"it is a pipe, socket or device, not a file", fs.ErrInvalid}
	errIsFile   = reason{"it is a file, not a folder", fs.ErrInvalid}
	errIsFolder = reason{"it is a folder, not a file", fs.ErrInvalid}
)

// reason words one of the standard errors for a modder.
type reason struct {
	text string
	kind error
}

func (r reason) Error() string { return r.text }
func (r reason) Unwrap() error { return r.kind }

// folder is the files under a folder on disk. Each call opens an os.Root of its own, which keeps the call inside the
// folder, leaves nothing to close, and follows the path when a tool replaces the whole folder.
type folder string

func (f folder) Open(name string) (file fs.File, err error) {
	err = f.within("open", name, func(root *os.Root) error {
		if err := refuseSpecial(root, name); err != nil {
			return err
		}
		file, err = root.FS().Open(name)
		return err
	})
	return file, err
}

func (f folder) Stat(name string) (info fs.FileInfo, err error) {
	err = f.within("stat", name, func(root *os.Root) error {
		info, err = fs.Stat(root.FS(), name)
		return err
	})
	return info, err
}

// within runs do on the folder's root. Its errors name the file as the mod does, never by the path on disk.
func (f folder) within(op, name string, do func(*os.Root) error) error {
	if !fs.ValidPath(name) {
		return &fs.PathError{Op: op, Path: name, Err: errBadPath}
	}
	root, err := os.OpenRoot(string(f))
	if err == nil {
		err = do(root)
		_ = root.Close() // a folder handle has nothing to flush
	}
	if err != nil {
		return &fs.PathError{Op: op, Path: name, Err: cause(err)}
	}
	return nil
}

// refuseSpecial keeps a pipe from blocking its opener for ever.
func refuseSpecial(root *os.Root, name string) error {
	if info, err := root.Stat(name); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return errSpecial
	}
	return nil
}

// cause strips the operation and path from an error of package os, and rewords the cryptic ones.
func cause(err error) error {
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return cause(link.Err)
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return cause(path.Err)
	}
	switch {
	case isMissing(err):
		return fs.ErrNotExist
	case err.Error() == "path escapes from parent": // package os does not export this error
		return errEscapes
	default:
		return err
	}
}

// isMissing also counts a path that runs through a file, such as "main.lua/x".
func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
