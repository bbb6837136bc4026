package main

import (
	"fmt"
	"strings"
	"time"

	"hotdeck/engine/sim"
	"hotdeck/luaapi"
)

// simCommand has bots play many matches.
type simCommand struct {
	modFlags
	matchFlags
	Runs int      `default:"100" placeholder:"N" help:"How many matches to play (${default})."`
	Bot  []string `placeholder:"A,B" help:"A bot for each seat, or one for all (random)."`
	Jobs int      `placeholder:"N" help:"How many to play at once (one for each core)."`
	JSON bool     `help:"Print the report as JSON."`
}

// maxJobs bounds the Lua states, as each job has one.
const maxJobs = 256

// Validate is called by kong.
func (s *simCommand) Validate() error {
	switch {
	case s.Runs < 1:
		return fmt.Errorf("--runs must be 1 or more, not %d", s.Runs)
	case s.Jobs < 0 || s.Jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d, not %d", maxJobs, s.Jobs)
	}
	return nil
}

func (s *simCommand) Run(c *console) error {
	mod, err := s.open(c, c.stderr) // standard output is the result's
	if err != nil {
		return err
	}
	result, err := mod.Simulate(luaapi.SimOptions{Match: s.options(), Bots: s.Bot, Runs: s.Runs, Jobs: s.Jobs})
	if err != nil {
		return err
	}
	for _, failure := range result.Failures {
		c.say("run %d (--seed %s): %v", failure.Run, failure.Seed, failure.Err)
	}
	if s.JSON {
		err = c.printJSON(result)
	} else {
		printReport(c, result)
	}
	if err == nil && result.Errors > 0 {
		return exitStatus(statusFailed)
	}
	return err
}

func printReport(c *console, result sim.Report) {
	share := func(count int) string {
		return fmt.Sprintf("%d (%.1f%%)", count, 100*float64(count)/float64(result.Runs))
	}
	played := plural(result.Actions, "action")
	if result.Ticks > 0 {
		gameTime := time.Duration(float64(result.Ticks)/result.Rate) * time.Second
		played += fmt.Sprintf(" and %s (%v of play)", plural(result.Ticks, "tick"), gameTime)
		played = strings.TrimPrefix(played, "0 actions and ")
	}
	c.print("%s, %s, %s", plural(result.Runs, "run"), played, plural(result.Errors, "error"))
	for i, wins := range result.Wins {
		c.print("seat %d wins: %s", i+1, share(wins))
	}
	c.print("no winner: %s", share(result.Draws))
	c.print("digest: %s", result.Digest)
}
