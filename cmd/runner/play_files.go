package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"hotdeck/luaapi"
)

// save implements "save FILE".
func (g *textGame) save(path string) error {
	err := writeWhole(path, g.session.Match().Encode)
	if err == nil {
		g.print("Saved to %s.", path)
	}
	return fileError("save", path, err)
}

// record implements "record FILE". Play ends with the match, so the file is written again then.
func (g *textGame) record(path string) error {
	err := writeWhole(path, g.session.Match().Record)
	if err == nil {
		g.recording = path
		g.print("Recording to %s.", path)
	}
	return fileError("record", path, err)
}

func (g *textGame) finishRecording() error {
	if g.recording == "" {
		return nil
	}
	return fileError("record", g.recording, writeWhole(g.recording, g.session.Match().Record))
}

// load implements "load FILE", for a saved match or a replay.
func (g *textGame) load(path string) error {
	if err := cmp.Or(fileError("load", path, checkFile(path)), g.finishRecording()); err != nil {
		return err
	}
	stored, err := os.ReadFile(path)
	if err == nil {
		err = g.session.Load(stored)
	}
	if err == nil {
		g.recording, g.seat, g.seatedAt, g.shown = "", luaapi.PlayerSeat, 0, 0
		g.print("Loaded %s.", path)
	}
	return fileError("load", path, err)
}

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
	if err := cmp.Or(err, checkFile(path)); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".hotdeck-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it is gone if all went well
	_, err = draft.Write(append(data, '\n'))
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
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
