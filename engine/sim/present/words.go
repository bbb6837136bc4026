// Package present puts a simulation before people and spreadsheets: as text, as a web page and as CSV.
// A mod's text stays text in each.
package present

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/engine/sim"
	"hotdeck/engine/sim/stats"
	"hotdeck/internal/terminal"
)

// number keeps about four digits.
func number(value float64) string {
	switch size := math.Abs(value); {
	case size == 0:
		return "0"
	case size >= 1e9 || size < 1:
		return strconv.FormatFloat(value, 'g', 3, 64)
	case size >= 1000:
		return grouped(int(math.Round(value)))
	}
	return strconv.FormatFloat(value, 'g', 4, 64)
}

func grouped(n int) string {
	if n <= -1000 || n >= 1000 {
		return fmt.Sprintf("%s,%03d", grouped(n/1000), max(n, -n)%1000)
	}
	return strconv.Itoa(n)
}

// brief is number for an axis, whose values are round.
func brief(value float64) string {
	for i, suffix := range []string{"k", "M", "G"} {
		if scaled := value / math.Pow10(3*(i+1)); math.Abs(scaled) >= 1 && math.Abs(scaled) < 1000 {
			return strconv.FormatFloat(scaled, 'g', 6, 64) + suffix
		}
	}
	return number(value)
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func points(share float64) string { return fmt.Sprintf("%.1f", 100*share) }

func signed(format func(float64) string) func(float64) string {
	return func(value float64) string {
		if value > 0 {
			return "+" + format(value)
		}
		return format(value)
	}
}

func interval(e stats.Estimate, format func(float64) string) string {
	return format(e.Low) + " to " + format(e.High)
}

func probability(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return fmt.Sprintf("%.3f", p)
}

// oneLine keeps a mod's text from breaking a table or turning it round.
func oneLine(text string) string { return report.Printable(strings.Join(strings.Fields(text), " ")) }

func title(m sim.Metric, seats int) string {
	if m.Seat == 0 || seats == 1 {
		return oneLine(m.Text)
	}
	return fmt.Sprintf("%s, seat %d", oneLine(m.Text), m.Seat)
}

// change is a Difference in words.
type change struct {
	sim.Difference
	Title, Before, After, By, Interval, Chance, Verdict string
	axis                                                func(float64) string
}

func changes(c sim.Comparison, seats int) (all []change) {
	add := func(d sim.Difference, level, step func(float64) string, unit string, axis func(float64) string) {
		worded := change{
			d, title(d.Metric, seats), level(d.Baseline), level(d.Subject), signed(step)(d.Difference.Value) + unit,
			interval(d.Difference, signed(step)), probability(d.AdjustedP), "within noise", signed(axis),
		}
		switch {
		case d.Pairs == 0:
			worded.Before, worded.After, worded.By = "-", "-", "-"
			fallthrough
		case d.Pairs < 2:
			worded.Interval, worded.Verdict = "-", "too few runs"
		case d.BeyondNoise && d.Difference.Value > 0:
			worded.Verdict = "higher, beyond noise"
		case d.BeyondNoise:
			worded.Verdict = "lower, beyond noise"
		}
		all = append(all, worded)
	}
	for _, d := range slices.Concat(c.Wins, c.WinsWith) {
		add(d, percent, points, " points", func(share float64) string { return number(100 * share) })
	}
	for _, d := range c.Metrics {
		add(d, number, number, "", brief)
	}
	return all
}

func verdict(c sim.Comparison, seats int) string {
	var moved []string
	for _, change := range changes(c, seats) {
		if change.BeyondNoise {
			moved = append(moved, change.Title+" "+change.By)
		}
	}
	switch {
	case c.Pairs == 0:
		return "No verdict: no seed was finished by both."
	case c.BeyondNoise:
		return "The difference is beyond noise: " + strings.Join(moved, "; ") + "."
	case c.Diverged == 0:
		return "The difference is within noise: every seed gave the same winners and metrics."
	}
	return fmt.Sprintf("The difference is within noise: %d of %s went differently, but in no clear direction.", c.Diverged, terminal.Plural(c.Pairs, "seed"))
}

func partial(done, planned int) string {
	return fmt.Sprintf("Partial: interrupted after %d of %s.", done, terminal.Plural(planned, "run"))
}

// caveat says that a report is not of the whole study, or is "".
func caveat(r sim.Report) string {
	var notes []string
	if r.Partial {
		notes = append(notes, partial(r.Runs, r.Planned))
	}
	if r.Shard != "" {
		notes = append(notes, "These runs are only shard "+r.Shard+".")
	}
	return strings.Join(notes, " ")
}

// idleness says why a definition did nothing, or is "" if it did or has no script.
func idleness(u sim.Usage) string {
	switch {
	case !u.NeverTriggered():
		return ""
	case u.Taken > 0:
		return "never triggered"
	case u.Offered > 0:
		return "never triggered, nor taken"
	}
	return "never triggered, nor offered"
}

func repeatFlag(words []string, flag string, values []string) []string {
	for _, value := range values {
		words = append(words, flag, value)
	}
	return words
}

func setupFlags(words []string, s *sim.Study) []string {
	if s.Seats > 1 {
		words = append(words, "--seats", strconv.Itoa(s.Seats))
	}
	return repeatFlag(repeatFlag(words, "--set", s.Set), "--give", s.Give)
}

// command returns one that gives the same results.
func command(s *sim.Study) string {
	words := repeatFlag([]string{"runner", "sim", s.Versions[0].Location}, "--with", s.Versions[0].With)
	words = setupFlags(append(words, "--runs", strconv.Itoa(s.Runs), "--seed", s.Seed, "--bot", strings.Join(s.Bots, ",")), s)
	if s.Sweep != "" {
		words = append(words, "--sweep", s.Sweep+"="+s.Values())
	} else if len(s.Versions) > 1 {
		words = append(words, "--against", s.Versions[1].Location)
	}
	return terminal.Command(words...)
}

func baseline(s *sim.Study, c sim.Comparison) string {
	if s.Sweep != "" {
		return "the mod " + c.Baseline
	}
	return c.Baseline
}
