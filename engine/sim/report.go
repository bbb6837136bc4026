package sim

import (
	"encoding/json"

	"hotdeck/engine/sim/stats"
)

// Report sums up a study's first version, and compares the others with it.
type Report struct {
	Summary
	// Planned is how many runs there were to be, if an interrupt left fewer.
	Planned     int          `json:"planned,omitempty"`
	Partial     bool         `json:"partial,omitempty"`
	Shard       string       `json:"shard,omitempty"` // I/N, if these runs are only that
	Definitions []Usage      `json:"definitions,omitempty"`
	Comparisons []Comparison `json:"comparisons,omitempty"`
	// Failures holds the first few matches that failed, of any version, and Failed counts them all.
	Failures []Failure `json:"failures,omitempty"`
	Failed   int       `json:"-"`
}

// Summary is what the runs of one version came to. Rates and metrics leave out those that failed.
type Summary struct {
	Runs    int     `json:"runs"`
	Errors  int     `json:"errors"`
	Actions int     `json:"actions"`
	Ticks   int     `json:"ticks,omitempty"`     // of a real-time game, which are not among its Actions
	Rate    float64 `json:"tick_rate,omitempty"` // ticks to a second
	Wins    []int   `json:"wins"`                // by seat
	Draws   int     `json:"draws"`               // runs that nobody won, which in a one-seat game are losses
	// Digest stands for the final states of all the runs.
	Digest   string           `json:"digest"`
	WinRates []stats.Estimate `json:"win_rates"` // by seat
	Metrics  []Measured       `json:"metrics"`
}

// Finished returns how many runs did not fail.
func (s *Summary) Finished() int { return s.Runs - s.Errors }

// Measured is a metric over the runs that had it.
type Measured struct {
	Metric
	Count     int            `json:"count"`
	Mean      stats.Estimate `json:"mean"`
	Min       float64        `json:"min"`
	Median    float64        `json:"median"`
	Max       float64        `json:"max"`
	Histogram []stats.Bin    `json:"-"`
	Growing   bool           `json:"-"` // its bins widen
}

// Usage counts the runs in which a definition was offered, taken and triggered.
type Usage struct {
	Definition
	Offered   int `json:"offered"`
	Taken     int `json:"taken"`
	Triggered int `json:"triggered"`
	// Held counts the seats that took it, over all runs, and Won those of them that won.
	Held    int             `json:"held"`
	Won     int             `json:"won"`
	WinRate *stats.Estimate `json:"win_rate,omitempty"`
}

// NeverTriggered is false for a definition that has no script to trigger.
func (u Usage) NeverTriggered() bool { return u.Scripted && u.Triggered == 0 }

// Failure is a match that ended in an error.
type Failure struct {
	Run     int    `json:"run"`
	Seed    string `json:"seed"`
	Version int    `json:"version,omitempty"`
	Message string `json:"error"`
	// Replay is nil if none could be made.
	Replay json.RawMessage `json:"-"`
}

// Comparison sets a subject against a baseline, on the seeds that both finished: a mod against another, or a value
// of a sweep against the mod as it is.
type Comparison struct {
	Subject  string `json:"subject"`
	Baseline string `json:"baseline"`
	// Other sums up whichever of the two is not the Report's own.
	Other Summary `json:"other"`
	Pairs int     `json:"pairs"`
	// Diverged counts the pairs that differ in their winners or in a metric.
	Diverged    int          `json:"diverged"`
	BeyondNoise bool         `json:"beyond_noise"` // of any of the differences
	Wins        []Difference `json:"wins"`         // by seat
	// WinsWith is the win rate of the seats that took a sweep's definition, in either version. Where any seat may
	// get it, a change to it leaves the seats' own rates as they were.
	WinsWith []Difference `json:"wins_with,omitempty"`
	Metrics  []Difference `json:"metrics"`
}

// Difference is the subject's mean less the baseline's.
type Difference struct {
	Metric
	Pairs      int            `json:"pairs"`
	Subject    float64        `json:"subject"`
	Baseline   float64        `json:"baseline"`
	Difference stats.Estimate `json:"difference"`
	P          float64        `json:"p"`
	// AdjustedP allows for every test in the Report, and decides BeyondNoise.
	AdjustedP   float64 `json:"adjusted_p"`
	BeyondNoise bool    `json:"beyond_noise"`
}
