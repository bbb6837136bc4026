package sim

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"hotdeck/engine/sim/stats"
)

// Tally makes a Report of a study's runs, in memory that does not grow with their number.
type Tally struct {
	study    *Study
	shard    Shard
	versions []summing
	pairings []*pairing // of each version after the first
	usages   []Usage
	failures []Failure
}

// summing is a Summary in the making.
type summing struct {
	Summary
	digest  [sha256.Size]byte
	metrics []stats.Distribution
}

// NewTally returns one that expects the runs of a shard.
func NewTally(study *Study, shard Shard) *Tally {
	t := &Tally{study: study, shard: shard}
	for i, version := range study.Versions {
		t.versions = append(t.versions, summing{
			Summary: Summary{Wins: make([]int, study.Seats), Rate: version.TickRate},
			metrics: make([]stats.Distribution, len(version.Metrics)),
		})
		if i > 0 {
			t.pairings = append(t.pairings, newPairing(study, i))
		}
	}
	for _, definition := range study.Versions[0].Definitions {
		t.usages = append(t.usages, Usage{Definition: definition})
	}
	return t
}

// Add takes the next run.
func (t *Tally) Add(run Run) {
	seed := t.study.SeedOf(run.Number)
	for version := range run.Outcomes {
		outcome := &run.Outcomes[version]
		t.versions[version].add(seed, outcome)
		if outcome.Failed() && len(t.failures) < maxFailures {
			t.failures = append(t.failures, Failure{run.Number, seed, version, outcome.Error, outcome.Replay})
		}
	}
	for _, p := range t.pairings {
		p.add(run)
	}
	t.count(&run.Outcomes[0])
}

func (s *summing) add(seed string, outcome *Outcome) {
	s.Runs, s.Actions, s.Ticks = s.Runs+1, s.Actions+outcome.Actions, s.Ticks+outcome.Ticks
	var hash [sha256.Size]byte
	copy(hash[:], outcome.Hash)
	for i, b := range sha256.Sum256(append(hash[:], seed...)) {
		s.digest[i] ^= b
	}
	for _, seat := range outcome.Winners {
		s.Wins[seat-1]++
	}
	for i, value := range outcome.Metrics {
		if value != nil {
			s.metrics[i].Add(*value)
		}
	}
	if outcome.Failed() {
		s.Errors++
	} else if len(outcome.Winners) == 0 {
		s.Draws++
	}
}

func (t *Tally) count(outcome *Outcome) {
	for _, i := range outcome.Offered {
		t.usages[i].Offered++
	}
	for _, i := range outcome.Taken {
		t.usages[i].Taken++
	}
	for _, i := range outcome.Triggered {
		t.usages[i].Triggered++
	}
	for seat, held := range outcome.Held {
		won := outcome.wonBy(seat + 1)
		for _, i := range held {
			if t.usages[i].Held++; won {
				t.usages[i].Won++
			}
		}
	}
}

// Report sums up the runs so far. Its Definitions mean something only if they had a Census.
func (t *Tally) Report() Report {
	report := Report{Summary: t.summary(0), Failures: t.failures, Definitions: t.definitions()}
	if planned := t.shard.Size(t.study.Runs); report.Runs < planned {
		report.Partial, report.Planned = true, planned
	}
	if t.shard.Of > 1 {
		report.Shard = t.shard.String()
	}
	for i, p := range t.pairings {
		report.Comparisons = append(report.Comparisons, p.comparison(t.study, t.summary(i+1)))
	}
	judge(report.Comparisons)
	for _, version := range t.versions {
		report.Failed += version.Errors
	}
	return report
}

func (t *Tally) summary(version int) Summary {
	s := &t.versions[version]
	summary := s.Summary
	summary.Digest = hex.EncodeToString(s.digest[:])
	for _, wins := range s.Wins {
		summary.WinRates = append(summary.WinRates, stats.Wilson(wins, s.Finished()))
	}
	for i, metric := range t.study.Versions[version].Metrics {
		values := &s.metrics[i]
		measured := Measured{Metric: metric, Count: values.Count, Mean: values.Mean(), Min: values.Min, Median: values.Median(), Max: values.Max}
		measured.Histogram, measured.Growing = values.Histogram()
		summary.Metrics = append(summary.Metrics, measured)
	}
	return summary
}

// definitions leaves out the kinds that are only data to the engine, as their zeros would say nothing.
func (t *Tally) definitions() (usages []Usage) {
	tracked := map[string]bool{}
	for _, u := range t.usages {
		tracked[u.Kind] = tracked[u.Kind] || u.Scripted || u.Offered > 0
	}
	for _, u := range t.usages {
		if u.Held > 0 {
			u.WinRate = new(stats.Wilson(u.Won, u.Held))
		}
		if tracked[u.Kind] {
			usages = append(usages, u)
		}
	}
	slices.SortFunc(usages, func(a, b Usage) int {
		return cmp.Or(slices.Compare(b.idleness(), a.idleness()), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID))
	})
	return usages
}

// idleness is greater the more chances a definition has had to trigger, and least if it has.
func (u Usage) idleness() []int {
	if !u.NeverTriggered() {
		return nil
	}
	return []int{u.Taken, u.Offered}
}
