// Command runner plays, checks, tests and simulates Hotdeck mods.
package main

import (
	"errors"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

type cli struct {
	Run    runCommand    `cmd:"" default:"withargs" help:"Play a mod in a window. This is the default command."`
	Play   playCommand   `cmd:"" help:"Play a rules mod as text."`
	Replay replayCommand `cmd:"" help:"Play a recorded match, or verify it against today's rules."`
	Join   joinCommand   `cmd:"" help:"Take a seat at a match that runner serve hosts."`
	New    newCommand    `cmd:"" help:"Start a game, a copy of a mod, or an add-on."`
	Check  checkCommand  `cmd:"" help:"Load a mod and report what is wrong with it."`
	Test   testCommand   `cmd:"" help:"Run a mod's tests."`
	Sim    simCommand    `cmd:"" help:"Have bots play many matches."`
	Pack   packCommand   `cmd:"" help:"Make a game that players can run: a .love, an executable, an app or a site."`
	Serve  serveCommand  `cmd:"" help:"Host a rules mod's matches for players on a network."`

	Version versionCommand `cmd:"" help:"Print the versions of the runner and its APIs, as --version does."`
	Help    helpCommand    `cmd:"" help:"Explain a command."`
}

// gcPercent trades memory for time. Lua makes garbage fast on a small heap, which at Go's default
// of 100 has the collector running a quarter of the time.
const gcPercent = 400

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	os.Exit(execute(os.Args[1:], &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}))
}

func execute(args []string, c *console) int {
	err := start(args, c)
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if isWrongCall(err) {
		c.say("runner: %v", err)
		return statusWrongCall
	}
	c.say("%v", err)
	return statusFailed
}

func newParser(c *console) *kong.Kong {
	return kong.Must(&cli{},
		kong.Name("runner"),
		kong.Description(description),
		kong.Writers(c.stdout, c.stderr),
		kong.PostBuild(addGuides),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}))
}

func dispatch(args []string, c *console) error {
	if len(args) == 0 {
		return welcome(c)
	}
	if args[0] == "--version" { // as a flag, it would be in the help of every command
		return versionCommand{}.Run(c)
	}
	parser := newParser(c)
	if err := checkFirstWord(parser, args[0]); err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return pointToHelp(err)
	}
	return command.Run(c)
}
