package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"hotdeck/engine/desktop"
	"hotdeck/luaapi"
)

// runCommand plays a mod's view.
type runCommand struct {
	modFlags
	sessionFlags
	Args     []string `arg:"" optional:"" help:"Arguments for the game, after --."`
	Headless bool     `help:"Use no window or speaker."`
	Frames   *int     `placeholder:"N" help:"Run N frames of 1/60 s as fast as they go, then exit."`
	Script   string   `placeholder:"FILE" help:"Take input and frames from a script; - is standard input."`
}

// Validate is called by kong.
func (r *runCommand) Validate() error {
	if r.Frames != nil && *r.Frames < 0 {
		return fmt.Errorf("--frames must be 0 or more, not %d", *r.Frames)
	}
	return nil
}

func (r *runCommand) Run(c *console) error {
	mod, err := r.openToPlay(c, r.Frames != nil || r.Script != "")
	if err != nil {
		return err
	}
	options := luaapi.GameOptions{Args: r.Args, SaveDir: r.SaveDir, Seed: r.Seed}
	switch r.Script {
	case "":
	case "-":
		options.Script, options.ScriptName = c.stdin, "stdin"
	default:
		script, err := os.Open(r.Script)
		if err != nil {
			return wrongCall{fmt.Errorf("--script: %w", err)}
		}
		defer func() { _ = script.Close() }() // it is only read
		options.Script, options.ScriptName = script, r.Script
	}
	if r.Frames != nil {
		if options.Frames = *r.Frames; options.Frames == 0 {
			options.Script = strings.NewReader("") // load the game, and no more
		}
	}
	return r.play(c, mod, options)
}

func (r *runCommand) play(c *console, mod *luaapi.Mod, options luaapi.GameOptions) error {
	scripted := options.Frames > 0 || options.Script != nil
	var window *desktop.Window
	var noDisplay error
	if !r.Headless {
		if noDisplay = desktop.Available(); noDisplay != nil && mod.HasRules() && !scripted {
			c.say("runner: %v; playing as text instead", noDisplay)
			return playText(c, mod, r.sessionFlags)
		}
		window = desktop.NewWindow()
		options.Display, options.Input, options.Speaker = window, window, new(desktop.Speaker)
		if !scripted {
			options.OnError = c.sayGameError
		}
	}
	newGame, unmended := mod.NewGame, func() bool { return false }
	howToPress := func(b luaapi.Button) string { return "press " + strings.ToUpper(b.Key) }
	r.NoWatch = r.NoWatch || scripted
	options.Watch, options.Notify = !r.NoWatch, c.notifier(howToPress)
	if mod.HasRules() || r.Continue {
		session, err := r.newSession(c, mod, howToPress)
		if err != nil {
			return err
		}
		defer session.Close()
		newGame, unmended = session.NewGame, func() bool { return scripted && session.Match().Fault() != nil }
	}
	game, err := newGame(options)
	if err != nil {
		return wrongCall{err}
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills the process
	run := func(ctx context.Context) error {
		status, err := game.Run(ctx)
		if status == 0 && unmended() {
			status = statusFailed
		}
		return c.outcome(status, err)
	}
	if r.Headless {
		return run(ctx)
	}
	if noDisplay != nil {
		return fmt.Errorf("runner: %w; --headless runs without one", noDisplay)
	}
	return window.Run(ctx, run)
}

// outcome turns the end of a game into the runner's own.
func (c *console) outcome(status int, err error) error {
	if _, ok := errors.AsType[luaapi.ScriptError](err); ok {
		return wrongCall{err}
	}
	if err != nil {
		c.sayGameError(err)
	}
	if status != 0 {
		return exitStatus(status)
	}
	return nil
}

func (c *console) sayGameError(err error) {
	c.say("%s", strings.TrimSpace(err.Error()+"\n"+luaapi.Traceback(err)))
}
