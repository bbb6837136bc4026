package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/mods"
)

const description = "Hotdeck runs games whose rules are Lua, and reloads them as you save."

// example is a call, less the command's name, and what it does.
type example struct{ call, does string }

// guides has the examples and the manual's page for each command, and under "runner" for the whole.
var guides = map[string]struct {
	page     string
	examples []example
}{
	"runner": {"tutorial", []example{
		{"", "list the bundled games"},
		{"balatro-like", "play one"},
		{"new my-game", "start your own"},
		{"my-game", "play it, reloading at each save"},
	}},
	"run": {"hot-reload", []example{
		{"balatro-like --give magpie", "start with a joker"},
		{"balatro-like --with harbour", "with an add-on"},
		{"game.love", "a LÖVE game"},
		{"my-game --headless --frames 60", "one second, with no window"},
	}},
	"play": {"workbench", []example{
		{"duel", "against a bot"},
		{"duel --players 2 --seed 7", "two people, and a fixed deal"},
		{"duel --continue", "go on with the saved match"},
	}},
	"replay": {"replays", []example{
		{"duel", "watch your latest duel"},
		{"FILE my-game --verify", "do today's rules play it the same?"},
	}},
	"join": {"joining", []example{
		{"URL --name Ada", "take a seat"},
		{"URL --spectate --text", "watch in the terminal"},
	}},
	"serve": {"network", []example{
		{"duel", "for this machine only"},
		{"doudizhu --listen 0.0.0.0:7777", "for the whole network"},
		{"doudizhu --players 2", "two people and a bot"},
	}},
	"new": {"new", []example{
		{"my-game", "a small card game"},
		{"my-poker --from balatro-like", "a copy to edit"},
		{"my-jokers --addon balatro-like", "an add-on"},
	}},
	"check": {"editor", []example{
		{"my-game", "find its mistakes"},
		{"duel --list", "print the names that it defines"},
		{"my-game --stubs", "set up completion in an editor"},
	}},
	"test": {"rules", []example{
		{"my-game", "run tests/**/*_test.lua"},
		{"my-game magpie --watch", "run some again at each save"},
	}},
	"sim": {"balance", []example{
		{"duel --runs 1000 --report duel.html", "a page of charts"},
		{"duel --bot smart,random", "one bot against another"},
		{"my-duel --against duel", "what did my edit change?"},
	}},
	"pack": {"packing", []example{
		{"my-game", "a program for this machine"},
		{"my-game --target windows -o game.exe", "one for Windows"},
		{"my-game --target web -o site", "a static site"},
	}},
}

// addGuides is a kong.PostBuild hook.
func addGuides(parser *kong.Kong) error {
	for _, node := range append([]*kong.Node{parser.Model.Node}, parser.Model.Children...) {
		guide, ok := guides[node.Name]
		if !ok {
			continue
		}
		program, width := node.FullPath(), 0
		for _, e := range guide.examples {
			width = max(width, len(e.call))
		}
		node.Detail = "Examples:\n\n"
		for _, e := range guide.examples {
			node.Detail += fmt.Sprintf("  %s %-*s  # %s\n", program, width, e.call, e.does)
		}
		node.Detail += fmt.Sprintf("\nThe manual has more, in docs/%s.md.", guide.page)
	}
	return nil
}

// helpCommand is --help under the name that many try first.
type helpCommand struct {
	Command string `arg:"" optional:"" help:"The command to explain."`
}

func (h helpCommand) Run(call *kong.Context) error {
	args := []string{"--help"}
	if names := commandNames(call.Kong); slices.Contains(names, h.Command) {
		args = []string{h.Command, "--help"}
	} else if h.Command != "" {
		return wrongCall{fmt.Errorf("there is no command %q%s", h.Command, report.Hint(h.Command, names))}
	}
	_, err := call.Parse(args)
	return err
}

func commandNames(parser *kong.Kong) (names []string) {
	for _, command := range parser.Model.Children {
		names = append(names, command.Name)
	}
	return names
}

// checkFirstWord refuses a misspelt command, which would otherwise be taken for the name of a mod to run.
func checkFirstWord(parser *kong.Kong, word string) error {
	commands := commandNames(parser)
	if strings.HasPrefix(word, "-") || slices.Contains(commands, word) {
		return nil
	}
	games, _ := fs.Glob(mods.Bundled, "*") // the pattern is sound
	nearest := report.Nearest(word, slices.Concat(commands, games))
	if !slices.Contains(commands, nearest) {
		return nil
	}
	if _, err := modfs.Open(word, mods.Bundled); !errors.Is(err, modfs.ErrNotFound) {
		return nil
	}
	return wrongCall{fmt.Errorf("%q: no such command or mod (did you mean %q?)", word, nearest)}
}

// pointToHelp adds the help that is of most use to an error from parsing a command line.
func pointToHelp(err error) error {
	help := "runner --help"
	if parsing, ok := errors.AsType[*kong.ParseError](err); ok && parsing.Context != nil && parsing.Context.Selected() != nil {
		help = "runner " + parsing.Context.Selected().Name + " --help"
	}
	return wrongCall{fmt.Errorf("%w (see %s)", err, help)}
}
