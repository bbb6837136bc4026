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

	MemoryLimit byteSize `placeholder:"SIZE" help:"Stop a mod that needs more memory than this, such as 512MiB (2GiB)."`
	Poll        bool     `help:"Look for edits four times a second, on a drive that sends no file events."`
}

// open opens the mod, which prints to stdout.
func (f modFlags) open(c *console, stdout io.Writer) (*luaapi.Mod, error) {
	mod, err := luaapi.Open(f.Mod, luaapi.Options{
		With: f.With, Bundled: mods.Bundled, Stdout: stdout, Stderr: c.stderr, MemoryLimit: int64(f.MemoryLimit), Poll: f.Poll,
	})
	if _, inMod := errors.AsType[report.Problems](err); err != nil && !inMod {
		return nil, wrongCall{err}
	}
	return mod, err
}

// matchFlags set up a match.
type matchFlags struct {
	Seed  string   `placeholder:"S" help:"Fix every random draw."`
	Seats int      `placeholder:"N" help:"The number of seats."`
	Set   []string `placeholder:"KEY=VALUE" sep:"none" help:"Override one of the game's options. May be repeated."`
	Give  []string `placeholder:"ID" help:"Start with this definition in play. May be repeated."`
}

func (f matchFlags) options() luaapi.MatchOptions {
	return luaapi.MatchOptions{Seed: f.Seed, Seats: f.Seats, Set: f.Set, Give: f.Give}
}

// sessionFlags set up a person's play.
type sessionFlags struct {
	matchFlags
	Players int    `placeholder:"N" help:"How many of the seats are played at this keyboard (1)."`
	Bot     string `placeholder:"NAME" help:"The bot that plays the other seats."`
	NoWatch bool   `help:"Do not reload files when they are saved."`
}

func (f sessionFlags) sessionOptions(c *console, howToPress func(luaapi.Button) string) luaapi.SessionOptions {
	return luaapi.SessionOptions{Match: f.options(), Players: f.Players, Bot: f.Bot, Watch: !f.NoWatch, Notify: c.notifier(howToPress)}
}

// notifier prints notices to the terminal, where howToPress stands in for each button.
func (c *console) notifier(howToPress func(luaapi.Button) string) func(string, *luaapi.Notice) {
	return func(_ string, notice *luaapi.Notice) {
		if notice == nil {
			return
		}
		if notice.Level != luaapi.Error {
			c.say("%s", notice.Title)
		}
		for _, line := range notice.Lines {
			if line.Code {
				line.Text = "    " + line.Text
			}
			c.say("%s", line.Text)
		}
		if notice.Level == luaapi.Error {
			c.say("%s", notice.Title)
		}
		for _, button := range notice.Buttons {
			c.say("%s: %s.", button.Label, howToPress(button))
		}
	}
}
