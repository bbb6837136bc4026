package main

import "strings"

// testCommand runs a mod's Lua tests.
type testCommand struct {
	modFlags
}

func (t *testCommand) Run(c *console) error {
	mod, err := t.open(c, c.stdout)
	if err != nil {
		return err
	}
	results, err := mod.Tests()
	if err != nil {
		return err
	}
	passed, failed := 0, 0
	for result := range results {
		if result.Err == nil {
			passed++
			continue
		}
		failed++
		c.print("FAIL %s\n  %s", strings.TrimSuffix(result.File+": "+result.Name, ": "), strings.ReplaceAll(result.Err.Error(), "\n", "\n  "))
	}
	if passed+failed == 0 {
		c.say("%s has no tests: they go in tests/NAME_test.lua", mod.Name())
	}
	c.print("%d passed, %d failed", passed, failed)
	if failed > 0 {
		return exitStatus(statusFailed)
	}
	return nil
}
