package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// replayCommand plays a recorded match.
type replayCommand struct {
	File string   `arg:"" help:"A replay, or a mod for the latest replay in its save folder."`
	Mod  string   `arg:"" optional:"" help:"The game, unless it is bundled or in the current folder."`
	With []string `placeholder:"ADDON" sep:"none" help:"An add-on that is neither bundled nor installed. May be repeated."`

	Verify  bool   `xor:"how" help:"Show nothing, and name the first action at which today's rules differ."`
	Text    bool   `xor:"how" help:"Print the match as text."`
	Seat    int    `placeholder:"N" default:"1" help:"Watch from this seat."`
	SaveDir string `placeholder:"DIR" help:"The game's save folder, which is only read."`
	NoWatch bool   `help:"Do not reload files when they are saved."`
	windowFlags
}

// Validate is called by kong.
func (r *replayCommand) Validate() error {
	if (r.Text || r.Verify) && r.scripted() {
		return errors.New("--text and --verify have no frames, so they cannot go with --frames or --script")
	}
	if r.Seat < 1 {
		return fmt.Errorf("--seat must be 1 or more, not %d", r.Seat)
	}
	return r.check()
}

func (r *replayCommand) Run(c *console) error {
	recording, err := r.read(c)
	if err != nil {
		return err
	}
	printed := c.stdout
	if r.Verify {
		printed = io.Discard
	}
	mod, err := r.findMods(c, recording, printed)
	if err != nil {
		return err
	}
	switch {
	case r.Verify, r.Text:
	case !mod.HasView() && r.scripted():
		return wrongCall{fmt.Errorf("%s has no main.lua, so its replay can only be played with --text", mod.Name())}
	case !mod.HasView():
		c.say("runner: %s has no main.lua; playing as text instead", mod.Name())
	default:
		stage, err := r.newStage(c, luaapi.GameOptions{})
		if err != nil {
			return err
		}
		defer stage.close()
		if stage.noDisplay == nil || r.scripted() {
			return r.show(stage, mod, recording)
		}
		c.say("runner: %v; playing as text instead", stage.noDisplay)
	}
	return r.tell(c, mod, recording)
}

// show plays the replay in the mod's view, which gets a scratch save folder, so that it cannot count the match as the player's.
func (r *replayCommand) show(stage *stage, mod *luaapi.Mod, recording *match.Recording) error {
	scratch, err := copySettings(mod)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	stage.options.SaveDir = scratch
	viewer, err := mod.NewViewer(recording, luaapi.ViewerOptions{
		Seat: r.Seat, SaveDir: scratch, Watch: !r.NoWatch && !r.scripted(), Notify: stage.notifier(howToPressInWindow),
	})
	if err != nil {
		return r.failure(err)
	}
	defer viewer.Close()
	return stage.run(viewer.NewGame, func() bool {
		playback := viewer.Playback()
		return (r.scripted() || r.Headless) && (playback.Err() != nil || playback.Match().Fault() != nil)
	})
}

// failure names the file in an error of the replay's, and leaves alone one of the call's.
func (r *replayCommand) failure(err error) error {
	if isWrongCall(err) {
		return err
	}
	return fmt.Errorf("%s: %w", r.File, err)
}
