package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/luaapi"
)

// checkCommand loads and validates a mod.
type checkCommand struct {
	modFlags
	JSON bool `help:"Print the findings as JSON."`
}

func (k *checkCommand) Run(c *console) error {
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
	if len(found.Problems) > 0 {
		return exitStatus(statusFailed)
	}
	return nil
}

func printFindings(c *console, found luaapi.Findings) {
	for _, problem := range found.Problems {
		c.print("%v", problem)
	}
	for _, warning := range found.Warnings {
		warning.Message = "warning: " + warning.Message
		c.print("%v", warning)
	}
	var counts []string
	for _, kind := range slices.Sorted(maps.Keys(found.Definitions)) {
		counts = append(counts, fmt.Sprintf("%s %d", kind, found.Definitions[kind]))
	}
	if len(counts) > 0 {
		c.print("definitions: %s", strings.Join(counts, ", "))
	}
	c.print("%s, %s", plural(len(found.Problems), "problem"), plural(len(found.Warnings), "warning"))
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}

func (c *console) printJSON(result any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}
