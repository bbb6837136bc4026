package luaapi_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/sim"
	"hotdeck/luaapi"
)

func TestTheCensusCountsWhatReallyHappened(t *testing.T) {
	t.Parallel()
	const runs = 3
	report := must(openMod(t, "testdata/census").Simulate(luaapi.SimOptions{Bots: []string{"scripted"}, Runs: runs, Census: true}))
	if report.Errors > 0 {
		t.Fatal(report.Failures[0].Message)
	}
	got := map[string]string{}
	for _, u := range report.Definitions {
		var words []string
		for word, count := range map[string]int{"offered": u.Offered, "taken": u.Taken, "triggered": u.Triggered, "won": u.Won, "lost": u.Held - u.Won} {
			if count == runs {
				words = append(words, word)
			} else if count != 0 {
				t.Errorf("%s was %s in %d of %d runs that are all alike", u.ID, word, count, runs)
			}
		}
		if u.NeverTriggered() {
			words = append(words, "idle")
		}
		slices.Sort(words)
		got[strings.TrimPrefix(u.ID, "census:")] = strings.Join(words, " ")
	}
	const fired, idle = "offered taken triggered won", "idle offered taken won"
	want := map[string]string{
		"counts": fired, "remembers": fired, "scores": fired, "banks": fired, "alters": fired, "permits": fired,
		"declines": idle, "unlucky": idle, "filtered": idle, "unpaid": idle, "previewed": idle, "forked": idle, "cancelled": idle, "neutral": idle,
		"plain": "offered taken won", "shiny": "offered taken won", "spell": "offered taken won", "prize": "offered taken won",
		"bought": "lost offered taken", "target": "lost offered taken",
		"too_dear": "offered", "passed_over": "offered", "ghost": "", "buried": "idle",
		"weather": "offered taken",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if first := report.Definitions[0]; !first.NeverTriggered() || first.Taken == 0 {
		t.Errorf("%s comes first, and not one that was taken and did nothing", first.ID)
	}
}

func TestTheCensusAndTheMetricsLeaveEachBundledGameAsItIs(t *testing.T) {
	t.Parallel()
	for game, options := range map[string]luaapi.SimOptions{
		"balatro-like": {Runs: 12, Match: luaapi.MatchOptions{Give: []string{"magpie", "tip_jar"}, Set: []string{"ante_scaling=0"}}},
		"duel":         {Runs: 12}, "doudizhu": {Runs: 2}, "tetris": {Runs: 1}, "tiles": {Runs: 1},
	} {
		mod := openMod(t, game)
		options.Jobs = 1
		without := must(mod.Simulate(options))
		options.Census = true
		with := must(mod.Simulate(options))
		if with.Digest != without.Digest || with.Errors > 0 {
			t.Errorf("%s: the digest %s became %s, with the failures %v", game, without.Digest, with.Digest, with.Failures)
		}
		for _, metric := range with.Metrics {
			if metric.Count != options.Runs {
				t.Errorf("%s: %d of %d runs have a %s", game, metric.Count, options.Runs, metric.Name)
			}
		}
		if scripted := game == "balatro-like" || game == "duel"; slices.ContainsFunc(with.Definitions, sim.Usage.NeverTriggered) != scripted {
			t.Errorf("%s: whether some definition is marked as never triggered should be %v", game, scripted)
		}
	}
}

// hostedGame is one action long, and tells the host a number that only its seed decides.
func hostedGame(t *testing.T, visit func(roll int)) *luaapi.Mod {
	t.Helper()
	return must(luaapi.OpenFS("hosted", fstest.MapFS{
		"mod.lua": {Data: []byte(`return { id = "hosted", version = "1.0.0", api = 1, rules = "game.lua" }`)},
		"game.lua": {Data: []byte(`local host = require "host"
			return rules {
				state = { roll = 0 },
				actions = { { name = "go", apply = function(game)
					game.state.roll = game:random("roll"):integer(1, 1e9)
					host.visit(game.state.roll)
				end } },
				result = function(game) return game.state.roll > 0 and { winners = {} } end,
			}`)},
	}, luaapi.Options{Expose: map[string]any{"visit": visit}}))
}

func TestAnInterruptKeepsASlowRunThatWasUnderWay(t *testing.T) {
	t.Parallel()
	var rolls []int
	must(hostedGame(t, func(roll int) { rolls = append(rolls, roll) }).Simulate(luaapi.SimOptions{Runs: 5, Jobs: 1}))

	// Run 2 lasts until run 5 has interrupted, while the other job plays on.
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	simulation := must(hostedGame(t, func(roll int) {
		switch roll {
		case rolls[1]:
			<-ctx.Done()
		case rolls[4]:
			interrupt()
		}
	}).NewSimulation(luaapi.SimOptions{Runs: 100, Jobs: 2}))
	defer simulation.Close()
	var got []string
	for run, err := range simulation.Play(ctx) {
		got = append(got, fmt.Sprint(run.Number, err, run.Outcomes[0].Error))
	}
	if want := "1 <nil>,2 <nil>,3 <nil>,4 <nil>,5 <nil>"; strings.Join(got, ",") != want {
		t.Errorf("it kept %q, want %q", got, want)
	}
}
