package main

import (
	"errors"
	"fmt"
	"io"

	"hotdeck/engine/report"
	"hotdeck/internal/pack"
	"hotdeck/luaapi"
)

// packCommand makes a game that players can run.
type packCommand struct {
	Mod  string   `arg:"" help:"A folder, a .love or .zip file, or the name of a bundled mod."`
	With []string `placeholder:"ADDON" sep:"none" help:"Pack an add-on too. May be repeated."`

	Target  string `placeholder:"TARGET" help:"love, linux, windows, macos or web (what OUT's extension implies, or else this machine's)."`
	Out     string `short:"o" aliases:"output" placeholder:"OUT" help:"Write it here (the game's name, in this folder). For macos and web, a .zip gives a zip."`
	Arch    string `placeholder:"ARCH" enum:",amd64,arm64" default:"" help:"amd64 or arm64 (that of --runtime or this machine; for another system amd64, but arm64 for macos)."`
	Runtime string `placeholder:"PATH" help:"The target's runtime: its release archive, the folder of that, or its executable."`
}

func (p *packCommand) Run(c *console) error {
	target, err := pack.ParseTarget(p.Target, p.Out)
	switch {
	case err != nil:
		return wrongCall{err}
	case target == pack.Love && p.Runtime != "":
		return wrongCall{errors.New("a .love file holds no runtime; leave out --runtime, or choose another --target")}
	case (target == pack.Love || target == pack.Web) && p.Arch != "":
		return wrongCall{fmt.Errorf("the target %s runs on any processor; leave out --arch", target)}
	}
	game, err := p.checkedGame(c)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupt() // so that no draft is left
	defer stop()
	written, err := game.Write(ctx, target, p.Out, c.runtime(p.Runtime, p.Arch))
	if err != nil {
		return packError(err)
	}
	c.say("Packed %s for %s:", game.Title, target)
	c.print("%s", written)
	return nil
}

func (c *console) runtime(path, arch string) pack.Runtime {
	return pack.Runtime{Path: path, Arch: arch, Building: func(platform string) {
		c.say("Building the runtime for %s. The first time takes a few minutes.", platform)
	}}
}

// checkedGame checks the mod, and then what was made of it, in case that lacks a file.
func (p *packCommand) checkedGame(c *console) (*pack.Game, error) {
	aside := &console{stdout: c.stderr, stderr: c.stderr} // standard output is the result's
	mod, err := modFlags{Mod: p.Mod, With: p.With}.open(c, io.Discard)
	if isWrongCall(err) {
		return nil, err
	}
	found := findings(mod, err)
	if len(found.Problems)+len(found.Warnings)+len(found.Untranslated) > 0 {
		printFindings(aside, found)
	}
	if len(found.Problems) > 0 {
		return nil, errors.New("runner: nothing was packed, as the check failed")
	}
	game, err := pack.NewGame(mod)
	if err != nil {
		return nil, packError(err)
	}
	for _, note := range game.Notes {
		c.say("note: %s", note)
	}
	if found := findings(pack.Open(game.Archive, luaapi.Options{})); len(found.Problems) > 0 {
		printFindings(aside, luaapi.Findings{Problems: found.Problems})
		return nil, errors.New("runner: nothing was packed, as the game fails its check once it is packed. It may need a file that is left out, such as a hidden one")
	}
	return game, nil
}

// findings checks a mod, unless it did not open.
func findings(mod *luaapi.Mod, err error) luaapi.Findings {
	if err != nil {
		return luaapi.Findings{Problems: report.ProblemsOf(err)}
	}
	return mod.Check()
}
