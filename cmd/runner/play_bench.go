package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotdeck/luaapi"
)

// benchCommand is one of the workbench's commands in text play.
type benchCommand struct {
	usage string // its word, and then what may follow
	help  string
	run   func(g *textGame, bench *luaapi.Workbench, argument string) error
}

func (c benchCommand) word() string { return strings.Fields(c.usage)[0] }

var benchCommands = []benchCommand{
	{"lua CODE", "run Lua in the rules, with game, state, find(CARD) and the zones at hand", (*textGame).eval},
	{"complete CODE", "list the names that could come next", (*textGame).complete},
	{"history", "list the Lua that you have typed", (*textGame).listHistory},
	{"find [WORDS]", "list the definitions that have those words", (*textGame).findDefinitions},
	{"give ID", "take one of them", (*textGame).give},
	{"set PATH VALUE", "change a value that state shows", (*textGame).set},
	{"state [PATH]", "show the match's state, hidden or not", (*textGame).showState},
	{"inspect [CARD]", `show a card's file and line, config and state; CARD is a name, an id or "hand 2". Alone, the level or the like`, (*textGame).inspect},
	{"why [N] [all|CARD]", "show the steps of your last action, or of moment N; with hidden cards and all changes; of one card", (*textGame).explain},
	{"timeline [all]", "list the moments of the match, and its branches", (*textGame).showTimeline},
	{"back [N]", "step back a moment, or N. To act there starts a branch", (*textGame).back},
	{"forward [N]", "step forward again", (*textGame).forward},
	{"jump N", "go to moment N", (*textGame).jump},
	{"branch [N]", "go on from here in a new branch, or go to the end of branch N", (*textGame).branch},
	{"redo [on|off]", "play your last action again whenever the rules are saved, and compare", (*textGame).setRedo},
	{"profile [on|off]", "time the actions and the rules' Lua afresh, or stop; alone, show the times", (*textGame).profile},
}

func benchWords() (words []string) {
	for _, command := range benchCommands {
		words = append(words, command.word())
	}
	return words
}

func benchHelp() string {
	lines := []string{"The workbench:"}
	for _, command := range benchCommands {
		lines = append(lines, fmt.Sprintf("  %-19s %s", command.usage, command.help))
	}
	return strings.Join(lines, "\n")
}

// useBench carries out one of benchCommands, or returns errNoCommand.
func (g *textGame) useBench(word, argument string) error {
	at, bench := slices.Index(benchWords(), word), g.session.Workbench()
	if at < 0 || bench == nil {
		return errNoCommand
	}
	command := benchCommands[at]
	if _, wanted, _ := strings.Cut(command.usage, " "); argument == "" && wanted != "" && wanted[0] != '[' {
		return fmt.Errorf("type %s, to %s", command.usage, command.help)
	}
	if word != "lua" && word != "complete" && word != "set" {
		argument = unquote(argument)
	}
	g.atWork = g.atWork || word != "why"
	if err := command.run(g, bench, argument); err != nil {
		return errors.New(err.Error()) // a fault in a cheat is not the match's, and so has not been reported
	}
	return nil
}

func (g *textGame) eval(bench *luaapi.Workbench, code string) error {
	bench.Remember(code)
	results, err := bench.Eval(code)
	if results != "" {
		g.print("%s", results)
	}
	return err
}

func (g *textGame) complete(bench *luaapi.Workbench, code string) error {
	_, names := bench.Complete(code)
	if len(names) == 0 {
		return errors.New("no name fits there")
	}
	g.print("%s", strings.Join(names, "  "))
	return nil
}

func (g *textGame) listHistory(bench *luaapi.Workbench, _ string) error {
	for _, line := range bench.History() {
		g.print("%s", line)
	}
	return nil
}

func (g *textGame) findDefinitions(bench *luaapi.Workbench, search string) error {
	found := bench.Definitions(search)
	if len(found) == 0 {
		return fmt.Errorf("no definition has %q", search)
	}
	var rows [][]string
	for _, d := range found {
		rows = append(rows, []string{d.ID, d.Kind, fmt.Sprintf("%s:%d", d.File, d.Line), strings.TrimSuffix(d.Name+": "+d.Text, ": ")})
	}
	g.printColumns(rows)
	return nil
}

func (g *textGame) give(bench *luaapi.Workbench, id string) error {
	err := bench.Give(g.seat, id)
	if err == nil {
		g.print("Gave %s.", id)
	}
	return err
}

// set reads PATH VALUE, or PATH = VALUE, whose path may have spaces.
func (g *textGame) set(bench *luaapi.Workbench, typed string) error {
	path, value, found := strings.Cut(typed, "=")
	if !found || strings.Contains(path, "{") {
		path, value, _ = strings.Cut(typed, " ")
	}
	if err := bench.Set(path, value); err != nil {
		return err
	}
	if node, err := bench.State(path); err == nil { // it may have been removed
		g.print("%s = %s", node.Text, node.Value)
	}
	return nil
}

// These are how many levels of a tree are printed. Below them a table is a summary.
const (
	stateLevels = 2
	allLevels   = -1
)

func (g *textGame) showState(bench *luaapi.Workbench, path string) error {
	node, err := bench.State(path)
	switch {
	case err != nil:
		return err
	case path != "":
		g.printTree(node, "", stateLevels)
		return nil
	}
	for _, part := range node.Children {
		if part.Text == "objects" { // the zones list most of them
			g.printTree(part, "", 0)
		} else {
			g.printTree(part, "", 1)
		}
	}
	return nil
}

func (g *textGame) inspect(bench *luaapi.Workbench, which string) error {
	node, err := bench.Inspect(which)
	if err == nil {
		g.print("%s: %s", node.Text, node.Value)
		for _, child := range node.Children {
			g.printTree(child, "  ", stateLevels)
		}
	}
	return err
}

func (g *textGame) explain(bench *luaapi.Workbench, argument string) (err error) {
	moment := bench.LastAction()
	first, rest, _ := strings.Cut(argument, " ")
	if number, err := strconv.Atoi(first); err == nil {
		moment, argument = number, strings.TrimSpace(rest)
	}
	var trace luaapi.Node
	switch strings.ToLower(argument) {
	case "":
		trace, err = bench.WhyAs(g.seat, moment)
	case "all":
		trace, err = bench.Why(moment)
	default:
		trace, err = bench.WhyOf(argument, moment)
	}
	if err != nil {
		return err
	}
	if trace.Text = fmt.Sprintf("Moment %d: %s", moment, trace.Text); len(trace.Children) == 0 {
		trace.Children = []luaapi.Node{{Text: `It ran no script. "why all" lists what it changed.`}}
	}
	g.printTree(trace, "", allLevels)
	return nil
}
