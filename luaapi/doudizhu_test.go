package luaapi_test

import (
	"runtime/debug"
	"testing"

	"hotdeck/luaapi"
)

// BenchmarkDouDizhu plays one game without bidding for each iteration, on one core.
func BenchmarkDouDizhu(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(runnerGCPercent))
	for _, bot := range []string{"random", "smart"} {
		b.Run(bot, func(b *testing.B) {
			mod := openMod(b, "../mods/doudizhu")
			b.ReportAllocs()
			_, err := mod.Simulate(luaapi.SimOptions{Match: luaapi.MatchOptions{Set: []string{"bidding=false"}}, Bots: []string{bot}, Runs: b.N, Jobs: 1})
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
