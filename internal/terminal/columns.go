// Package terminal lays out what the runner prints: tables, counts, and commands to paste.
package terminal

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"hotdeck/engine/report"
)

const gap = 2

var breaks = strings.NewReplacer("\t", " ", "\n", " ")

// Columns returns a line for each row, with the cells made printable and aligned by the room that they take,
// where text/tabwriter counts characters. The last cell of a row widens no column.
func Columns(rows [][]string) []string {
	var widths []int
	printable := func(cell string) string { return report.Printable(breaks.Replace(cell)) }
	for _, row := range rows {
		for i := range len(row) - 1 {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], widthOf(printable(row[i])))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			cell = printable(cell)
			if line.WriteString(cell); i < len(row)-1 {
				line.WriteString(strings.Repeat(" ", widths[i]-widthOf(cell)+gap))
			}
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

func widthOf(text string) (cells int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			cells += 2
		default:
			cells++
		}
	}
	return cells
}
