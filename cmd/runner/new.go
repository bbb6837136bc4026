package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"hotdeck/internal/scaffold"
	"hotdeck/internal/terminal"
	"hotdeck/mods"
)

// newCommand starts a mod's folder.
type newCommand struct {
	Dir   string   `arg:"" help:"The folder to make, or an empty one. It names the mod."`
	From  *string  `placeholder:"MOD" xor:"source" help:"Copy this mod, in place of the small card game."`
	Addon *string  `placeholder:"MOD" xor:"source" help:"Start an add-on for this mod."`
	With  []string `placeholder:"MOD" sep:"none" help:"A mod that the other depends on, if it is not found by itself."`
}

func (n *newCommand) Run(c *console) error {
	program, installed := programName()
	options := scaffold.Options{With: n.With, Bundled: mods.Bundled, Program: program}
	if n.From != nil {
		options.From = *n.From
	} else if n.Addon != nil {
		options.AddOn = *n.Addon
	}
	if options.From+options.AddOn == "" && (n.From != nil || n.Addon != nil || len(n.With) > 0) {
		return wrongCall{errors.New("name a mod with --from MOD or --addon MOD")}
	}
	project, err := scaffold.Create(n.Dir, options)
	if _, refused := errors.AsType[scaffold.Refusal](err); refused {
		return wrongCall{err}
	} else if err != nil {
		c.say("%v\nNothing was made.", err)
		return exitStatus(statusFailed)
	}

	what := project.Title
	if project.AddOnFor != "" {
		what += ", an add-on for " + project.AddOnFor
	}
	c.print("Made %s, with the id %s. Next:\n", what, project.ID)
	if dir := filepath.Clean(n.Dir); strings.HasPrefix(dir, "-") {
		c.print("  %s", terminal.Command("cd", "./"+dir))
	} else if dir != "." {
		c.print("  %s", terminal.Command("cd", dir))
	}
	for _, command := range project.Commands(program) {
		c.print("  %s", command)
	}
	if !installed {
		c.say("\nThose need runner on the PATH: go install ./cmd/runner puts it in Go's bin folder.")
	}
	return nil
}

// programName returns what starts this program from any folder. A build of "go run" does not last, so nothing does.
func programName() (name string, works bool) {
	self, err := os.Executable()
	if err != nil || strings.Contains(self, "go-build") {
		_, err := exec.LookPath("runner")
		return "runner", err == nil
	}
	if found, err := exec.LookPath(filepath.Base(self)); err == nil && sameFile(found, self) {
		return strings.TrimSuffix(filepath.Base(self), ".exe"), true
	}
	return self, true
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
