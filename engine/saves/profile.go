package saves

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"

	"hotdeck/engine/plain"
)

// profileFormat has the version of the file, as opposed to that of the game's data in it.
var profileFormat = plain.FileFormat{Name: "profile", Key: "profile", Version: 1}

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
	var stored storedProfile
	switch err := profileFormat.Read(content, &stored); {
	case err != nil:
		return Profile{}, err
	case stored.Version < 1 || stored.Data == nil:
		return Profile{}, errors.New("the profile is damaged: it needs a version and data")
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
			stored := storedProfile{profileFormat.Version, profile}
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
