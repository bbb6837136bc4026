package luaapi

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/engine/sim"
	"hotdeck/engine/sim/stats"
	"hotdeck/luaapi/internal/rules"
)

// simTable implements sim.Table.
type simTable struct {
	*Rules
	options MatchOptions
	seats   int
	bots    []match.Bot
	gauges  []rules.Gauge
	census  *rules.Census // of the latest match
}

func (s simSource) open(options SimOptions) (*simTable, error) {
	options.Match.Set = s.set
	loaded, err := s.mod.LoadRules()
	if err != nil {
		return nil, err
	}
	table := &simTable{Rules: loaded, options: options.Match, seats: cmp.Or(options.Match.Seats, loaded.loaded.Spec().MinSeats)}
	if err := table.seatBots(options.Bots); err != nil {
		table.Close()
		return nil, err
	}
	table.gauges = loaded.loaded.Gauges(table.seats)
	return table, nil
}

// seatBots also sets up one match, to try the options.
func (t *simTable) seatBots(names []string) error {
	if _, err := t.NewMatch(t.options); err != nil {
		if _, wrong := errors.AsType[OptionError](err); wrong {
			return err
		}
	}
	if len(names) == 1 {
		names = slices.Repeat(names, t.seats)
	} else if len(names) != t.seats {
		return OptionError{fmt.Errorf("%d bots cannot fill %d seats: name one for each, or one for all", len(names), t.seats)}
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

// describe gives the length of a match as the first metric.
func (t *simTable) describe(value string) sim.Version {
	spec := t.loaded.Spec()
	version := sim.Version{
		Location: t.mod.Name(), With: t.mod.options.With, Value: value,
		Mods: spec.Mods, Content: t.loaded.Fingerprint(), TickRate: spec.Tick.Rate,
		Metrics: []sim.Metric{{Name: "length", Text: "Length in actions"}},
	}
	if spec.Tick.Rate > 0 {
		version.Metrics[0].Text = "Length in seconds"
	}
	for _, gauge := range t.gauges {
		if gauge.Name == version.Metrics[0].Name {
			version.Metrics[0].Name = "match_length"
		}
		version.Metrics = append(version.Metrics, sim.Metric{Name: gauge.Name, Seat: gauge.Seat, Text: gauge.Text})
	}
	for _, listing := range t.loaded.Listings() {
		version.Definitions = append(version.Definitions, sim.Definition(listing))
	}
	return version
}

func (t *simTable) Deal(deal sim.Deal) (*match.Match, []match.Bot, error) {
	if t.census = nil; deal.Census {
		t.census = t.loaded.CountNextMatch()
	}
	t.options.Seed, t.options.History = deal.Seed, deal.History
	m, err := t.NewMatch(t.options)
	return m, t.bots, err
}

func (t *simTable) Measure(m *match.Match, outcome *sim.Outcome) error {
	length := float64(outcome.Actions)
	if rate := m.Tick().Rate; rate > 0 {
		length = float64(outcome.Ticks) / rate
	}
	outcome.Metrics = append(make([]*float64, 0, 1+len(t.gauges)), &length)
	for _, gauge := range t.gauges {
		value, err := gauge.Read(m)
		if err != nil {
			return err
		}
		outcome.Metrics = append(outcome.Metrics, usable(value))
	}
	if t.census != nil {
		outcome.Census = listUses(t.census.Uses(), t.seats)
	}
	return nil
}

// usable returns nil for NaN, and holds a score that has overflowed at the largest that can be summed up.
func usable(value float64) *float64 {
	if math.IsNaN(value) {
		return nil
	}
	return new(min(max(value, -stats.Largest), stats.Largest))
}

func listUses(uses []rules.Use, seats int) sim.Census {
	census := sim.Census{Held: make([][]int, seats)}
	for i, use := range uses {
		if use.Offered {
			census.Offered = append(census.Offered, i)
		}
		if use.Taken {
			census.Taken = append(census.Taken, i)
		}
		if use.Triggered {
			census.Triggered = append(census.Triggered, i)
		}
		for seat := range seats {
			if use.Holders.Has(seat + 1) {
				census.Held[seat] = append(census.Held[seat], i)
			}
		}
	}
	return census
}
