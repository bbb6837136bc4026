package luaapi

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/engine/sim"
	"hotdeck/luaapi/internal/rules"
)

// SimOptions says what to simulate.
type SimOptions struct {
	// Match sets up each run. Its Seed is the root of the runs' seeds, and is "1" if empty.
	Match MatchOptions
	// Bots names a bot for each seat, or one for all. With none, all play at random.
	Bots []string
	Runs int
	// Jobs is how many runs are played at once, or 0 for one on each core.
	Jobs int
}

// Simulate has bots play many matches. The report depends on the options alone, Jobs aside.
func (m *Mod) Simulate(options SimOptions) (sim.Report, error) {
	if len(options.Bots) == 0 {
		options.Bots = []string{rules.RandomBot}
	}
	if len(options.Bots) > 1 && options.Match.Seats == 0 {
		options.Match.Seats = len(options.Bots)
	}
	return sim.Run(sim.Config{
		Runs: options.Runs, Jobs: cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)), Seed: cmp.Or(options.Match.Seed, "1"),
		Open: func() (sim.Table, error) { return m.openSimTable(options) },
	})
}

type simTable struct {
	*Rules
	options MatchOptions
	bots    []match.Bot
}

func (m *Mod) openSimTable(options SimOptions) (sim.Table, error) {
	loaded, err := m.LoadRules()
	if err != nil {
		return nil, err
	}
	table := &simTable{Rules: loaded, options: options.Match}
	if err := table.seatBots(options.Bots); err != nil {
		table.Close()
		return nil, err
	}
	return table, nil
}

// seatBots also sets up one match, so that a wrong option is one error and not one for each run.
func (t *simTable) seatBots(names []string) error {
	trial, err := t.NewMatch(t.options)
	if _, wrong := errors.AsType[OptionError](err); wrong {
		return err
	}
	if err == nil && len(names) != 1 && len(names) != trial.Seats() {
		return OptionError{fmt.Errorf("%d bots cannot fill %d seats: name one for each, or one for all", len(names), trial.Seats())}
	}
	for _, name := range names {
		bot, err := t.Bot(name)
		if err != nil {
			return err
		}
		t.bots = append(t.bots, bot)
	}
	return nil
}

func (t *simTable) Deal(seed string) (*match.Match, []match.Bot, error) {
	t.options.Seed = seed
	m, err := t.NewMatch(t.options)
	if err != nil || len(t.bots) > 1 {
		return m, t.bots, err
	}
	return m, slices.Repeat(t.bots, m.Seats()), nil
}
