package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"hotdeck/engine/desktop"
	"hotdeck/luaapi"
)

// windowFlags say how a view is run.
type windowFlags struct {
	Headless bool   `group:"Running without a player:" help:"Use no window or speaker."`
	Frames   *int   `group:"Running without a player:" placeholder:"N" help:"Run N frames of 1/60 s, then exit. In a local game they go as fast as they can."`
	Script   string `group:"Running without a player:" placeholder:"FILE" help:"Take input and frames from a script; - is standard input."`
}

func (f windowFlags) check() error {
	if f.Frames != nil && *f.Frames < 0 {
		return fmt.Errorf("--frames must be 0 or more, not %d", *f.Frames)
	}
	return nil
}

func (f windowFlags) scripted() bool { return f.Frames != nil || f.Script != "" }

// stage is where a view is about to run.
type stage struct {
	*console
	options   luaapi.GameOptions
	window    *desktop.Window // nil if headless
	noDisplay error
	script    *os.File // nil unless it is a file
}

// newStage adds the script and the devices to options. The window opens only in run.
func (f windowFlags) newStage(c *console, options luaapi.GameOptions) (_ *stage, err error) {
	s := &stage{console: c}
	switch f.Script {
	case "":
	case "-":
		options.Script, options.ScriptName = c.stdin, "stdin"
	default:
		if s.script, err = os.Open(f.Script); err != nil {
			return nil, wrongCall{fmt.Errorf("--script: %w", err)}
		}
		options.Script, options.ScriptName = s.script, f.Script
	}
	if f.Frames != nil {
		if options.Frames = *f.Frames; options.Frames == 0 {
			options.Script = strings.NewReader("") // load the game, and no more
		}
	}
	if !f.Headless {
		s.window, s.noDisplay = desktop.NewWindow(), desktop.Available()
		options.Display, options.Input, options.Speaker = s.window, s.window, new(desktop.Speaker)
		if !f.scripted() {
			options.OnError = c.sayGameError
		}
	}
	s.options = options
	return s, nil
}

func (s *stage) close() {
	if s.script != nil {
		_ = s.script.Close() // it is only read
	}
}

// whyNot returns nil if the view can run.
func (s *stage) whyNot() error {
	if s.noDisplay != nil {
		return fmt.Errorf("runner: %w; --headless runs without one", s.noDisplay)
	}
	return nil
}

// run plays a game to its end. That is a failure if failed says so then.
func (s *stage) run(newGame func(luaapi.GameOptions) (*luaapi.Game, error), failed func() bool) error {
	game, err := newGame(s.options)
	if err != nil {
		return wrongCall{err}
	}
	if err := s.whyNot(); err != nil {
		return err
	}
	ctx, stop := untilInterrupt()
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills the process
	run := func(ctx context.Context) error {
		status, err := game.Run(ctx)
		if status == 0 && failed() {
			status = statusFailed
		}
		return s.outcome(status, err)
	}
	if s.window == nil {
		return run(ctx)
	}
	return s.window.Run(ctx, run)
}

func howToPressInWindow(button luaapi.Button) string { return "press " + strings.ToUpper(button.Key) }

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
