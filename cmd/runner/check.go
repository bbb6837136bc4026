package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/internal/terminal"
	"hotdeck/luaapi"
)

const maxGapsListed = 10

// checkCommand loads and validates a mod.
type checkCommand struct {
	modFlags
	JSON    bool   `help:"Print the findings, or the list, as JSON." xor:"output"`
	List    bool   `help:"Print the game's ids, signals, values and other names." xor:"job"`
	Missing string `help:"Print what a language lacks, as a locale file to fill in." placeholder:"CODE" xor:"output,job"`
	Stubs   bool   `help:"Set the mod's folder up for lua-language-server, or refresh its stubs." xor:"output,job"`
}

func (k *checkCommand) Run(c *console) error {
	switch {
	case k.Missing != "":
		return k.printBlanks(c)
	case k.List:
		return k.printList(c)
	case k.Stubs:
		return k.writeStubs(c)
	}
	found := luaapi.Findings{Definitions: map[string]int{}}
	mod, err := k.open(c, c.stderr) // standard output is the result's
	if problems, inManifest := errors.AsType[report.Problems](err); inManifest {
		found.Problems = problems
	} else if err != nil {
		return err
	} else {
		found = mod.Check()
	}

	if k.JSON {
		found.Problems, found.Warnings = append([]report.Problem{}, found.Problems...), append([]report.Problem{}, found.Warnings...)
		if err := c.printJSON(found); err != nil {
			return err
		}
	} else {
		printFindings(c, found)
	}
	if mod != nil {
		for _, line := range mod.KeepReplays(found) {
			c.say("%s", line)
		}
	}
	if len(found.Problems) > 0 {
		return exitStatus(statusFailed)
	}
	return nil
}

func (k *checkCommand) printBlanks(c *console) error {
	mod, err := k.open(c, c.stderr)
	if err != nil {
		return err
	}
	blanks, err := mod.Blanks(k.Missing)
	if err == nil {
		c.print("%s", blanks)
	}
	return err
}

func printFindings(c *console, found luaapi.Findings) {
	for _, problem := range found.Problems {
		c.print("%v", problem)
	}
	for _, warning := range found.Warnings {
		printWarning(c, warning)
	}
	printGaps(c, found.Untranslated)
	var counts []string
	for _, kind := range slices.Sorted(maps.Keys(found.Definitions)) {
		counts = append(counts, fmt.Sprintf("%s %d", kind, found.Definitions[kind]))
	}
	if len(counts) > 0 {
		c.print("definitions: %s", strings.Join(counts, ", "))
	}
	c.print("%s, %s", terminal.Plural(len(found.Problems), "problem"), terminal.Plural(len(found.Warnings)+len(found.Untranslated), "warning"))
}

func printWarning(c *console, warning report.Problem) {
	warning.Message = "warning: " + warning.Message
	c.print("%v", warning)
}

// printGaps lists the first few of each language, and sums up the rest.
func printGaps(c *console, gaps []luaapi.Gap) {
	counts := map[string]int{}
	for _, gap := range gaps {
		if counts[gap.Language]++; counts[gap.Language] <= maxGapsListed {
			printWarning(c, gap.Problem)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		unlisted := ""
		if counts[code] > maxGapsListed {
			unlisted = fmt.Sprintf(" (%d not listed above)", counts[code]-maxGapsListed)
		}
		c.print("%s lacks %s%s: check --missing %s prints what to fill in", code, terminal.Plural(counts[code], "translation"), unlisted, code)
	}
}
