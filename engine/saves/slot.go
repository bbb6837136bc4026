// Package saves keeps what a player would hate to lose: it replaces a file in one step, keeps the one before,
// never writes over one that it cannot use, and does the waiting on a goroutine of its own.
package saves

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"hotdeck/engine/modfs"
)

// maxFiles is how many names a slot tries.
const maxFiles = 9

// Slot is the place of one thing in a save folder. That is NAME.json, or if that cannot be used NAME-2.json, and so on.
// Beside each, NAME.previous.json has what it held before.
type Slot struct {
	Folder *modfs.SaveFolder
	Name   string
}

// Unusable is the error for a file that is damaged, too new or unreadable, and so is left as it is.
type Unusable struct {
	Path string
	Err  error
}

func (u *Unusable) Error() string { return fmt.Sprintf("%s: %v", u.Path, u.Err) }
func (u *Unusable) Unwrap() error { return u.Err }

// Found is what a slot holds.
type Found struct {
	// Content is nil if nothing could be used.
	Content []byte
	// Unusable, if set, is why the newest file was passed over. Any Content is then the file before it.
	Unusable *Unusable
	// Later, if set, is the path of a file that was saved while Content's could not be used.
	Later string
	// File is where to save from now on.
	File *File
}

// Read finds the first file that use accepts.
func (s Slot) Read(use func(content []byte) error) (found Found) {
	if _, err := s.Folder.Stat("."); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Found{Unusable: &Unusable{s.Folder.Dir(), err}, File: &File{slot: s, number: 1}}
	}
	free, spoilt := 0, 0
	for number := 1; number <= maxFiles; number++ {
		content, unusable := s.read(s.fileName(number, ""), use)
		switch {
		case unusable != nil:
			found.Unusable, spoilt = unusable, number
		case content != nil:
			return Found{Content: content, Later: s.laterThan(number), File: &File{slot: s, number: number, known: content}}
		case free == 0:
			free = number
		}
	}
	if spoilt != 0 {
		found.Content, _ = s.read(s.fileName(spoilt, previous), use) // the newest's fault is the one to report
	}
	found.File = &File{slot: s, number: cmp.Or(free, maxFiles+1)}
	return found
}

// ModTime returns when the slot was last written, or the zero time.
func (s Slot) ModTime() time.Time {
	_, written := s.latest(1)
	return written
}

func (s Slot) laterThan(number int) (path string) {
	if latest, _ := s.latest(number); latest > number {
		path = filepath.Join(s.Folder.Dir(), s.fileName(latest, ""))
	}
	return path
}

// latest returns which file was written last, of those from a number on.
func (s Slot) latest(from int) (latest int, written time.Time) {
	for number := from; number <= maxFiles; number++ {
		if info, err := s.Folder.Stat(s.fileName(number, "")); err == nil && info.ModTime().After(written) {
			latest, written = number, info.ModTime()
		}
	}
	return latest, written
}

const previous = ".previous"

func (s Slot) fileName(number int, suffix string) string {
	if number == 1 {
		return s.Name + suffix + ".json"
	}
	return fmt.Sprintf("%s-%d%s.json", s.Name, number, suffix)
}

// read returns neither result for a file that is not there.
func (s Slot) read(name string, use func([]byte) error) ([]byte, *Unusable) {
	content, err := modfs.ReadFile(s.Folder, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		err = use(content)
	}
	if err != nil {
		return nil, &Unusable{filepath.Join(s.Folder.Dir(), name), err}
	}
	return content, nil
}

// File is the file of a slot that is being saved to. It is for one goroutine at a time.
type File struct {
	slot   Slot
	number int
	known  []byte // what it held when it was last read or written
	swept  bool
}

// Change is one write of a File.
type Change struct {
	// Check judges what someone else has put in the file since. If that is refused, Passed hears why, and the next name is taken.
	Check  func(content []byte) error
	Passed func(*Unusable)
	// Content returns what is to replace old, which is nil if there is no file.
	Content func(old []byte) ([]byte, error)
}

// Write makes the change, and returns when it is on the disk.
func (f *File) Write(change Change) error {
	old, err := f.settle(change)
	if err != nil {
		return err
	}
	content, err := change.Content(old)
	if err != nil || bytes.Equal(content, old) {
		return err
	}
	folder := f.slot.Folder
	if !f.swept {
		f.swept = true
		folder.SweepDrafts()
	}
	if err := folder.WriteFile(f.slot.fileName(f.number, ""), content); err != nil {
		return err
	}
	if f.known = content; old == nil {
		return nil
	}
	return folder.WriteFile(f.slot.fileName(f.number, previous), old)
}

// settle moves on to a name that may be written, and returns what is there now.
func (f *File) settle(change Change) ([]byte, error) {
	var passed *Unusable
	for number := f.number; number <= maxFiles; number++ {
		old, unusable := f.slot.read(f.slot.fileName(number, ""), func(content []byte) error {
			if f.known != nil && bytes.Equal(content, f.known) {
				return nil
			}
			return change.Check(content)
		})
		if unusable == nil {
			if f.number = number; passed != nil {
				change.Passed(passed)
			}
			return old, nil
		}
		passed = cmp.Or(passed, unusable)
	}
	if passed != nil {
		return nil, passed
	}
	return nil, fmt.Errorf("none of the %d files named %s can be used: move some away", maxFiles, f.slot.Name)
}
