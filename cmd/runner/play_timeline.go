package main

import (
	"fmt"
	"strconv"
	"strings"

	"hotdeck/luaapi"
)

// momentsAround is how many moments the timeline lists on each side of the present one.
const momentsAround = 15

func (g *textGame) showTimeline(bench *luaapi.Workbench, argument string) error {
	moments, at := bench.Timeline()
	if !strings.EqualFold(argument, "all") {
		index, count := at-moments[0].Number, len(moments)
		if moments = moments[max(0, index-momentsAround):min(count, index+momentsAround+1)]; len(moments) < count {
			g.print(`%d of %d moments; "timeline all" lists the rest.`, len(moments), count)
		}
	}
	for _, moment := range moments {
		g.print("%s %3d  %s", pointer(moment.Number == at), moment.Number, g.wordMoment(moment))
	}
	if branches := bench.Branches(); len(branches) > 1 {
		for _, branch := range branches {
			span := fmt.Sprintf("from %d to %d", branch.Fork, branch.Last.Number)
			g.print("%s branch %d, %s: %s", pointer(branch.Current), branch.Number, span, g.wordMoment(branch.Last))
		}
	}
	return nil
}

func pointer(here bool) string {
	if here {
		return ">"
	}
	return " "
}

func (g *textGame) wordMoment(moment luaapi.Moment) string {
	if moment.Seat == 0 || g.session.Match().Seats() == 1 {
		return moment.Text
	}
	return fmt.Sprintf("seat %d: %s", moment.Seat, moment.Text)
}

func (g *textGame) back(bench *luaapi.Workbench, count string) error { return g.step(bench, count, -1) }

func (g *textGame) forward(bench *luaapi.Workbench, count string) error {
	return g.step(bench, count, 1)
}

// step stops at either end of the timeline.
func (g *textGame) step(bench *luaapi.Workbench, typed string, direction int) error {
	count, err := strconv.Atoi(typed)
	if typed == "" {
		count = 1
	} else if err != nil || count < 1 {
		return fmt.Errorf("give a number of moments from 1 up, not %s", typed)
	}
	moments, at := bench.Timeline()
	to := min(max(at+direction*min(count, len(moments)), moments[0].Number), moments[len(moments)-1].Number)
	if to == at {
		return fmt.Errorf("the timeline goes no further than moment %d", at)
	}
	return g.arrive(bench, bench.Jump(to))
}

func (g *textGame) jump(bench *luaapi.Workbench, typed string) error {
	number, err := strconv.Atoi(typed)
	if err != nil {
		return fmt.Errorf("give a moment's number, which timeline lists, not %s", typed)
	}
	return g.arrive(bench, bench.Jump(number))
}

func (g *textGame) branch(bench *luaapi.Workbench, typed string) error {
	if typed == "" {
		return g.arrive(bench, bench.Branch())
	}
	number, err := strconv.Atoi(typed)
	if err != nil {
		return fmt.Errorf("give a branch's number, which timeline lists, not %s", typed)
	}
	return g.arrive(bench, bench.Switch(number))
}

// arrive says where a move along the timeline has led, unless it failed.
func (g *textGame) arrive(bench *luaapi.Workbench, err error) error {
	if err != nil {
		return err
	}
	moments, at := bench.Timeline()
	where := fmt.Sprintf("moment %d of %d", at, moments[len(moments)-1].Number)
	for _, branch := range bench.Branches() {
		if branch.Current && len(bench.Branches()) > 1 {
			where += fmt.Sprintf(" in branch %d", branch.Number)
		}
	}
	g.print("At %s: %s", where, g.wordMoment(moments[at-moments[0].Number]))
	if next, _ := g.session.Match().NextSeat(); next > g.session.Players() { // Poll reports a fault
		g.print(`The bot in seat %d waits: "forward" shows what it did, and "branch" lets it play.`, next)
	}
	return nil
}

func (g *textGame) setRedo(bench *luaapi.Workbench, argument string) error {
	switch strings.ToLower(argument) {
	case "on", "off":
		bench.SetRedo(strings.EqualFold(argument, "on"))
	case "":
		g.compared = nil // so that it is shown again
	default:
		return fmt.Errorf("type redo on or redo off, not redo %s", argument)
	}
	if bench.Redo() {
		g.print("Redo on save is on: saving the rules plays your last action again.")
	} else {
		g.print("Redo on save is off.")
	}
	return nil
}

// showComparison prints what a redo has found, once.
func (g *textGame) showComparison() {
	bench := g.session.Workbench()
	if bench == nil || bench.Comparison() == g.compared {
		return
	}
	c := bench.Comparison()
	switch g.compared = c; {
	case c == nil:
		return
	case c.Problem != "":
		g.print("Could not redo %s, so the match is as it was: %s", c.Action, c.Problem)
		return
	}
	g.print("Redone: %s", c.Action)
	values, steps, differ := [][]string{{" ", "value", "old", "new"}}, [][]string{{" ", "old steps", "new steps"}}, false
	for _, row := range c.Values {
		values = append(values, []string{"*", row.Path, row.Old, row.New})
	}
	for _, row := range c.Steps {
		mark, indent := " ", strings.Repeat("  ", row.Depth)
		if row.Old != row.New {
			mark, differ = "*", true
		}
		steps = append(steps, []string{mark, indent + row.Old, indent + row.New})
	}
	if differ {
		g.printColumns(steps)
	}
	if len(c.Values) == 0 {
		g.print("The result is the same.")
	} else {
		g.printColumns(values)
	}
}
