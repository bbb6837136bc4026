package rules

import (
	"errors"
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
)

// RandomBot is the name of the bot that every game has.
const RandomBot = "random"

var botSchema = schemaOf("id", "string?", "name", "string?", "rate", "function?", "choose", "function?")

func (l *loader) buildBots() {
	for _, d := range l.declarations("bot") {
		p := place{in: d}
		if l.checkFields(p, d.table, botSchema) && (function(d.table, "rate") == nil) == (function(d.table, "choose") == nil) {
			l.fail(p, "needs either rate = function(view, action) or choose = function(view, random)")
		}
		l.bots[d.key()] = d // an add-on's bot replaces the game's of the same name
	}
}

// Bot returns one of the game's bots. It sees its seat's view, and may ask the game's queries and search forks.
func (r *Rules) Bot(name string) (match.Bot, error) {
	d := r.bots[name]
	switch {
	case d == nil && name == RandomBot:
		return match.RandomBot, nil
	case d == nil:
		return nil, fmt.Errorf("unknown bot %q%s", name, report.Hint(name, append(sortedKeys(r.bots), RandomBot)))
	}
	return (&bot{Rules: r, rate: function(d.table, "rate"), choose: function(d.table, "choose")}).play, nil
}

type bot struct {
	*Rules
	rate, choose *lua.LFunction

	match    *match.Match // that it last played
	memories map[int]*lua.LTable
}

func (b *bot) play(m *match.Match, seat int, stream *random.Stream) (match.Action, error) {
	b.state.LimitTime(botPatience)
	defer b.state.LimitTime(0)
	if b.rate != nil {
		view, err := m.View(seat)
		if err != nil {
			return match.Action{}, err
		}
		action, err := b.bestRated(b.rate, view, stream)
		return action, placeAt(b.rate, err)
	}
	view, err := b.codec.LazyView(m, seat)
	if err != nil {
		return match.Action{}, err
	}
	me := b.codec.Adviser(m, seat, forkStream)
	me.RawSetString("memory", b.memory(m, seat))
	results, err := b.state.Call(b.choose, view, b.newDice(ownStream(stream)), me)
	if fault := m.Fault(); err != nil && fault != nil && strings.Contains(err.Error(), fault.Error()) {
		return match.Action{}, fault // the rules failed in a query, which is no mistake of the bot's
	}
	if err != nil {
		return match.Action{}, b.explainGlobal(err)
	}
	results = append(results, lua.LNil, lua.LNil, lua.LNil)
	action, err := b.codec.Action(results[0], results[1], results[2])
	return action, placeAt(b.choose, err)
}

// memory is a seat's own, and starts empty in each match, so that no run of a simulation affects another.
func (b *bot) memory(m *match.Match, seat int) *lua.LTable {
	if b.match != m {
		b.match, b.memories = m, map[int]*lua.LTable{}
	}
	if b.memories[seat] == nil {
		b.memories[seat] = b.state.L.NewTable()
	}
	return b.memories[seat]
}

// bestRated returns the listed action that rate likes most, or a random one of those that tie.
func (r *Rules) bestRated(rate *lua.LFunction, view *match.View, stream *random.Stream) (match.Action, error) {
	seen := r.codec.View(view)
	var best []match.Action
	highest := math.Inf(-1)
	for position, listed := range items(seen.RawGetString("actions")) {
		action := view.Actions[position-1]
		if action.Free || action.Open || action.Pick != nil {
			continue
		}
		rating, err := r.call(rate, seen, listed)
		if err != nil {
			return match.Action{}, err
		}
		n, ok := rating.(lua.LNumber)
		if !ok {
			return match.Action{}, errors.New("rate must return a number, not " + describe(rating))
		}
		if float64(n) > highest {
			highest, best = float64(n), best[:0]
		}
		if float64(n) == highest {
			best = append(best, action.Action)
		}
	}
	if len(best) == 0 {
		return match.Action{}, errors.New("no action lists its choices, so this bot needs choose = function(view, random)")
	}
	return best[stream.Below(len(best))], nil
}

// forkStream returns the stream for the deal of me:fork(random).
func forkStream(L *lua.LState) (forked random.Stream) {
	checkDice(L, 2).draw(L, func(stream *random.Stream) { forked = random.Stream(stream.Uint64()) })
	return forked
}
