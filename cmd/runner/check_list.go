package main

import (
	"errors"
	"fmt"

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
		c.printColumns(rows)
	}
	return nil
}
