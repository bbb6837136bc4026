package luaapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"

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

	// Against is another version of the mod, to play the same seeds. Or else Sweep, ID.KEY=A,B or OPTION=A,B, makes one for each value.
	Against *Mod
	Sweep   string

	// Shard plays only some of the runs.
	Shard sim.Shard
	// Census counts what is done with each definition, and Replays records the first failures. Both take time.
	Census, Replays bool
}

// Simulate has bots play many matches. The report depends on the options alone, Jobs aside.
func (m *Mod) Simulate(options SimOptions) (sim.Report, error) {
	simulation, err := m.NewSimulation(options)
	if err != nil {
		return sim.Report{}, err
	}
	defer simulation.Close()
	tally := sim.NewTally(simulation.Study, options.Shard)
	for run, err := range simulation.Play(context.Background()) {
		if err != nil {
			return sim.Report{}, err
		}
		tally.Add(run)
	}
	report := tally.Report()
	if !options.Census {
		report.Definitions = nil
	}
	return report, nil
}

// Simulation is Simulate for a caller that wants each run, or to stop early.
type Simulation struct {
	// Study names each mod by its Name, which the caller may replace.
	Study *sim.Study

	options SimOptions
	sources []simSource      // by version
	spares  []chan *simTable // each holds the table that described its version, until a job takes it
}

// simSource is what a version's tables are made from.
type simSource struct {
	mod *Mod
	set []string // its options
}

// NewSimulation loads every version, so that a wrong option or a mod's fault is one error and not one for each run.
func (m *Mod) NewSimulation(options SimOptions) (*Simulation, error) {
	if options.Against != nil && options.Sweep != "" {
		return nil, OptionError{errors.New("a sweep cannot be compared with another mod too")}
	}
	if len(options.Bots) == 0 {
		options.Bots = []string{rules.RandomBot}
	}
	if len(options.Bots) > 1 && options.Match.Seats == 0 {
		options.Match.Seats = len(options.Bots)
	}
	options.Match.Seed = cmp.Or(options.Match.Seed, "1")
	s := &Simulation{options: options, Study: &sim.Study{
		Runs: options.Runs, Seed: options.Match.Seed, Bots: options.Bots, Set: options.Match.Set, Give: options.Match.Give,
	}}
	first, err := s.add(simSource{m, options.Match.Set}, "")
	if err == nil && options.Against != nil {
		if _, err = s.add(simSource{options.Against, options.Match.Set}, ""); err != nil {
			err = fmt.Errorf("in %s: %w", options.Against.Name(), err)
		}
	} else if err == nil && options.Sweep != "" {
		err = s.addSweep(first)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Simulation) add(source simSource, value string) (*simTable, error) {
	table, err := source.open(s.options)
	if err != nil {
		return nil, err
	}
	spare := make(chan *simTable, 1)
	spare <- table
	s.sources, s.spares = append(s.sources, source), append(s.spares, spare)
	s.Study.Versions = append(s.Study.Versions, table.describe(value))
	s.Study.Seats, s.options.Match.Seats = table.seats, table.seats // later versions must seat as many
	return table, nil
}

// Play yields the runs in order, as sim.Play does.
func (s *Simulation) Play(ctx context.Context) iter.Seq2[sim.Run, error] {
	o := s.options
	return sim.Play(ctx, s.Study, sim.Config{
		Jobs: cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)), Shard: o.Shard, Open: s.open,
		Census: o.Census || o.Sweep != "", Replays: o.Replays,
	})
}

func (s *Simulation) open(version int) (sim.Table, error) {
	select {
	case table := <-s.spares[version]:
		return table, nil
	default:
	}
	table, err := s.sources[version].open(s.options)
	if err != nil {
		return nil, err
	}
	if table.loaded.Fingerprint() != s.Study.Versions[version].Content {
		table.Close()
		return nil, fmt.Errorf("%s was edited while it was being simulated", table.mod.Name())
	}
	return table, nil
}

// Close frees any rules that Play has not used.
func (s *Simulation) Close() {
	for _, spare := range s.spares {
		select {
		case table := <-spare:
			table.Close()
		default:
		}
	}
}
