package dialect_test

import (
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// Each makes its input for a size, and returns the job.
var growthJobs = map[string]string{
	"gsub": `local text = ("word and "):rep(...)
		return function() text:gsub("%a+", "<%0>") text:gsub("and", { ["and"] = "or" }) text:gsub("%s", string.upper) end`,
	"concat": `local words = {} for i = 1, ... do words[i] = "word" .. i end
		return function() table.concat(words, " ") end`,
	"drain": `local size = ...
		return function()
		  local stack = {} for i = 1, size do stack[i] = i end
		  while #stack > 0 do stack[#stack] = nil end
		end`,
	"sort": `local shuffled = {} for i = 1, ... do shuffled[i] = i * 7919 % 100003 end
		return function()
		  local numbers = {} for i, n in ipairs(shuffled) do numbers[i] = n end
		  table.sort(numbers) table.sort(numbers) table.sort(numbers, function(a, b) return a > b end)
		end`,
}

// BenchmarkGrowth reports how many times longer a job takes at ten times the size.
// Linear is 10, and n log n is 12.5.
func BenchmarkGrowth(b *testing.B) {
	const size = 10_000
	for name, source := range growthJobs {
		b.Run(name, func(b *testing.B) {
			state := dialect.New(dialect.Options{})
			defer state.Close()
			call := func(fn lua.LValue, args ...lua.LValue) lua.LValue {
				result, err := state.Call1(fn, args...)
				if err != nil {
					b.Fatal(err)
				}
				return result
			}
			prepare, err := state.Load(name+".lua", []byte(source))
			if err != nil {
				b.Fatal(err)
			}
			var took [2]time.Duration
			jobs := [2]lua.LValue{call(prepare, lua.LNumber(size)), call(prepare, lua.LNumber(10*size))}
			for b.Loop() {
				for i, job := range jobs {
					started := time.Now()
					call(job)
					took[i] += time.Since(started)
				}
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "times")
			b.ReportMetric(0, "ns/op")
		})
	}
}
