package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"hotdeck/engine/sim"
	"hotdeck/engine/sim/present"
	"hotdeck/internal/terminal"
	"hotdeck/luaapi"
)

// simCommand has bots play many matches.
type simCommand struct {
	modFlags
	Shards []string `arg:"" optional:"" name:"shard" help:"With --merge, the shards' files. MOD may then be left out."`
	matchFlags
	Runs *int     `placeholder:"N" help:"How many matches to play (100)."`
	Bot  []string `placeholder:"A,B" help:"A bot for each seat, or one for all (random)."`
	Jobs int      `placeholder:"N" help:"How many to play at once (one for each core)."`

	JSON        bool   `group:"Results:" help:"Print the results as JSON."`
	Definitions bool   `group:"Results:" help:"Print how often each definition was offered, taken and triggered."`
	Report      string `group:"Results:" placeholder:"FILE.html" help:"Write a page of charts."`
	CSV         string `group:"Results:" placeholder:"FILE" help:"Write a row for each run; with -, print them."`
	Failures    string `group:"Results:" placeholder:"DIR" default:"sim-failures" help:"Write the replays of failed runs here (${default})."`

	Against string   `group:"Comparing:" placeholder:"OTHER" xor:"compare" help:"Compare with another version of the mod, on the same seeds."`
	Sweep   []string `group:"Comparing:" placeholder:"ID.KEY=A,B" xor:"compare" sep:"none" help:"Compare each of these values of a config key, or of an option, with the mod as it is."`

	Shard sim.Shard `group:"On many machines:" placeholder:"I/N" xor:"spread" help:"Play only the Ith of N parts of the runs, and print them for --merge."`
	Out   string    `group:"On many machines:" placeholder:"FILE" short:"o" aliases:"output" help:"Write the shard here, and print its results instead."`
	Merge bool      `group:"On many machines:" xor:"spread" help:"Play nothing, and give the results of these shards: runner sim --merge FILE..."`
}

const (
	defaultRuns = 100
	toStdout    = "-"
	// maxJobs bounds the Lua states, as each job has one.
	maxJobs = 256
)

// Validate is called by kong.
func (s *simCommand) Validate() error {
	switch {
	case s.runs() < 1:
		return fmt.Errorf("--runs must be 1 or more, not %d", s.runs())
	case s.Jobs < 0 || s.Jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d, not %d", maxJobs, s.Jobs)
	case len(s.Shards) > 0 && !s.Merge:
		return fmt.Errorf("unexpected argument %s", s.Shards[0])
	case len(s.Sweep) > 1:
		return errors.New("--sweep takes one key at a time")
	case s.Report == toStdout || s.Out == toStdout:
		return errors.New("only --csv can be printed with -: name a file, or leave out --out to print a shard")
	case s.CSV == toStdout && (s.JSON || s.printsShard()):
		return errors.New("--csv - cannot share standard output with --json or a shard")
	case s.Out != "" && !s.sharded():
		return errors.New("--out is for the file of a --shard: use --report or --csv, or redirect --json")
	}
	return nil
}

func (s *simCommand) runs() int { return *cmp.Or(s.Runs, new(defaultRuns)) }

func (s *simCommand) sharded() bool { return s.Shard.Of > 0 }

func (s *simCommand) printsShard() bool { return s.sharded() && s.Out == "" }

// simSource is where runs come from: bots, or the files of shards.
type simSource struct {
	study *sim.Study
	runs  iter.Seq2[sim.Run, error]
	files []string // that it reads
	close func()
}

func (s *simCommand) Run(c *console) error {
	var outputs simOutputs
	defer outputs.discard()
	ctx, stop := onInterrupt(outputs.discard)
	defer stop()

	open := s.play
	if s.Merge {
		open = s.merge
	}
	source, err := open(ctx, c)
	if err != nil {
		return err
	}
	defer source.close()
	if err := outputs.open(s, c, source); err != nil {
		return err
	}
	report, err := s.tally(ctx, c, source, &outputs)
	if err != nil {
		return err
	}
	findings := present.Findings{Study: source.study, Report: report, ReplayFiles: s.writeReplays(c, source.study, report.Failures)}
	for _, line := range findings.FailureLines() {
		c.say("%s", line)
	}
	// A file that cannot be written must not cost the results too.
	switch err := errors.Join(outputs.finish(c, findings), s.print(c, findings)); {
	case err != nil:
		return err
	case report.Partial:
		c.say("Interrupted: the results are partial, of %d of %s.", report.Runs, terminal.Plural(report.Planned, "run"))
		return exitStatus(statusInterrupted)
	case report.Failed > 0:
		return exitStatus(statusFailed)
	}
	return nil
}

func (s *simCommand) play(ctx context.Context, c *console) (simSource, error) {
	simulation, err := s.prepare(c)
	if err != nil {
		return simSource{}, err
	}
	return simSource{study: simulation.Study, runs: simulation.Play(ctx), close: simulation.Close}, nil
}

func (s *simCommand) prepare(c *console) (*luaapi.Simulation, error) {
	mod, err := s.open(c, c.stderr) // standard output is the result's
	if err != nil {
		return nil, err
	}
	options := luaapi.SimOptions{
		Match: s.options(), Bots: s.Bot, Runs: s.runs(), Jobs: s.Jobs, Sweep: cmp.Or(s.Sweep...), Shard: s.Shard, Replays: true,
		Census: s.Definitions || s.Report != "" || s.CSV != "" || s.sharded(),
	}
	if other := s.modFlags; s.Against != "" {
		other.Mod = s.Against
		if options.Against, err = other.open(c, c.stderr); err != nil {
			return nil, fmt.Errorf("--against: %w", err)
		}
	}
	simulation, err := mod.NewSimulation(options)
	if err != nil {
		return nil, err
	}
	for i := range simulation.Study.Versions {
		if simulation.Study.Versions[i].Location = s.Mod; i > 0 && s.Against != "" {
			simulation.Study.Versions[i].Location = s.Against
		}
	}
	return simulation, nil
}

func (s *simCommand) tally(ctx context.Context, c *console, source simSource, outputs *simOutputs) (sim.Report, error) {
	progress := startProgress(ctx, c, s.Shard.Size(source.study.Runs))
	defer progress.stop()
	tally := sim.NewTally(source.study, s.Shard)
	for run, err := range source.runs {
		if err == nil {
			err = outputs.add(run)
		}
		if err != nil {
			return sim.Report{}, err
		}
		tally.Add(run)
		progress.done.Add(1)
	}
	return tally.Report(), nil
}

func (s *simCommand) print(c *console, findings present.Findings) (err error) {
	if !s.Definitions {
		findings.Definitions = nil
	}
	switch {
	case s.printsShard(), s.CSV == toStdout: // that was the result
	case s.JSON:
		err = c.printJSON(findings.Report)
	default:
		_, err = fmt.Fprint(c.stdout, findings.Text())
	}
	return err
}
