package main

import (
	"cmp"
	"os"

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
