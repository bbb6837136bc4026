package modfs

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	filePermissions   = 0o644
	folderPermissions = 0o755

	draftSuffix = ".hotdeck.tmp"
	// No write takes as long as this, so an older draft was left by a process that died.
	draftLifetime = time.Hour
)

// SaveFolder is the one folder that a game may write to. The first write creates it, and until then nothing exists
// in it, not even ".". Names are slash-separated and cannot lead out, by ".." or by a link.
type SaveFolder struct {
	files folder
	quota quota
}

// NewSaveFolder returns the save folder at dir, without touching the disk.
func NewSaveFolder(dir string) *SaveFolder {
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	return &SaveFolder{files: folder(dir)}
}

// Dir returns the folder's absolute path on disk.
func (s *SaveFolder) Dir() string { return string(s.files) }

// Open implements [fs.FS].
func (s *SaveFolder) Open(name string) (fs.File, error) { return caseHints{s.files}.Open(name) }

// Stat implements [fs.StatFS].
func (s *SaveFolder) Stat(name string) (fs.FileInfo, error) { return caseHints{s.files}.Stat(name) }

// WriteFile replaces a file's contents in one step: after a crash or a full disk it holds the old or the new, never
// a part. It does not create the folders in name.
func (s *SaveFolder) WriteFile(name string, data []byte) error {
	return s.change("write", name, len(data), func(root *os.Root) error {
		if info, err := root.Stat(name); err == nil && info.IsDir() {
			return errIsFolder
		}
		draft := path.Join(path.Dir(name), "."+rand.Text()+draftSuffix)
		file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, filePermissions)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
			err = root.Rename(draft, name)
		}
		if err != nil {
			_ = root.Remove(draft) // the first error is the one to report
		}
		return err
	})
}

// SweepDrafts removes what killed processes left half written at the top of the folder.
func (s *SaveFolder) SweepDrafts() {
	drafts, _ := fs.Glob(s, ".*"+draftSuffix) // the pattern is well formed
	for _, draft := range drafts {
		if info, err := s.Stat(draft); err == nil && time.Since(info.ModTime()) > draftLifetime {
			_ = s.Remove(draft) // it does no harm where it is
		}
	}
}

// AppendFile adds data to the end of a file, which it creates if need be. It does not create the folders in name.
func (s *SaveFolder) AppendFile(name string, data []byte) error {
	return s.change("append", name, len(data), func(root *os.Root) error {
		if err := refuseSpecial(root, name); err != nil {
			return err
		}
		file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, filePermissions)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		return errors.Join(err, file.Close())
	})
}

// MkdirAll creates a folder and any that are missing above it.
func (s *SaveFolder) MkdirAll(name string) error {
	return s.change("mkdir", name, strings.Count(name, "/")*entryBytes, func(root *os.Root) error {
		return root.MkdirAll(name, folderPermissions)
	})
}

// Remove deletes a file or an empty folder.
func (s *SaveFolder) Remove(name string) error {
	return s.files.within("remove", name, func(root *os.Root) error { return root.Remove(name) })
}

// Rename moves a file or a folder, and replaces any file that has the new name.
func (s *SaveFolder) Rename(from, to string) error {
	return s.files.within("rename", from, func(root *os.Root) error {
		if !fs.ValidPath(to) {
			return errBadPath
		}
		return root.Rename(from, to)
	})
}

// change runs do in the folder, which it first creates. That may add an entry, and so many bytes.
func (s *SaveFolder) change(op, name string, bytes int, do func(*os.Root) error) error {
	if err := s.quota.charge(s.files, entryBytes+int64(bytes)); err != nil {
		return &fs.PathError{Op: op, Path: name, Err: err}
	}
	if fs.ValidPath(name) {
		if err := os.MkdirAll(s.Dir(), folderPermissions); err != nil {
			return fmt.Errorf("cannot create the save folder: %w", err)
		}
	}
	return s.files.within(op, name, do)
}

// DefaultSaveDir returns the folder where LÖVE keeps the saves of the game with this identity. An identity may be
// a path such as "studio/game", but cannot lead out of LÖVE's folder.
func DefaultSaveDir(identity string) (string, error) {
	if !fs.ValidPath(identity) || identity == "." || !filepath.IsLocal(identity) || strings.ContainsAny(identity, "\\\x00") {
		return "", fmt.Errorf(`the identity %q cannot name a save folder; use a plain name such as "my-game"`, identity)
	}
	base, err := loveDataDir()
	if err != nil {
		return "", fmt.Errorf("there is no place for saves (%w); give one with --save-dir", err)
	}
	return filepath.Join(base, identity), nil
}

func loveDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir() // %AppData%, or ~/Library/Application Support
		return filepath.Join(dir, "LOVE"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return filepath.Join(dir, "love"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "love"), err
}
