package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"hotdeck/engine/match"
)

var typedTicks = regexp.MustCompile(`^(?i:wait(?:\s+(\S+))?|tick(?:\s+(.*?))??(?:\s+x(\d+))?)$`)

// parseTicks reads "wait N", or "tick INPUT xN" with either part left out.
func parseTicks(view *match.View, line string) (action match.Action, isTicks bool, err error) {
	parts := typedTicks.FindStringSubmatch(line)
	if parts == nil || view.Tick.Rate == 0 {
		return action, false, nil
	}
	action.Name = match.ActionTick
	if input := strings.TrimSpace(parts[2]); input != "" {
		action.Choice = parseOpenChoice(splitChoice(input))
	}
	if count := parts[1] + parts[3]; count != "" {
		if action.Times, err = strconv.Atoi(count); err != nil || action.Times < 1 || action.Times > match.MaxTimes {
			return action, true, fmt.Errorf("give a number of ticks from 1 to %d, not %s", match.MaxTimes, count)
		}
	}
	return action, true, nil
}
