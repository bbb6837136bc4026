package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hotdeck/luaapi"
)

// profileRows is how many functions and lines are listed.
const profileRows = 10

// profile implements "profile [on|off]".
func (g *textGame) profile(_ *luaapi.Workbench, argument string) error {
	profiler := g.session.Profiler()
	switch argument = strings.ToLower(argument); {
	case argument == "on", argument == "" && !profiler.Running() && len(profiler.Actions()) == 0:
		profiler.Reset()
		profiler.Start()
		g.print(`The profiler is on. Play, and then type "profile".`)
	case argument == "off":
		profiler.Stop()
		g.print("The profiler is off.")
	case argument != "":
		return errors.New(`type "profile on", "profile off" or "profile"`)
	case len(profiler.Actions()) == 0:
		return errors.New("no action has been played since the profiler came on")
	default:
		g.printProfile(profiler)
	}
	return nil
}

func (g *textGame) printProfile(profiler *luaapi.Profiler) {
	rows := [][]string{{"action", "times", "mean ms", "longest ms"}}
	for _, action := range profiler.Actions() {
		mean := action.Total / time.Duration(action.Count)
		rows = append(rows, []string{action.Name, strconv.Itoa(action.Count), wordMillis(mean), wordMillis(action.Longest)})
	}
	g.printColumns(rows)
	timings := profiler.Rules()
	g.printTimings("function", timings.Functions, timings.Time)
	g.printTimings("line", timings.Lines, timings.Time)
}

func (g *textGame) printTimings(heading string, timings []luaapi.Timing, all time.Duration) {
	if len(timings) == 0 {
		return
	}
	rows := [][]string{{"self", "self ms", "total ms", heading}}
	for _, t := range timings[:min(len(timings), profileRows)] {
		share := fmt.Sprintf("%.0f%%", 100*t.Self.Seconds()/all.Seconds())
		rows = append(rows, []string{share, wordMillis(t.Self), wordMillis(t.Total), fmt.Sprintf("%s:%d %s", t.File, t.Line, t.Function)})
	}
	g.print("")
	g.printColumns(rows)
}

func wordMillis(d time.Duration) string { return fmt.Sprintf("%.2f", d.Seconds()*1000) }
