package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"

	"hotdeck/engine/plain"
)

// profileFormat is the version of the file, as opposed to that of the game's data in it.
const profileFormat = 1

// Profile is a game's table of what outlasts a match.
type Profile struct {
	Version int          `json:"version"` // the game's own
	Data    *plain.Table `json:"data"`
}

type storedProfile struct {
	Format int `json:"profile"`
	Profile
}

// DecodeProfile reads a profile for a game that knows the versions up to newest.
func DecodeProfile(content []byte, newest int) (Profile, error) {
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	var header struct {
		Format int `json:"profile"`
	}
	if json.Unmarshal(content, &header) == nil && header.Format > profileFormat {
		return Profile{}, fmt.Errorf("this profile is in format %d, which needs a newer runner", header.Format)
	}
	var stored storedProfile
	switch err := json.Unmarshal(content, &stored); {
	case bytes.HasPrefix(content, []byte("\xff\xfe")) || bytes.HasPrefix(content, []byte("\xfe\xff")):
		return Profile{}, errors.New("this file is UTF-16: save it as UTF-8 to read it as a profile")
	case err != nil:
		return Profile{}, fmt.Errorf("the profile is damaged: %w", err)
	case stored.Format < 1 || stored.Version < 1 || stored.Data == nil:
		return Profile{}, errors.New("this is not a profile, or it is damaged")
	case stored.Version > newest:
		return Profile{}, fmt.Errorf("this profile is of version %d, which needs a newer game: this one has version %d", stored.Version, newest)
	}
	return stored.Profile, nil
}

// ProfileFile saves a profile that other runners may be saving too. It is for one goroutine at a time.
type ProfileFile struct {
	File *File
	// Base is the data as this runner last read or wrote it.
	Base *plain.Table
}

// Write makes in the file the changes that lead from Base to the profile, and so keeps those of other runners.
func (p *ProfileFile) Write(profile Profile, passed func(*Unusable)) error {
	defer p.File.slot.lock()()
	err := p.File.Write(Change{
		Check: func(content []byte) error {
			_, err := DecodeProfile(content, profile.Version)
			return err
		},
		Passed: passed,
		Content: func(old []byte) ([]byte, error) {
			stored := storedProfile{profileFormat, profile}
			if theirs, err := DecodeProfile(old, profile.Version); err == nil && theirs.Version == profile.Version {
				stored.Data = mergeTables(p.Base, profile.Data, theirs.Data)
			}
			content, err := json.MarshalIndent(stored, "", " ")
			return append(content, '\n'), err
		},
	})
	if err == nil {
		p.Base = profile.Data
	}
	return err
}

// lock keeps other runners out of the slot. The system ends it with the process. Where there are no locks, writes are still whole.
func (s Slot) lock() (unlock func()) {
	_ = os.MkdirAll(s.Folder.Dir(), 0o755) // the write reports a folder that cannot be made
	unlock, err := lockedfile.MutexAt(filepath.Join(s.Folder.Dir(), "."+s.Name+".lock")).Lock()
	if err != nil {
		return func() {}
	}
	return unlock
}
