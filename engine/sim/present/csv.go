package present

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/engine/sim"
)

// CSV writes a row for each match, as the runs come.
type CSV struct {
	out           *csv.Writer
	study         *sim.Study
	metrics       []sim.Metric // of all the versions
	columns       int
	done, planned int // runs
}

// NewCSV writes the header for a shard's runs.
func NewCSV(out io.Writer, study *sim.Study, shard sim.Shard) (*CSV, error) {
	c := &CSV{out: csv.NewWriter(out), study: study, planned: shard.Size(study.Runs)}
	header := []string{"run", "seed"}
	if len(study.Versions) > 1 {
		header = append(header, "version")
	}
	for seat := 1; seat <= study.Seats; seat++ {
		header = append(header, fmt.Sprintf("won_seat%d", seat))
	}
	header = append(header, "actions", "ticks")
	last := []string{"taken", "result", "error"}
	for _, version := range study.Versions {
		for _, metric := range version.Metrics {
			if !slices.ContainsFunc(c.metrics, metric.Same) {
				c.metrics, header = append(c.metrics, metric), append(header, columnOf(metric, slices.Concat(header, last)))
			}
		}
	}
	c.columns = len(header) + len(last)
	return c, c.out.Write(append(header, last...))
}

func columnOf(metric sim.Metric, taken []string) string {
	name := textCell(metric.Name)
	if metric.Seat != 0 {
		name += fmt.Sprintf("_seat%d", metric.Seat)
	}
	for slices.Contains(taken, name) {
		name = "metric_" + name
	}
	return name
}

// Add writes a run's rows.
func (c *CSV) Add(run sim.Run) error {
	c.done++
	for version := range run.Outcomes {
		cells := []string{strconv.Itoa(run.Number), textCell(c.study.SeedOf(run.Number))}
		if len(run.Outcomes) > 1 {
			cells = append(cells, textCell(c.study.Label(version)))
		}
		if err := c.out.Write(c.appendOutcome(cells, &c.study.Versions[version], &run.Outcomes[version])); err != nil {
			return err
		}
	}
	return nil
}

func (c *CSV) appendOutcome(cells []string, version *sim.Version, outcome *sim.Outcome) []string {
	for seat := 1; seat <= c.study.Seats; seat++ {
		switch {
		case outcome.Failed():
			cells = append(cells, "")
		case slices.Contains(outcome.Winners, seat):
			cells = append(cells, "1")
		default:
			cells = append(cells, "0")
		}
	}
	cells = append(cells, strconv.Itoa(outcome.Actions), strconv.Itoa(outcome.Ticks))
	for _, metric := range c.metrics {
		cell := ""
		if at := slices.IndexFunc(version.Metrics, metric.Same); at >= 0 && !outcome.Failed() && outcome.Metrics[at] != nil {
			cell = numberCell(*outcome.Metrics[at])
		}
		cells = append(cells, cell)
	}
	taken := make([]string, len(outcome.Taken))
	for i, at := range outcome.Taken {
		taken[i] = version.Definitions[at].ID
	}
	return append(cells, textCell(strings.Join(taken, " ")), textCell(outcome.Result), textCell(outcome.Error))
}

// Close writes what is buffered. If runs are missing, a last row says so where a failed run has its error.
func (c *CSV) Close() error {
	if c.done < c.planned {
		_ = c.out.Write(append(make([]string, c.columns-1), partial(c.done, c.planned))) // Error has any failure
	}
	c.out.Flush()
	return c.out.Error()
}

func numberCell(value float64) string {
	const longest = 21
	if cell := strconv.FormatFloat(value, 'f', -1, 64); len(cell) <= longest {
		return cell
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}

// formulaStarts has the full-width signs too, which a spreadsheet in Chinese or Japanese takes for the same.
const formulaStarts = "=+-@\t\r\n＝＋－＠"

// textCell puts an apostrophe before what a spreadsheet would run.
func textCell(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " "), formulaStarts) == 0 {
		text = "'" + text
	}
	return report.Printable(text)
}
