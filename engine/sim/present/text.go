package present

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"hotdeck/engine/sim"
)

// Text returns the findings for a terminal.
func (f Findings) Text() string {
	var text strings.Builder
	const gap = 2
	out := tabwriter.NewWriter(&text, 0, 0, gap, ' ', 0)
	f.writeTotals(out)
	f.writeMetrics(out)
	f.writeDefinitions(out)
	f.writeComparisons(out)
	_ = out.Flush() // a Builder cannot fail
	return text.String()
}

func row(out *tabwriter.Writer, cells ...string) { fmt.Fprintln(out, strings.Join(cells, "\t")) }

func (f Findings) played() string {
	played := plural(f.Actions, "action")
	if f.Ticks > 0 {
		gameTime := time.Duration(float64(f.Ticks)/f.Rate) * time.Second
		played += fmt.Sprintf(" and %s (%v of play)", plural(f.Ticks, "tick"), gameTime)
	}
	return strings.TrimPrefix(played, "0 actions and ")
}

func (f Findings) share(count int) float64 { return float64(count) / float64(max(f.Finished(), 1)) }

func (f Findings) writeTotals(out *tabwriter.Writer) {
	if caveat := caveat(f.Report); caveat != "" {
		row(out, caveat)
	}
	fmt.Fprintf(out, "%s, %s, %s\n", plural(f.Runs, "run"), f.played(), plural(f.Errors, "error"))
	for i, wins := range f.Wins {
		fmt.Fprintf(out, "seat %d wins: %d (%s)\n", i+1, wins, percent(f.share(wins)))
	}
	fmt.Fprintf(out, "no winner: %d (%s)\ndigest: %s\n", f.Draws, percent(f.share(f.Draws)), f.Digest)
}

func (f Findings) writeMetrics(out *tabwriter.Writer) {
	if f.Finished() == 0 {
		return
	}
	row(out)
	row(out, "", "mean", "95% interval", "least", "median", "most")
	for i, rate := range f.WinRates {
		row(out, title(sim.WinRate(i+1), f.Study.Seats), percent(rate.Value), interval(rate, percent), "-", "-", "-")
	}
	for _, m := range f.Metrics {
		cells := []string{title(m.Metric, f.Study.Seats), number(m.Mean.Value), interval(m.Mean, number), number(m.Min), number(m.Median), number(m.Max)}
		if m.Count < 2 {
			cells[2] = "-"
		}
		if m.Count == 0 {
			cells = []string{cells[0], "-", "-", "-", "-", "-"}
		}
		row(out, cells...)
	}
}

func (f Findings) writeDefinitions(out *tabwriter.Writer) {
	if len(f.Definitions) == 0 {
		return
	}
	row(out)
	row(out, "kind", "offered", "taken", "triggered", "win rate", "95% interval", "definition")
	for _, u := range f.Definitions {
		triggered, rate, within, name := "-", "-", "-", oneLine(u.ID)
		if u.Scripted || u.Triggered > 0 {
			triggered = fmt.Sprint(u.Triggered)
		}
		if u.WinRate != nil {
			rate, within = percent(u.WinRate.Value), interval(*u.WinRate, percent)
		}
		if u.NeverTriggered() {
			name += " (" + idleness(u) + ")"
		}
		row(out, oneLine(u.Kind), fmt.Sprint(u.Offered), fmt.Sprint(u.Taken), triggered, rate, within, name)
	}
}

func (f Findings) writeComparisons(out *tabwriter.Writer) {
	for _, c := range f.Comparisons {
		fmt.Fprintf(out, "\n%s against %s, on %s:\n", oneLine(c.Subject), oneLine(baseline(f.Study, c)), plural(c.Pairs, "seed"))
		row(out, "", "before", "after", "difference", "95% interval", "p", "verdict")
		for _, change := range changes(c, f.Study.Seats) {
			row(out, change.Title, change.Before, change.After, change.By, change.Interval, change.Chance, change.Verdict)
		}
		row(out, verdict(c, f.Study.Seats))
	}
}
