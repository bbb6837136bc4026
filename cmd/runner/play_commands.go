package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hotdeck/engine/match"
)

const playHelp = `Type an action's number, or its name and choice: "play 1 2 5" picks cards by place or by name.
  look         show the match again, with every card's text
  bot          let the bot take one action
  undo         take back your last action
  seat N       act for another player at this keyboard
  save FILE    save the match
  record FILE  write a replay, now and when play ends
  load FILE    go on from a saved match, or from the end of a replay
  reload       apply edited files now
  disable      switch off the definition that failed, and try again
  quit`

const clashHelp = "If the game has an action of the same name, put / before the command."

func (g *textGame) command(word, argument string) error {
	if err := g.useBench(word, argument); !errors.Is(err, errNoCommand) {
		return err
	}
	argument = unquote(argument)
	if useFile := map[string]func(string) error{"save": g.save, "load": g.load, "record": g.record}[word]; useFile != nil {
		if argument == "" {
			return fmt.Errorf("name the file, as in: %s match.json", word)
		}
		return useFile(argument)
	}
	if word == "seat" {
		return g.changeSeat(argument)
	}
	switch strings.TrimSpace(word + " " + strings.ToLower(argument)) {
	case "help", "?":
		if g.print("%s", playHelp); g.session.Workbench() != nil {
			g.print("%s", benchHelp())
		}
		g.print(clashHelp)
	case "reload":
		g.session.Reload()
	case "disable":
		if !g.session.Disable() {
			return errors.New("no definition has failed")
		}
	case "undo":
		return g.undo()
	case "bot":
		return g.playBot(true)
	default:
		return errNoCommand
	}
	return nil
}

// undo is for whichever player may, since an action may have passed the keyboard on.
func (g *textGame) undo() error {
	undoer := g.seat
	for seat := 1; seat <= g.session.Players(); seat++ {
		if view, err := g.session.Match().View(seat); err == nil && view.Undo {
			undoer = seat
		}
	}
	return g.session.SendAs(undoer, match.Action{Name: match.ActionUndo})
}

func (g *textGame) changeSeat(typed string) error {
	seat, err := strconv.Atoi(typed)
	if err != nil || seat < 1 || seat > g.session.Players() {
		return fmt.Errorf("give a seat from 1 to %d: --players says how many are played here", g.session.Players())
	}
	g.seat, g.shown = seat, 0
	return nil
}

func unquote(argument string) string { return strings.Trim(argument, `"`) }
