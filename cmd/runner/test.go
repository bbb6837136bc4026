package main

import (
	"cmp"
	"errors"
	"strings"

	"hotdeck/luaapi"
)

// testCommand runs a mod's Lua tests.
type testCommand struct {
	modFlags
	Filter     string `arg:"" optional:"" help:"Run only the tests whose file or name holds this, in any letter case."`
	FilterFlag string `name:"filter" placeholder:"TEXT" help:"The same as the argument."`
	Watch      bool   `help:"Run them again at each save, until Ctrl-C."`
}

func (t *testCommand) Run(c *console) error {
	if t.Filter != "" && t.FilterFlag != "" {
		return wrongCall{errors.New("give one filter, as an argument or with --filter")}
	}
	if t.Watch {
		return t.watch(c)
	}
	mod, err := t.open(c, c.stdout)
	if err != nil {
		return err
	}
	return t.runTests(c, mod)
}

func (t *testCommand) runTests(c *console, mod *luaapi.Mod) error {
	filter := cmp.Or(t.Filter, t.FilterFlag)
	results, err := mod.Tests(filter)
	if err != nil {
		c.say("%s", describeFailure(mod, err))
		return exitStatus(statusFailed)
	}
	passed, failed := 0, 0
	for result := range results {
		if result.Err == nil {
			passed++
			continue
		}
		failed++
		c.print("FAIL %s\n  %s", result.Title(), strings.ReplaceAll(describeFailure(mod, result.Err), "\n", "\n  "))
	}
	unmatched := passed+failed == 0 && filter != ""
	if unmatched {
		c.say("no test of %s has %q in its file or its name", mod.Name(), filter)
	} else if passed+failed == 0 {
		c.say("%s has no tests: they go in tests/NAME_test.lua", mod.Name())
	}
	c.print("%d passed, %d failed", passed, failed)
	if failed > 0 || unmatched {
		return exitStatus(statusFailed)
	}
	return nil
}

func describeFailure(mod *luaapi.Mod, err error) string {
	var lines []string
	for i, excerpt := range mod.Excerpts(err) {
		if i > 0 && excerpt.Message == "" {
			excerpt.Message = "called from here"
		}
		lines = append(lines, excerpt.Error())
		if excerpt.Source != "" {
			lines = append(lines, "    "+excerpt.Source)
		}
	}
	return strings.Join(lines, "\n")
}
