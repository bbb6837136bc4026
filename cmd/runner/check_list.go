package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"hotdeck/engine/report"
	"hotdeck/luaapi"
)

func (k *checkCommand) printList(c *console) error {
	mod, err := k.open(c, c.stderr)
	if err != nil {
		return err
	}
	rules, err := mod.LoadRules()
	if errors.Is(err, luaapi.ErrNoRules) {
		return wrongCall{fmt.Errorf("%s has no rules, so it has no ids, signals or values to list", mod.Name())}
	} else if err != nil {
		return err
	}
	defer rules.Close()
	if k.JSON {
		return c.printJSON(rules.Outline())
	}
	for i, rows := range rules.Outline().Tables() {
		if i > 0 {
			c.print("")
		}
		printColumns(c, rows)
	}
	return nil
}

// printColumns aligns rows by the cells that their text takes in a terminal, where text/tabwriter counts characters.
func printColumns(c *console, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			row[i] = report.Printable(strings.Join(strings.Fields(cell), " "))
			widths[i] = max(widths[i], terminalWidth(row[i]))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-terminalWidth(cell)) + "  ")
		}
		c.print("%s", strings.TrimRight(line.String(), " "))
	}
}

func terminalWidth(text string) (cells int) {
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
