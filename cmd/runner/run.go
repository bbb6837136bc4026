package main

import "hotdeck/luaapi"

// runCommand plays a mod's view.
type runCommand struct {
	modFlags
	sessionFlags
	Args []string `arg:"" optional:"" help:"Arguments for the game, after --."`
	windowFlags
}

// Validate is called by kong.
func (r *runCommand) Validate() error { return r.check() }

func (r *runCommand) Run(c *console) error {
	mod, err := r.openToPlay(c, r.scripted())
	if err != nil {
		return err
	}
	return r.play(c, mod)
}

func (r *runCommand) play(c *console, mod *luaapi.Mod) error {
	scripted := r.scripted()
	r.NoWatch = r.NoWatch || scripted
	stage, err := r.newStage(c, luaapi.GameOptions{
		Args: r.Args, SaveDir: r.SaveDir, Seed: r.Seed, Watch: !r.NoWatch, Notify: c.notifier(howToPressInWindow),
		Workbench: true,
	})
	if err != nil {
		return err
	}
	defer stage.close()
	if stage.noDisplay != nil && mod.HasRules() && !scripted {
		c.say("runner: %v; playing as text instead", stage.noDisplay)
		return playText(c, mod, r.sessionFlags)
	}
	if !mod.HasRules() && !r.Continue {
		return stage.run(mod.NewGame, func() bool { return false })
	}
	session, err := r.newSession(c, mod, howToPressInWindow)
	if err != nil {
		return err
	}
	defer session.Close()
	return stage.run(session.NewGame, func() bool { return scripted && session.Match().Fault() != nil })
}
