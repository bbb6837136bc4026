package main

import (
	"errors"
	"io"

	"hotdeck/engine/report"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// modFlags name the mod that a command works on.
type modFlags struct {
	Mod  string   `arg:"" help:"A folder, a .love or .zip file, or the name of a bundled mod."`
	With []string `placeholder:"ADDON" sep:"none" help:"Load an add-on too. May be repeated."`
}

// open opens the mod, which prints to stdout.
func (f modFlags) open(stdout io.Writer) (*luaapi.Mod, error) {
	mod, err := luaapi.Open(f.Mod, luaapi.Options{With: f.With, Bundled: mods.Bundled, Stdout: stdout})
	if _, inMod := errors.AsType[report.Problems](err); err != nil && !inMod {
		return nil, wrongCall{err}
	}
	return mod, err
}

// matchFlags set up a match.
type matchFlags struct {
	Seed  string   `placeholder:"S" help:"Fix every random draw."`
	Seats int      `placeholder:"N" help:"The number of players."`
	Set   []string `placeholder:"KEY=VALUE" sep:"none" help:"Override one of the game's options. May be repeated."`
	Give  []string `placeholder:"ID" help:"Start with this definition in play. May be repeated."`
}
