package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

const (
	pagePath = "docs/performance.md"
	// The command owns what lies between these lines.
	tablesStart = "<!-- go run ./tools/bench -write -->\n"
	tablesEnd   = "<!-- end -->\n"
)

func writePage(file, machine string, rows []row) error {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.ran }) {
		return nil
	}
	page, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	updated, err := withRows(string(page), machine, rows)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return os.WriteFile(file, []byte(updated), 0o666)
}

// withRows returns the page with the rows that ran. It keeps the others, unless they are another machine's.
func withRows(page, machine string, rows []row) (string, error) {
	before, rest, _ := strings.Cut(strings.ReplaceAll(page, "\r\n", "\n"), tablesStart)
	old, after, found := strings.Cut(rest, tablesEnd)
	if !found {
		return "", fmt.Errorf("the tables go between the lines %q and %q, which it lacks", tablesStart, tablesEnd)
	}
	heading := "\nMeasured on " + machine + ".\n"
	lines := map[string]string{} // by label
	for line := range strings.Lines(old) {
		if cells := strings.Split(line, "|"); len(cells) > 1 && strings.HasPrefix(old, heading) {
			lines[strings.TrimSpace(cells[1])] = line
		}
	}
	for _, r := range rows {
		if r.ran {
			lines[r.label] = r.markdown()
		}
	}
	return before + tablesStart + heading + tables(lines) + "\n" + tablesEnd + after, nil
}

func tables(lines map[string]string) string {
	var text strings.Builder
	for _, s := range sections {
		fmt.Fprintf(&text, "\n### %s\n\n| Figure | Measured | Goal | Benchmark and samples |\n|---|---|---|---|\n", s.title)
		for _, b := range s.benchmarks {
			for _, blank := range b.rows("", nil, true) {
				if blank.measured = "not measured"; lines[blank.label] == "" {
					lines[blank.label] = blank.markdown()
				}
				text.WriteString(lines[blank.label])
			}
		}
	}
	return text.String()
}

func (r row) markdown() string {
	if r.short {
		r.goal += ", **short**"
	}
	return fmt.Sprintf("| %s | %s | %s | %s |\n", r.label, r.measured, r.goal, r.source)
}
