package present

import (
	"fmt"
	"strings"
	"time"

	"hotdeck/engine/sim"
	"hotdeck/internal/terminal"
)

// Text returns the findings for a terminal.
func (f Findings) Text() string {
	var text strings.Builder
	f.writeTotals(&text)
	f.writeMetrics(&text)
	f.writeDefinitions(&text)
	f.writeComparisons(&text)
	return text.String()
}

// writeTable puts a line before the rows.
func writeTable(out *strings.Builder, heading string, rows [][]string) {
	fmt.Fprintf(out, "%s\n%s\n", heading, strings.Join(terminal.Columns(rows), "\n"))
}

func (f Findings) played() string {
	played := terminal.Plural(f.Actions, "action")
	if f.Ticks > 0 {
		gameTime := time.Duration(float64(f.Ticks)/f.Rate) * time.Second
		played += fmt.Sprintf(" and %s (%v of play)", terminal.Plural(f.Ticks, "tick"), gameTime)
	}
	return strings.TrimPrefix(played, "0 actions and ")
}

func (f Findings) share(count int) float64 { return float64(count) / float64(max(f.Finished(), 1)) }

func (f Findings) writeTotals(out *strings.Builder) {
	if caveat := caveat(f.Report); caveat != "" {
		fmt.Fprintln(out, caveat)
	}
	fmt.Fprintf(out, "%s, %s, %s\n", terminal.Plural(f.Runs, "run"), f.played(), terminal.Plural(f.Errors, "error"))
	for i, wins := range f.Wins {
		fmt.Fprintf(out, "seat %d wins: %d (%s)\n", i+1, wins, percent(f.share(wins)))
	}
	fmt.Fprintf(out, "no winner: %d (%s)\ndigest: %s\n", f.Draws, percent(f.share(f.Draws)), f.Digest)
}

func (f Findings) writeMetrics(out *strings.Builder) {
	if f.Finished() == 0 {
		return
	}
	rows := [][]string{{"", "mean", "95% interval", "least", "median", "most"}}
	for i, rate := range f.WinRates {
		rows = append(rows, []string{title(sim.WinRate(i+1), f.Study.Seats), percent(rate.Value), interval(rate, percent), "-", "-", "-"})
	}
	for _, m := range f.Metrics {
		cells := []string{title(m.Metric, f.Study.Seats), number(m.Mean.Value), interval(m.Mean, number), number(m.Min), number(m.Median), number(m.Max)}
		if m.Count < 2 {
			cells[2] = "-"
		}
		if m.Count == 0 {
			cells = []string{cells[0], "-", "-", "-", "-", "-"}
		}
		rows = append(rows, cells)
	}
	writeTable(out, "", rows)
}

func (f Findings) writeDefinitions(out *strings.Builder) {
	if len(f.Definitions) == 0 {
		return
	}
	rows := [][]string{{"kind", "offered", "taken", "triggered", "win rate", "95% interval", "definition"}}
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
		rows = append(rows, []string{oneLine(u.Kind), fmt.Sprint(u.Offered), fmt.Sprint(u.Taken), triggered, rate, within, name})
	}
	writeTable(out, "", rows)
}

func (f Findings) writeComparisons(out *strings.Builder) {
	for _, c := range f.Comparisons {
		heading := fmt.Sprintf("\n%s against %s, on %s:", oneLine(c.Subject), oneLine(baseline(f.Study, c)), terminal.Plural(c.Pairs, "seed"))
		rows := [][]string{{"", "before", "after", "difference", "95% interval", "p", "verdict"}}
		for _, change := range changes(c, f.Study.Seats) {
			rows = append(rows, []string{change.Title, change.Before, change.After, change.By, change.Interval, change.Chance, change.Verdict})
		}
		writeTable(out, heading, rows)
		fmt.Fprintln(out, verdict(c, f.Study.Seats))
	}
}
