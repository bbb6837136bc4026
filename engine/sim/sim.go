// Package sim has bots play many matches, on several goroutines, with a result that does not
// depend on how many.
package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
)

const (
	// These end a match that its bots never finish. Ticks count only as time.
	maxActions = 100_000
	maxHours   = 2
	// maxFailures is how many failed runs a Report keeps.
	maxFailures = 10
)

// Table sets up matches for one goroutine.
type Table interface {
	// Deal returns a new match, and a bot for each of its seats.
	Deal(seed string) (*match.Match, []match.Bot, error)
	Close()
}

// Config says what to simulate.
type Config struct {
	Runs, Jobs int
	// Seed is the root of the runs' seeds: run 7 has the seed "SEED-7".
	Seed string
	// Open is called once for each job.
	Open func() (Table, error)
}

// Report sums up the runs.
type Report struct {
	Runs    int     `json:"runs"`
	Errors  int     `json:"errors"`
	Actions int     `json:"actions"`
	Ticks   int     `json:"ticks,omitempty"`     // of a real-time game, which are not among its Actions
	Rate    float64 `json:"tick_rate,omitempty"` // ticks to a second
	Wins    []int   `json:"wins"`                // by seat
	Draws   int     `json:"draws"`               // runs that nobody won, which in a one-seat game are losses
	// Digest stands for the final states of all the runs.
	Digest string `json:"digest"`
	// Failures holds the first few runs that failed.
	Failures []Failure `json:"-"`
}

// Failure is a run that ended in an error.
type Failure struct {
	Run  int
	Seed string
	Err  error
}

// tally is a Report in the making. The order in which runs are added does not matter.
type tally struct {
	sync.Mutex
	Report
	digest [sha256.Size]byte
}

// Run plays the runs. A run that fails is counted and the rest go on; the error is Open's.
func Run(config Config) (Report, error) {
	tables := make([]Table, min(config.Jobs, config.Runs))
	for i := range tables {
		var err error
		if tables[i], err = config.Open(); err != nil {
			return Report{}, err
		}
		defer tables[i].Close()
	}
	total := tally{Report: Report{Runs: config.Runs, Wins: []int{}}}
	var started atomic.Int64
	var jobs sync.WaitGroup
	for _, table := range tables {
		jobs.Go(func() {
			for n := int(started.Add(1)); n <= config.Runs; n = int(started.Add(1)) {
				run := run{number: n, seed: config.Seed + "-" + strconv.Itoa(n)}
				run.err = run.play(table)
				total.add(run)
			}
		})
	}
	jobs.Wait()
	total.Digest = hex.EncodeToString(total.digest[:])
	return total.Report, nil
}

type run struct {
	number  int
	seed    string
	seats   int
	actions int
	ticks   int
	rate    float64
	winners []int
	hash    [sha256.Size]byte
	err     error
}

func (r *run) play(table Table) error {
	m, bots, err := table.Deal(r.seed)
	if err != nil {
		return err
	}
	r.seats, r.rate = m.Seats(), m.Tick().Rate
	stream := random.New(r.seed, "bots")
	for m.Result() == nil {
		if r.actions == maxActions {
			return fmt.Errorf("the match has no result after %d actions", maxActions)
		}
		if float64(r.ticks) > maxHours*time.Hour.Seconds()*r.rate {
			return fmt.Errorf("the match has no result after %d hours of its own time", maxHours)
		}
		seat, err := m.NextSeat()
		if err == nil {
			err = m.Play(bots[seat-1], seat, &stream)
		}
		if err != nil {
			return err
		}
		if m.Ticks() == r.ticks {
			r.actions++
		}
		r.ticks = m.Ticks()
	}
	r.winners = m.Result().Winners
	r.hash, err = m.Hash()
	return err
}

func (t *tally) add(r run) {
	t.Lock()
	defer t.Unlock()
	t.Actions, t.Ticks, t.Rate = t.Actions+r.actions, t.Ticks+r.ticks, max(t.Rate, r.rate)
	for len(t.Wins) < r.seats {
		t.Wins = append(t.Wins, 0)
	}
	for i, b := range sha256.Sum256(append(r.hash[:], r.seed...)) {
		t.digest[i] ^= b
	}
	for _, seat := range r.winners {
		t.Wins[seat-1]++
	}
	if r.err != nil {
		t.Errors++
		t.Failures = append(t.Failures, Failure{r.number, r.seed, r.err})
		slices.SortFunc(t.Failures, func(a, b Failure) int { return a.Run - b.Run })
		t.Failures = t.Failures[:min(len(t.Failures), maxFailures)]
	} else if len(r.winners) == 0 {
		t.Draws++
	}
}
