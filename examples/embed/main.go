// Command embed carries a mod inside it, and plays it with a bot that is written in Go. docs/embedding.md explains it.
package main

import (
	"embed"
	"fmt"
	"log"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

//go:embed all:game
var game embed.FS

func main() {
	mod, err := luaapi.OpenFS("stones", game, luaapi.Options{
		Expose: map[string]any{"stones": 21, "name": func(seat int) string { return []string{"Ada", "Bo"}[seat-1] }},
		Bots:   map[string]match.Bot{"perfect": perfect},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := play(mod); err != nil {
		log.Fatal(err)
	}
	report, err := mod.Simulate(luaapi.SimOptions{Runs: 100, Bots: []string{"perfect", "random"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Wins by seat:", report.Wins)
}

// perfect leaves a multiple of four stones whenever it can.
func perfect(m *match.Match, seat int, _ *random.Stream) (match.Action, error) {
	view, err := m.View(seat)
	if err != nil {
		return match.Action{}, err
	}
	stones := int(view.Counters[0].Value)
	return match.Action{Name: "take", Choice: max(1, stones%4)}, nil
}

func play(mod *luaapi.Mod) error {
	rules, err := mod.LoadRules()
	if err != nil {
		return err
	}
	defer rules.Close()
	m, err := rules.NewMatch(luaapi.MatchOptions{Seed: "1"})
	if err != nil {
		return err
	}
	bots, stream := []match.Bot{perfect, match.RandomBot}, random.New(m.Seed(), "bots")
	for m.Result() == nil {
		seat, err := m.NextSeat()
		if err != nil {
			return err
		}
		if err := m.Play(bots[seat-1], seat, &stream); err != nil {
			return err
		}
	}
	fmt.Println(m.Result().Text)
	return nil
}
