package dialect_test

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

func mustRun(t *testing.T, h *host, source string) {
	t.Helper()
	if err := h.run(source); err != nil {
		t.Fatal(err)
	}
}

func TestLimitReachesIntoGoFunctions(t *testing.T) {
	h := newHost(t)
	spent := 0
	h.bind("work", func(*lua.LState) int {
		for ; ; spent += 10 {
			h.Spend(10)
		}
	})
	h.LimitSteps(100_000)
	if err := h.run("pcall(work)"); !errors.Is(err, dialect.ErrRunaway) || spent < 99_980 || spent > 100_000 {
		t.Errorf("got %v after %d steps", err, spent)
	}
}

func TestLimitTimeStopsSlowSteps(t *testing.T) {
	h := newHost(t)
	calls := 0
	h.bind("slow", func(*lua.LState) int { calls++; time.Sleep(20 * time.Millisecond); return 0 })
	h.LimitTime(30 * time.Millisecond)
	if err := h.run("while true do slow() end"); !errors.Is(err, dialect.ErrRunaway) || calls > 100 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestLimitTimeReachesTheCompiler(t *testing.T) {
	h := newHost(t)
	h.LimitTime(time.Nanosecond)
	_, err := h.Load("data.lua", []byte("return {"+strings.Repeat("1,", 200_000)+"}"))
	wantError(t, err, "data.lua:1: compiling this source takes too long: split it, or keep its data in another file")
}

func TestLimitMemoryOfStatesThatRunAtOnce(t *testing.T) {
	var workers sync.WaitGroup
	for range 3 {
		workers.Go(func() {
			s := dialect.New(dialect.Options{MemoryLimit: 32 << 20})
			defer s.Close()
			hog, _ := s.Load("hog.lua", []byte("t = {} for i = 1, 2e4 do pcall(coroutine.wrap(function() t[i] = ('x'):rep(1e4) end)) end"))
			if _, err := s.Call(hog); !errors.Is(err, dialect.ErrMemory) {
				t.Errorf("got %v", err)
			}
		})
	}
	workers.Wait()
}

func TestLimitCoroutinesStopsOnlyTheAbandoned(t *testing.T) {
	before := runtime.NumGoroutine()
	h := newHost(t)
	var hosts lua.LValue
	h.bind("give", func(L *lua.LState) int { hosts = L.Get(1); return 0 })
	mustRun(t, h, `
		local function start(held)
			local self = { held = held }
			self.go = coroutine.wrap(function() pcall(coroutine.yield) return self.held or 1 end)
			self.go()
			return self.go
		end
		do
			local plain = coroutine.wrap(function() coroutine.yield() return 1 end)
			plain()
			give(plain)
		end
		global = { [start()] = true }
		local inLocal, inCoroutine = start(), start(start())
		local inMetatable = setmetatable({}, { __call = start() })
		coroutine.wrap(function() for i = 1, 4000 do start() end end)()
		assert(next(global)() + inLocal() + inCoroutine()() + inMetatable() == 4)`)
	if value, err := h.Call1(hosts); value != lua.LNumber(1) {
		t.Errorf("the host's coroutine gave %v, %v", value, err)
	}
	if left := runtime.NumGoroutine() - before; left > 1100 {
		t.Errorf("%d goroutines", left)
	}
	h.Close()
	if left := runtime.NumGoroutine() - before; left > 5 { // a watchdog's may be passing
		t.Errorf("%d goroutines after Close", left)
	}
}

func TestDeletingKeysKeepsTraversalsWhole(t *testing.T) {
	mustRun(t, newHost(t), `
		local t = {}
		for round = 1, 20 do
			for i = 1, 3000 do t[round .. ":" .. i] = i end
			local seen, kept = 0, 0
			for key, value in pairs(t) do
				seen = seen + 1
				if value > 10 then t[key] = nil else t[key], kept = value, kept + 1 end
			end
			assert(kept == 10 * round and seen == kept + 2990, seen)
		end`)
}

func TestListsOfMillionsWork(t *testing.T) {
	mustRun(t, newHost(t), `
		local t, count = {}, 0
		for i = 1, 5e6 do t[i] = true end
		table.insert(t, false)
		t[1e7] = 1
		for _ in ipairs(t) do count = count + 1 end
		assert(count == 5e6 + 1 and #t == count and next(t, count) == 1e7 and next(t, 1e7) == nil)`)
}
