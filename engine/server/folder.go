package server

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"syscall"

	"hotdeck/engine/filelock"
	"hotdeck/engine/plain"
)

const (
	invitationFile = "invitation.json"
	lockFile       = "lock"
	tableFile      = "table-%d.json"
	draftSuffix    = ".draft"

	// Everything here is a secret: the code, the seeds and the hidden cards.
	privateFolder = 0o700
	privateFile   = 0o600
)

var (
	invitationFormat = plain.FileFormat{Name: "server's invitation", Key: "invitation", Version: 1}
	validCode        = regexp.MustCompile(`^[A-Z2-7]{26,}$`)
)

// invitation is what keeps a server's URL the same from one run to the next.
type invitation struct {
	Format int    `json:"invitation"`
	Code   string `json:"code"`
	Port   int    `json:"port"`
}

// folder is the place of one server's files. Each file has one writer.
type folder struct {
	path string
	lock io.Closer
}

func openFolder(path string) (_ *folder, err error) {
	f := &folder{path: path}
	if err = os.MkdirAll(path, privateFolder); err == nil {
		f.lock, err = filelock.Create(f.pathOf(lockFile))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep matches in %s: %w", path, err)
	}
	return f, nil
}

func (f *folder) close() { _ = f.lock.Close() } // nothing was written to it

func (f *folder) pathOf(name string) string { return filepath.Join(f.path, name) }

// readInvitation returns a new one if there is none.
func (f *folder) readInvitation() (kept invitation, _ error) {
	err := f.read(invitationFile, invitationFormat, &kept)
	if errors.Is(err, fs.ErrNotExist) {
		return invitation{Format: invitationFormat.Version, Code: rand.Text()}, nil
	}
	if err == nil && !validCode.MatchString(kept.Code) {
		err = errors.New("its code is damaged")
	}
	if err != nil {
		return kept, fmt.Errorf("%s: %w\nMend it, or move it away to get a new invitation", f.pathOf(invitationFile), err)
	}
	return kept, nil
}

// tableNumbers lists the tables that have a file, in order.
func (f *folder) tableNumbers() (numbers []int, _ error) {
	entries, err := os.ReadDir(f.path)
	for _, entry := range entries {
		var number int
		if _, err := fmt.Sscanf(entry.Name(), tableFile, &number); err == nil && number > 0 && entry.Name() == nameOfTable(number) {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers, err
}

func nameOfTable(number int) string { return fmt.Sprintf(tableFile, number) }

func (f *folder) read(name string, format plain.FileFormat, into any) error {
	content, err := os.ReadFile(f.pathOf(name))
	if err != nil {
		return err
	}
	return format.Read(content, into)
}

// write replaces a file in one step, and returns when that is on the disk.
func (f *folder) write(name string, data any) error {
	content, err := json.Marshal(data)
	if err != nil {
		return err
	}
	draft, err := os.OpenFile(f.pathOf(name+draftSuffix), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, privateFile)
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), f.pathOf(name))
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the next write replaces it anyway
		return err
	}
	return f.sync()
}

// sync makes a rename last. Windows cannot sync a folder, and nor can some shared drives.
func (f *folder) sync() error {
	if runtime.GOOS == "windows" {
		return nil
	}
	dir, err := os.Open(f.path)
	if err != nil {
		return err
	}
	if err = dir.Sync(); errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return cmp.Or(err, dir.Close())
}

func (f *folder) remove(name string) error {
	_ = os.Remove(f.pathOf(name + draftSuffix)) // only a crash leaves one
	if err := os.Remove(f.pathOf(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
