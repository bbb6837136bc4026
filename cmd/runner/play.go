package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// playCommand plays a rules mod as text.
type playCommand struct {
	modFlags
	sessionFlags
}

const playHelp = `Type an action's number, or its name and choice: "play 1 2 5" picks cards by place or by name.
  look      show the match again
  bot       let the bot take one action
  reload    apply edited files now
  disable   switch off the definition that failed, and try again
  quit`

// maxAutoActions ends a match that the bot never finishes.
const maxAutoActions = 100_000

func (p *playCommand) Run(c *console) error {
	mod, err := p.open(c, c.stdout)
	if err != nil {
		return err
	}
	return playText(c, mod, p.sessionFlags)
}

// textGame is a session in the terminal.
type textGame struct {
	*console
	session *luaapi.Session
	shown   int // the revision of the match that was last printed
}

func playText(c *console, mod *luaapi.Mod, flags sessionFlags) error {
	session, err := mod.NewSession(flags.sessionOptions(c, func(luaapi.Button) string { return `type "disable"` }))
	if err != nil {
		return err
	}
	defer session.Close()
	game := &textGame{console: c, session: session}
	c.print("%s, seed %s. Type help for the commands.", mod.Name(), session.Match().Seed())
	game.showChanges()

	lines := readLines(c.stdin)
	for typed := false; session.Match().Result() == nil; {
		select {
		case <-session.Saves():
			session.Reload()
		case line, open := <-lines:
			if !open && !typed {
				return game.autoplay()
			}
			if typed = true; !open || !game.obey(strings.TrimSpace(line)) {
				return game.outcome()
			}
		}
		session.Poll()
		game.showChanges()
	}
	return nil
}

func readLines(input io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(input); scanner.Scan(); {
			lines <- strings.TrimPrefix(scanner.Text(), "\ufeff")
		}
	}()
	return lines
}

// outcome fails if the game is left at an error in the rules, which has been reported.
func (g *textGame) outcome() error {
	if g.session.Match().Fault() != nil {
		return exitStatus(statusFailed)
	}
	return nil
}

// obey carries out one line, and reports whether to go on.
func (g *textGame) obey(line string) bool {
	var err error
	switch strings.ToLower(line) {
	case "":
	case "quit", "exit":
		return false
	case "help", "?":
		g.print("%s", playHelp)
	case "look":
		g.shown = 0
	case "reload":
		g.session.Reload()
	case "disable":
		if !g.session.Disable() {
			err = errors.New("no definition has failed")
		}
	case "bot":
		err = g.playBot()
	default:
		err = g.playTyped(line)
	}
	if _, told := errors.AsType[*match.Fault](err); err != nil && !told {
		g.say("%v", err)
	}
	return true
}

func (g *textGame) playTyped(line string) error {
	view, err := g.session.Match().View(luaapi.PlayerSeat)
	if err != nil {
		return err
	}
	action, err := parseAction(view, line)
	if err != nil {
		return err
	}
	return g.session.Send(action)
}

func (g *textGame) playBot() error {
	m := g.session.Match()
	if can, err := m.CanAct(luaapi.PlayerSeat); err != nil || !can {
		return cmp.Or(err, match.ErrStuck)
	}
	view, err := m.View(luaapi.PlayerSeat)
	if err != nil {
		return err
	}
	action, err := g.session.Suggest(luaapi.PlayerSeat)
	if err != nil {
		return err
	}
	g.print("> %s", wordAction(view, action))
	return g.session.Send(action)
}

// autoplay has the bot play the whole match, as there is nobody to ask.
func (g *textGame) autoplay() error {
	g.say("There is no input to read, so the bot plays.")
	for range maxAutoActions {
		err := g.playBot()
		g.session.Poll()
		g.showEvents()
		if g.outcome() != nil || err != nil {
			return cmp.Or(g.outcome(), err)
		}
		if g.session.Match().Result() != nil {
			g.showChanges()
			return nil
		}
	}
	return fmt.Errorf("the match has no result after %d actions", maxAutoActions)
}

func (g *textGame) showEvents() {
	for _, event := range g.session.Match().Events(luaapi.PlayerSeat) {
		if line := wordEvent(event); line != "" {
			g.print("  %s", line)
		}
	}
}

func (g *textGame) showChanges() {
	g.showEvents()
	m := g.session.Match()
	if m.Revision() == g.shown {
		return
	}
	g.shown = m.Revision()
	if view, err := m.View(luaapi.PlayerSeat); err == nil {
		g.print("\n%s", wordView(view))
	} else {
		g.session.Poll() // reports the fault
	}
}
