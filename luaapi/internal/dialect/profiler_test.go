package dialect_test

import (
	"errors"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

func profile(h *host) *dialect.Profiler {
	p := dialect.NewProfiler(func(string, int) string { return "" })
	h.SetProfiler(p)
	return p
}

func costAt(costs map[dialect.Place]*dialect.Cost, line int) dialect.Cost {
	for place, cost := range costs {
		if place.Line == line {
			return *cost
		}
	}
	return dialect.Cost{}
}

// A sleep takes at least its time on any machine, and that is all that this asks.
func TestProfilerChargesAGoCallToItsLineAndEachCallerOnce(t *testing.T) {
	const nap = 5 * time.Millisecond
	for name, call := range map[string]string{
		"plain": "work()", "pcall": "pcall(work)", "coroutine": "coroutine.wrap(work)()", "from Go": "string.gsub('a', 'a', work)",
		"resumed":   "local co = coroutine.wrap(function() coroutine.yield() work() end) co() co()",
		"recursion": "local function down(n) if n == 0 then work() else down(n - 1) end end down(5)",
	} {
		for _, body := range []string{"nap()", "return nap()", "local _ = lazy.key"} {
			h := newHost(t)
			h.bind("nap", func(*lua.LState) int { time.Sleep(nap); return 0 })
			mustRun(t, h, "lazy = setmetatable({}, { __index = nap })")
			p := profile(h)
			mustRun(t, h, "local function work()\n"+body+"\nend\n"+call+"\nlocal after = 1")
			var all time.Duration
			for _, cost := range p.Lines {
				all += cost.Self
			}
			line, function, caller := costAt(p.Lines, 2), costAt(p.Functions, 1), costAt(p.Lines, 4)
			if least := nap * 9 / 10; line.Self < least || function.Self < least || caller.Total < least || caller.Total > all {
				t.Errorf("%s, %s: of %v, got %+v for the line, %+v for its function and %+v for the caller", name, body, all, line, function, caller)
			}
		}
	}
}

func TestProfilerLeavesOutTheHostsOwnTime(t *testing.T) {
	h := newHost(t)
	p := profile(h)
	var inside time.Duration
	for _, source := range []string{"local a = 1", "error('no')", "coroutine.wrap(function() coroutine.yield() end)()", "local b = 2"} {
		began := time.Now()
		_ = h.run(source)
		inside += time.Since(began)
		time.Sleep(5 * time.Millisecond)
	}
	if charged := costAt(p.Lines, 1).Self; charged > inside {
		t.Errorf("got %v for calls that took %v", charged, inside)
	}
}

func TestProfilerKeepsTheLimits(t *testing.T) {
	turns := func(profiled bool) lua.LValue {
		h := newHost(t)
		if profiled {
			profile(h)
		}
		h.LimitSteps(50_000)
		if err := h.run("n = 0 while true do n = n + #('x'):rep(200) end"); !errors.Is(err, dialect.ErrRunaway) {
			t.Fatal(err)
		}
		return h.L.GetGlobal("n")
	}
	if without, with := turns(false), turns(true); with != without {
		t.Errorf("the loop stopped at %v, and at %v with no profiler", with, without)
	}
	h := newHost(t)
	profile(h)
	h.LimitTime(20 * time.Millisecond)
	if err := h.run("while true do end"); !errors.Is(err, dialect.ErrRunaway) {
		t.Error(err)
	}
}

func BenchmarkProfiler(b *testing.B) {
	const work = `
		local function add(a, b) return a + b end
		local t = {}
		for i = 1, 20000 do
			t[i % 100 + 1] = add(i, math.floor(i / 3))
		end`
	var off, on time.Duration
	h := newHost(b)
	timed := func() time.Duration {
		began := time.Now()
		if err := h.run(work); err != nil {
			b.Fatal(err)
		}
		return time.Since(began)
	}
	for b.Loop() {
		off += timed()
		profile(h)
		on += timed()
		h.SetProfiler(nil)
	}
	b.ReportMetric(float64(on)/float64(off), "on/off")
}
