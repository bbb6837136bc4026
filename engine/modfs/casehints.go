package modfs

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// caseHints names the real spelling of a file that is missing only by letter case, as happens to a mod made on
// Windows or macOS.
type caseHints struct{ files fs.FS }

type wrongCase struct{ spelling string }

func (e wrongCase) Error() string {
	return fmt.Sprintf("%v, but %q does (letter case matters)", fs.ErrNotExist, e.spelling)
}

func (wrongCase) Unwrap() error { return fs.ErrNotExist }

func (c caseHints) Open(name string) (fs.File, error) {
	file, err := c.files.Open(name)
	return file, c.explain("open", name, err)
}

func (c caseHints) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(c.files, name)
	return info, c.explain("stat", name, err)
}

func (c caseHints) explain(op, name string, err error) error {
	if err != nil && !fs.ValidPath(name) {
		return &fs.PathError{Op: op, Path: name, Err: errBadPath}
	}
	if errors.Is(err, fs.ErrNotExist) {
		if spelling := c.respell(".", strings.Split(name, "/")); spelling != "" && spelling != name {
			return &fs.PathError{Op: op, Path: name, Err: wrongCase{spelling}}
		}
	}
	return err
}

// respell returns the path under dir that equals parts but for letter case, or "".
func (c caseHints) respell(dir string, parts []string) string {
	if len(parts) == 0 {
		return dir
	}
	entries, _ := fs.ReadDir(c.files, dir) // an unreadable folder only costs the hint
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !strings.EqualFold(e.Name(), parts[0]) })
	for _, entry := range entries {
		if found := c.respell(path.Join(dir, entry.Name()), parts[1:]); found != "" {
			return found
		}
	}
	return ""
}
