package modfs

import (
	"fmt"
	"io/fs"
)

const maxFileBytes = 256 << 20

var errFileTooBig = reason{fmt.Sprintf("it is larger than %d MiB, too large to read whole", maxFileBytes>>20), fs.ErrInvalid}

// ReadFile is [fs.ReadFile], but refuses a file that is too large to hold in memory.
func ReadFile(files fs.FS, name string) ([]byte, error) {
	if hinted, ok := files.(caseHints); ok {
		if dir, onDisk := hinted.files.(folder); onDisk {
			return recent.read(dir, files, name)
		}
	}
	return readWhole(files, name)
}

func readWhole(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err == nil && info.Size() > maxFileBytes {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errFileTooBig}
	}
	return fs.ReadFile(files, name)
}
