package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hotdeck/engine/filelock"
)

const (
	tokenFolder  = "seats" // in the game's save folder
	tokenVersion = 1
)

// tokenKeeper keeps a seat's token if it can, and otherwise shows it to the player.
type tokenKeeper struct {
	*console
	file    *tokenFile // nil if there is no need of one, or it cannot be made
	trouble error
}

func (j *joinCommand) newTokenKeeper(c *console, saveDir string) *tokenKeeper {
	k := &tokenKeeper{console: c}
	switch {
	case j.Spectate:
	case j.Token != "": // the same command takes that seat anyway, but not one at a later table
		k.trouble = errors.New("--token names another")
	case saveDir == "":
		k.trouble = errors.New("there is no save folder")
	default:
		k.file, k.trouble = claimToken(saveDir, strings.TrimSpace(j.URL), j.Name)
	}
	return k
}

func (k *tokenKeeper) token() string {
	if k.file == nil {
		return ""
	}
	return k.file.token
}

func (k *tokenKeeper) keep(token string) {
	if k.file != nil {
		k.trouble = k.file.keep(token)
	}
	if k.trouble != nil && token != "" {
		k.say("warning: the seat's token cannot be kept: %v\nTo come back to this seat, add --token %s", k.trouble, token)
	}
}

func (k *tokenKeeper) release() {
	if k.file != nil {
		k.file.release()
	}
}

// tokenFile keeps a seat's token. It is locked while its process lives, so a runner that finds it unlocked may take the
// seat over, and several that run at once each have their own.
type tokenFile struct {
	file  *os.File
	token string
}

type storedToken struct {
	Version int    `json:"version"`
	Token   string `json:"token"`
}

// claimToken returns a token that was kept for this invitation and name and is not in use, or else an empty file for one.
func claimToken(saveDir, invitation, name string) (*tokenFile, error) {
	dir := filepath.Join(saveDir, tokenFolder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256([]byte(invitation + "\n" + name))
	prefix := fmt.Sprintf("%x-", digest[:8])
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			if kept := claimKept(filepath.Join(dir, entry.Name())); kept != nil {
				return kept, nil
			}
		}
	}
	return newTokenFile(dir, prefix)
}

// claimKept returns nil for a file that is in use, or that this runner cannot read.
func claimKept(path string) *tokenFile {
	file, err := filelock.Open(path)
	if err != nil {
		return nil
	}
	var stored storedToken
	if err := json.NewDecoder(file).Decode(&stored); err != nil || stored.Version != tokenVersion || stored.Token == "" {
		_ = file.Close() // it was only read
		return nil
	}
	return &tokenFile{file, stored.Token}
}

func newTokenFile(dir, prefix string) (*tokenFile, error) {
	for {
		created, err := os.CreateTemp(dir, prefix+"*.json") // which only the user can read
		if err != nil {
			return nil, err
		}
		_ = created.Close() // it is empty
		file, err := filelock.Open(created.Name())
		if err == nil {
			return &tokenFile{file: file}, nil
		}
		if _ = os.Remove(created.Name()); !errors.Is(err, filelock.ErrHeld) { // by a runner that was looking for a kept one
			return nil, err
		}
	}
}

// keep replaces the token. With "" the seat is not to be rejoined.
func (t *tokenFile) keep(token string) error {
	if token == t.token {
		return nil
	}
	t.token = token
	_, err := t.file.Seek(0, io.SeekStart)
	if err = cmp.Or(err, t.file.Truncate(0)); err != nil || token == "" {
		return err
	}
	return cmp.Or(json.NewEncoder(t.file).Encode(storedToken{tokenVersion, token}), t.file.Sync())
}

// release lets another runner have the token, and leaves no file if there is none.
func (t *tokenFile) release() {
	_ = t.file.Close() // keep has synced it
	if t.token == "" {
		_ = os.Remove(t.file.Name()) // an empty one is passed over anyway
	}
}
