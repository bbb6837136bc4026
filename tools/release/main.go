// Command release builds the archives of a release, and their checksums. The same commit and Go give the same bytes.
//
//	go run ./tools/release [--targets linux,web] [-o DIR] [--quick]
package main

import (
	"context"
	"log"
	"os"
	"os/signal"
	"slices"

	"github.com/alecthomas/kong"

	"hotdeck/internal/build"
)

type command struct {
	Out     string   `short:"o" placeholder:"DIR" default:"dist" help:"Write the archives here (${default})."`
	Targets []string `placeholder:"NAME" help:"Build only these, such as linux-arm64, windows or web."`
	Quick   bool     `help:"Compile as cheaply as can be, to learn that each target builds. The programs are too slow to ship."`
	Source  string   `placeholder:"DIR" help:"Hotdeck's source, if the working folder is outside it."`

	targets []build.Target
}

func main() {
	log.SetFlags(0)
	var c command
	kong.Parse(&c, kong.Name("release"), kong.Description("Builds Hotdeck's release archives."),
		kong.Exit(func(status int) { os.Exit(min(status, 2)) })) // a wrong call is 2, as in the runner
	if err := c.run(); err != nil {
		log.Fatal("release: ", err)
	}
}

// Validate is called by kong.
func (c *command) Validate() error {
	var chosen []build.Target
	for _, name := range c.Targets {
		targets, err := build.Select(name)
		if err != nil {
			return err
		}
		chosen = append(chosen, targets...)
	}
	c.targets = slices.DeleteFunc(build.Targets(), func(t build.Target) bool { return chosen != nil && !slices.Contains(chosen, t) })
	return nil
}

func (c *command) run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	source, err := build.FindSource(c.Source)
	if err != nil {
		return err
	}
	return release{source: source, quick: c.Quick, stdout: os.Stdout, stderr: os.Stderr}.write(ctx, c.Out, c.targets)
}
