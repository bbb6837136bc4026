package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"hotdeck/engine/saves"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// modFlags name the mod that a command works on.
type modFlags struct {
	Mod  string   `arg:"" help:"A folder, a .love or .zip file, or the name of a bundled mod."`
	With []string `group:"Loading the mod:" placeholder:"ADDON" sep:"none" help:"Load an add-on too. May be repeated."`

	Addons  *bool  `group:"Loading the mod:" negatable:"" help:"Load the add-ons in the save folder's addons/. By default, only when a person plays."`
	SaveDir string `group:"Loading the mod:" placeholder:"DIR" help:"Keep the game's saved files here."`

	MemoryLimit byteSize `group:"Loading the mod:" placeholder:"SIZE" help:"Stop a mod that needs more memory than this, such as 512MiB (2GiB)."`
	Poll        bool     `group:"Loading the mod:" help:"Look for edits four times a second, on a drive that sends no file events."`
}

// open opens the mod for a command that judges it, and so leaves out what the player has installed unless asked.
func (f modFlags) open(c *console, stdout io.Writer) (*luaapi.Mod, error) {
	mod, err := f.load(c, stdout, false)
	if err != nil {
		return nil, err
	}
	for _, skipped := range mod.Skipped() {
		c.say("the add-on %s is left out: %v", skipped.Name, skipped.Problems)
	}
	return mod, nil
}

// openToPlay opens the mod for a session, which names any add-on that it leaves out. A script's is not a person's.
func (f modFlags) openToPlay(c *console, scripted bool) (*luaapi.Mod, error) {
	mod, err := f.load(c, c.stdout, !scripted)
	if err == nil {
		tellAddOns(c, mod)
	}
	if err == nil && !scripted {
		c.sayHowToEdit(mod)
	}
	return mod, err
}

func tellAddOns(c *console, mod *luaapi.Mod) {
	if mod.AddOnFolder() == "" {
		return
	}
	c.say("Add-ons go in %s", mod.AddOnFolder())
	if addOns := mod.AddOns(); len(addOns) > 0 {
		c.say("Playing with %s", strings.Join(addOns, ", "))
	}
}

// load opens the mod, which prints to stdout.
func (f modFlags) load(c *console, stdout io.Writer, installed bool) (*luaapi.Mod, error) {
	if f.Addons != nil {
		installed = *f.Addons
	}
	mod, err := luaapi.Open(f.Mod, luaapi.Options{
		With: f.With, Installed: installed, SaveDir: f.SaveDir, Bundled: mods.Bundled,
		Stdout: stdout, Stderr: c.stderr, MemoryLimit: int64(f.MemoryLimit), Poll: f.Poll,
	})
	return mod, openError(err)
}

// matchFlags set up a match.
type matchFlags struct {
	Seed  string   `group:"The match:" placeholder:"S" help:"Fix every random draw, with any word or number."`
	Seats int      `group:"The match:" placeholder:"N" help:"The number of seats."`
	Set   []string `group:"The match:" placeholder:"KEY=VALUE" sep:"none" help:"Override one of the game's options. May be repeated."`
	Give  []string `group:"The match:" placeholder:"ID" help:"Start with this card, joker or other definition in play. May be repeated."`
}

func (f matchFlags) options() luaapi.MatchOptions {
	return luaapi.MatchOptions{Seed: f.Seed, Seats: f.Seats, Set: f.Set, Give: f.Give}
}

// sessionFlags set up a person's play.
type sessionFlags struct {
	matchFlags
	Players int    `group:"The match:" placeholder:"N" help:"How many of the seats are played at this keyboard (1)."`
	Bot     string `group:"The match:" placeholder:"NAME" help:"The bot that plays the other seats."`
	NoWatch bool   `group:"Loading the mod:" help:"Do not reload files when they are saved."`

	Continue bool `group:"The match:" help:"Go on with the saved match. With --seed, --set or --give, go on with the last experiment."`
}

func (f sessionFlags) newSession(c *console, mod *luaapi.Mod, howToPress func(luaapi.Button) string) (*luaapi.Session, error) {
	saveDir, err := mod.SaveDir()
	if err != nil {
		c.say("warning: %v", err)
	}
	session, err := mod.NewSession(luaapi.SessionOptions{
		Match: f.options(), Players: f.Players, Bot: f.Bot, SaveDir: saveDir, Continue: f.Continue,
		Watch: !f.NoWatch, Notify: c.notifier(howToPress),
	})
	if _, told := errors.AsType[*saves.Unusable](err); told {
		return nil, exitStatus(statusFailed)
	} else if errors.Is(err, luaapi.ErrNothingSaved) {
		return nil, fmt.Errorf("%w in %s", err, saveDir)
	}
	return session, err
}
