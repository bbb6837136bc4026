package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
)

// These end a match that its bots never finish. Ticks count only as time.
const (
	maxActions = 100_000
	maxHours   = 2
)

// Table sets up one version's matches for one goroutine.
type Table interface {
	// Deal returns a new match, and a bot for each of its seats.
	Deal(Deal) (*match.Match, []match.Bot, error)
	// Measure fills in the Metrics and any Census of the latest match, which is over.
	Measure(*match.Match, *Outcome) error
	Close()
}

// Deal is a match to set up.
type Deal struct {
	Seed            string
	Census, History bool
}

// worker plays on one goroutine.
type worker struct {
	study    *Study
	config   Config
	tables   []Table // by version, once it is needed
	recorded int
}

func newWorker(study *Study, config Config) *worker {
	return &worker{study: study, config: config, tables: make([]Table, len(study.Versions))}
}

func (w *worker) close() {
	for _, table := range w.tables {
		if table != nil {
			table.Close()
		}
	}
}

func (w *worker) play(ctx context.Context, number int) played {
	run := Run{number, make([]Outcome, len(w.tables))}
	for version := range run.Outcomes {
		if err := w.playMatch(ctx, version, Deal{Seed: w.study.SeedOf(number), Census: w.config.Census}, &run.Outcomes[version]); err != nil {
			return played{err: err}
		}
	}
	return played{run: run}
}

// record plays a run's failed matches again with a history, so that the sound ones need not keep one.
func (w *worker) record(ctx context.Context, run Run) {
	for version := range run.Outcomes {
		if outcome := &run.Outcomes[version]; outcome.Failed() && w.recorded < maxFailures {
			w.recorded++
			var again Outcome
			_ = w.playMatch(ctx, version, Deal{Seed: w.study.SeedOf(run.Number), History: true}, &again) // it then has no replay
			outcome.Replay = again.Replay
		}
	}
}

// playMatch puts any failure in the outcome. Its error is Open's.
func (w *worker) playMatch(ctx context.Context, version int, deal Deal, outcome *Outcome) error {
	if w.tables[version] == nil {
		table, err := w.config.Open(version)
		if err != nil {
			return err
		}
		w.tables[version] = table
	}
	var m *match.Match
	err := guard(func() (err error) {
		var bots []match.Bot
		if m, bots, err = w.tables[version].Deal(deal); err != nil {
			return err
		}
		if err := outcome.play(ctx, m, bots); err != nil {
			return err
		}
		return w.tables[version].Measure(m, outcome)
	})
	if err != nil {
		*outcome = Outcome{Actions: outcome.Actions, Ticks: outcome.Ticks, Error: cmp.Or(err.Error(), "an error with no message")}
	}
	if fault, inRules := errors.AsType[*match.Fault](err); inRules && m == nil && deal.History {
		outcome.Replay, _ = fault.Record() // a setup's always has one
	} else if err != nil && m != nil && deal.History {
		outcome.Replay, _ = m.Record() // there is none until the setup is over
	}
	if _, panicked := errors.AsType[panicError](err); panicked { // its state is past trusting
		w.tables[version].Close()
		w.tables[version] = nil
	}
	return nil
}

type panicError struct{ error }

func guard(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicError{fmt.Errorf("the runner's Go code panicked: %v", cause)}
		}
	}()
	return do()
}

func (o *Outcome) play(ctx context.Context, m *match.Match, bots []match.Bot) error {
	stream, maxTicks := random.New(m.Seed(), "bots"), maxHours*time.Hour.Seconds()*m.Tick().Rate
	for m.Result() == nil {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case o.Actions == maxActions:
			return fmt.Errorf("the match has no result after %d actions", maxActions)
		case float64(o.Ticks) > maxTicks:
			return fmt.Errorf("the match has no result after %d hours of its own time", maxHours)
		}
		seat, err := m.NextSeat()
		if err == nil {
			err = m.Play(bots[seat-1], seat, &stream)
		}
		if err != nil {
			return err
		}
		if m.Ticks() == o.Ticks {
			o.Actions++
		}
		o.Ticks = m.Ticks()
	}
	hash, err := m.Hash()
	o.Winners, o.Result, o.Hash = m.Result().Winners, m.Result().Text, hash[:]
	return err
}
