package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

const joinHelp = `Type an action's number, or its name and choice: "play 1 2 5" picks cards by place or by name.
  look   show the match again, with every card's text
  bot    let the server's bot take one action
  undo   take back your last action, if the server allows it
  who    show who has each seat
  start  stop waiting for players, and have bots fill the empty seats
  token  show what --token needs to take this seat from another computer
  quit   leave; the same command takes this seat again
If the game has an action of the same name, put / before the command.`

// localCommands need the hidden state or the rules, which only the server has.
var localCommands = append([]string{"save", "record", "load", "seat", "reload", "disable"}, benchWords()...)

// untimedCommands need not wait for the seat's turn.
var untimedCommands = append([]string{"", "help", "?", "look", "undo", "who", "start", "token", "quit", "exit"}, localCommands...)

// textGuest is a place at a server's table in the terminal.
type textGuest struct {
	textSeat
	remote *luaapi.Remote
	piped  bool // so its lines were written without seeing whose turn it is
}

func joinText(c *console, remote *luaapi.Remote) error {
	g := &textGuest{remote: remote, piped: !isTerminal(c.stdin)}
	g.textSeat = textSeat{console: c, table: g, seat: remote.State().Seat}
	c.say("Type help for the commands.")
	err := g.play()
	if wasSentAway(remote.State()) {
		return exitStatus(statusFailed) // a notice has said why
	}
	return err
}

func (g *textGuest) play() error {
	lines := readLines(g.stdin)
	for typed := false; g.follow(); {
		select {
		case <-g.remote.Changed():
		case line, open := <-lines:
			switch {
			case open:
				if typed = true; !g.obeyInTurn(strings.TrimSpace(line)) {
					return nil
				}
			case g.seat == 0:
				lines = nil // a spectator watches on
			case !typed:
				return g.autoplay()
			default:
				return nil
			}
		}
	}
	return nil
}

// follow shows what has changed, and reports whether play goes on.
func (g *textGuest) follow() bool {
	g.remote.Poll()
	if !g.remote.State().Waiting { // the cards are shown when they are in play
		g.printEvents()
		_ = g.printView() // the view is at hand
	}
	return g.goesOn()
}

func (g *textGuest) goesOn() bool {
	state := g.remote.State()
	return state.Err == nil && state.View.Result == nil
}

func (g *textGuest) hasTurn() bool {
	state := g.remote.State()
	return state.Connected && slices.ContainsFunc(state.View.Actions, func(a match.ActionView) bool { return !a.Free })
}

// obeyInTurn is obey that first waits for the seat's turn, if the line is piped and needs it.
func (g *textGuest) obeyInTurn(line string) bool {
	word, _, _ := strings.Cut(strings.ToLower(strings.TrimPrefix(line, "/")), " ")
	if g.piped && g.seat != 0 && !slices.Contains(untimedCommands, word) {
		for g.follow() && !g.hasTurn() {
			<-g.remote.Changed()
		}
	}
	return !g.goesOn() || g.obey(line)
}

// autoplay has the server's bot play the seat, as there is nobody to ask.
func (g *textGuest) autoplay() error {
	g.say("There is no input to read, so the server's bot plays.")
	for refusedAt := -1; g.goesOn(); g.printEvents() {
		revision := g.remote.Revision()
		if !g.hasTurn() || revision == refusedAt {
			<-g.remote.Changed()
			g.remote.Poll()
			continue
		}
		err := g.remote.Auto(context.Background())
		if _, refused := errors.AsType[match.Refusal](err); refused {
			refusedAt = revision
		} else if err != nil && g.goesOn() {
			return err
		}
	}
	g.follow()
	return nil
}

func (g *textGuest) Revision() int                 { return g.remote.Revision() }
func (g *textGuest) View(int) (*match.View, error) { return g.remote.State().View, nil }
func (g *textGuest) Events(int) []*plain.Table     { return g.remote.Events() }

func (g *textGuest) Send(_ int, action match.Action) error {
	return g.remote.Send(context.Background(), action)
}

func (g *textGuest) command(word, argument string) error {
	if slices.Contains(localCommands, word) {
		return fmt.Errorf("%s is not available in a network match, as only the server has the rules and the hidden cards", word)
	}
	if argument != "" {
		return errNoCommand
	}
	switch state := g.remote.State(); word {
	case "help", "?":
		g.print("%s", joinHelp)
	case "who":
		g.print("%s", strings.Join(luaapi.Roster(state), "\n"))
	case "token":
		g.print("%s", cmp.Or(state.Token, "A spectator has no token."))
	case "start":
		return g.remote.Start(context.Background())
	case "undo":
		return g.Send(g.seat, match.Action{Name: match.ActionUndo})
	case "bot":
		return g.remote.Auto(context.Background())
	default:
		return errNoCommand
	}
	return nil
}
