package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

// playCommand plays a rules mod as text.
type playCommand struct {
	modFlags
	sessionFlags
}

// These end a match that the bot never finishes. They are more than anyone would read, and take seconds.
const (
	maxAutoActions = 1000
	maxAutoMinutes = 20
)

func (p *playCommand) Run(c *console) error {
	mod, err := p.openToPlay(c, false)
	if err != nil {
		return err
	}
	return playText(c, mod, p.sessionFlags)
}

// textGame is a session in the terminal.
type textGame struct {
	textSeat
	session *luaapi.Session

	seatedAt  int    // the revision at which the keyboard was last passed
	recording string // the file of the replay, if any

	compared *luaapi.Comparison // as last printed
	atWork   bool               // the workbench has been used, so play outlasts the match
}

func playText(c *console, mod *luaapi.Mod, flags sessionFlags) error {
	session, err := flags.newSession(c, mod, func(luaapi.Button) string { return `type "disable"` })
	if err != nil {
		return err
	}
	defer session.Close()
	game := &textGame{session: session}
	game.textSeat = textSeat{console: c, table: game, seat: luaapi.PlayerSeat}
	c.print("%s, seed %s. Type help for the commands.", mod.Name(), session.Match().Seed())
	game.showChanges()
	if session.ReplacesRun() {
		c.say("Your first action here replaces the saved match. To go on with that one, quit and add --continue.")
	}
	err = game.play()
	return cmp.Or(game.finishRecording(), err)
}

func (g *textGame) play() error {
	session, lines := g.session, readLines(g.stdin)
	for typed := false; session.Match().Result() == nil || g.atWork; {
		select {
		case <-session.Saves():
			session.Reload()
		case line, open := <-lines:
			if !open && !typed {
				return g.autoplay()
			}
			if typed = true; !open || !g.obey(strings.TrimSpace(line)) {
				return g.outcome()
			}
		}
		session.Poll()
		session.Flush()
		g.showChanges()
	}
	return nil
}

// outcome fails if the game is left at an error in the rules, which has been reported.
func (g *textGame) outcome() error {
	if g.session.Match().Fault() != nil {
		return exitStatus(statusFailed)
	}
	return nil
}

// playBot has the bot act for the player. It keeps quiet about ticks if asked to, as a game has thousands.
func (g *textGame) playBot(showTicks bool) error {
	m := g.session.Match()
	if can, err := m.CanAct(g.seat); err != nil || !can {
		if _, stuck := m.NextSeat(); err != nil || stuck != nil {
			return cmp.Or(err, stuck)
		}
		return match.Refusal(fmt.Sprintf("seat %d cannot act now", g.seat))
	}
	action, err := g.session.Suggest(g.seat)
	if err != nil {
		return err
	}
	if showTicks || !m.IsTick(action) {
		view, err := g.view()
		if err != nil {
			return err
		}
		g.print("> %s", wordAction(view, action))
	}
	return g.session.SendAs(g.seat, action)
}

// autoplay has the bot play the whole match, as there is nobody to ask.
func (g *textGame) autoplay() error {
	g.say("There is no input to read, so the bot plays.")
	g.session.StopSaving()
	m := g.session.Match()
	for actions := 0; actions < maxAutoActions; {
		ticks := m.Ticks()
		if float64(ticks) > maxAutoMinutes*time.Minute.Seconds()*m.Tick().Rate {
			g.showChanges()
			return fmt.Errorf("the bot stopped after %d minutes of the game's time: have runner sim play a long match", maxAutoMinutes)
		}
		err := g.playBot(false)
		if m.Ticks() == ticks {
			actions++
		}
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
	return fmt.Errorf("the bot stopped after %d actions, as the match may have no end: type your own moves, or have runner sim play a long match",
		maxAutoActions)
}

// passKeyboard gives it to the player who is to act, after each change.
func (g *textGame) passKeyboard() {
	m := g.session.Match()
	if g.session.Players() == 1 || m.Revision() == g.seatedAt {
		return
	}
	g.seatedAt = m.Revision()
	if next, _ := m.NextSeat(); next != 0 && next != g.seat && next <= g.session.Players() { // Poll reports a fault
		g.seat = next
		g.print("\nSeat %d to play.", next)
	}
}

// showEvents tells a player what has happened since they last had the keyboard.
func (g *textGame) showEvents() {
	g.passKeyboard()
	g.printEvents()
}

func (g *textGame) showChanges() {
	g.showComparison()
	if g.showEvents(); g.printView() != nil {
		g.session.Poll() // reports the fault
	}
}

func (g *textGame) Revision() int                            { return g.session.Match().Revision() }
func (g *textGame) View(seat int) (*match.View, error)       { return g.session.Match().View(seat) }
func (g *textGame) Events(seat int) []*plain.Table           { return g.session.Match().Events(seat) }
func (g *textGame) Send(seat int, action match.Action) error { return g.session.SendAs(seat, action) }
