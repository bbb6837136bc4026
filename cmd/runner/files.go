package main

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// checkFile refuses a folder or a device. A missing file is left to whatever opens it.
func checkFile(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a file")
	}
	return nil
}

// writeWhole replaces a file with all that encode returns, or leaves it as it was.
func writeWhole(path string, encode func() ([]byte, error)) error {
	data, err := encode()
	if err != nil {
		return err
	}
	draft, err := newDraftFile(path)
	if err != nil {
		return err
	}
	defer draft.discard()
	_, _ = draft.Write(append(data, '\n')) // commit tells of a failure
	return draft.commit()
}

// fileError keeps only the text of err, so that a fault in a loaded match is not taken for one that has been reported.
func fileError(command, path string, err error) error {
	if err == nil {
		return nil
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return fmt.Errorf("cannot %s %s: %s", command, path, err.Error())
}

// draftFile takes its name only when it is whole.
type draftFile struct {
	path   string
	file   *os.File
	buffer *bufio.Writer
}

func newDraftFile(path string) (*draftFile, error) {
	if err := checkFile(path); err != nil {
		return nil, err
	}
	// Unlike CreateTemp's, its permissions are those of any new file, as a report is for sharing.
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".hotdeck-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	return &draftFile{path, file, bufio.NewWriter(file)}, nil
}

func (d *draftFile) Write(data []byte) (int, error) {
	n, err := d.buffer.Write(data)
	return n, fileError("write", d.path, err)
}

func (d *draftFile) commit() error {
	err := cmp.Or(d.buffer.Flush(), d.file.Sync(), d.file.Close())
	if err == nil {
		err = os.Rename(d.file.Name(), d.path)
	}
	return err
}

// discard does nothing after commit.
func (d *draftFile) discard() {
	_, _ = d.file.Close(), os.Remove(d.file.Name())
}
