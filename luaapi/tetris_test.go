package luaapi_test

import (
	"runtime/debug"
	"testing"

	"hotdeck/luaapi"
)

// BenchmarkTetris reports how many times faster than real time one core simulates the game.
func BenchmarkTetris(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(runnerGCPercent))
	mod := openMod(b, "tetris")
	for _, game := range []struct {
		bot  string
		runs int
	}{{"random", 200}, {"smart", 10}} {
		b.Run(game.bot, func(b *testing.B) {
			var played float64
			for b.Loop() {
				report, err := mod.Simulate(luaapi.SimOptions{Bots: []string{game.bot}, Runs: game.runs, Jobs: 1})
				if err != nil || report.Errors > 0 {
					b.Fatal(err, report.Failures)
				}
				played += float64(report.Ticks) / report.Rate
			}
			b.ReportMetric(played/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
