package dialect_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

var errBoom = errors.New("boom")

// newBoundHost has Go functions that fail in each way, and via(fn), which calls back into Lua.
func newBoundHost(t testing.TB) *host {
	h := newHost(t)
	h.bind("raise", func(L *lua.LState) int { dialect.Raise(L, errBoom); return 0 })
	h.bind("abort", func(L *lua.LState) int { dialect.Abort(L, errBoom); return 0 })
	h.bind("crash", func(*lua.LState) int { panic(errBoom) })
	h.bind("via", func(L *lua.LState) int {
		if _, err := dialect.Of(L).Call(L.Get(1)); err != nil {
			dialect.Raise(L, fmt.Errorf("via: %w", err))
		}
		return 0
	})
	h.files["hotdeck/lib.lua"] = "return function(f) f() end"
	return h
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if problem, ok := errors.AsType[report.Problem](err); !ok || problem.Error() != want || err.Error() != want {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

func TestGoErrorsKeepTheirChainAndOnePlace(t *testing.T) {
	for source, want := range map[string]string{
		"\nraise()":                                 "main.lua:2: boom",
		"\ncrash()":                                 "main.lua:2: internal error: boom",
		"via(function()\nvia(raise) end)":           "main.lua:2: via: via: boom",
		"local _, e = pcall(raise)\nerror(e)":       "main.lua:1: boom",
		"assert(pcall(function()\nraise() end))":    "main.lua:2: boom",
		"coroutine.wrap(function()\nraise() end)()": "main.lua:2: boom",
		"\nrequire('hotdeck.lib')(raise)":           "main.lua:2: boom",
	} {
		err := newBoundHost(t).run(source)
		wantError(t, err, want)
		if !errors.Is(err, errBoom) || dialect.IsAbort(err) {
			t.Errorf("%q: wrong chain in %#v", source, err)
		}
	}
}

func TestLuaErrors(t *testing.T) {
	const nesting = "main.lua:1: stack overflow (calls are nested too deeply: is there an endless recursion?)"
	const overflow = "main.lua:1: stack overflow (is there an endless recursion?)"
	for source, want := range map[string]string{
		"local function f() error('100%', 2) end\nf()": "main.lua:2: 100%",
		"\nerror('bare', 0)":                           "main.lua:2: bare",
		"error({})":                                    "main.lua:1: (error object is a table value)",
		"error(setmetatable({}, { __tostring = function() return 'mine' end }))": "main.lua:1: mine",
		"local _, e = pcall(function() error('first') end)\nerror(e)":            "main.lua:1: first",
		"\nrequire('hotdeck.lib')(nil)":                                          "main.lua:2: attempt to call local 'f' (a nil value)",
		"x = math.flor(1)":                                                       `main.lua:1: attempt to call field 'flor' (a nil value) (did you mean "floor"?)`,
		"for k in {} do end":                                                     "main.lua:1: attempt to call a table value (to loop over a table, use pairs or ipairs)",
		"x = ('x'):rep(2^33)":                                                    "main.lua:1: not enough memory (a string may hold 256 MB)",
		"unpack({}, 1, 1e9)":                                                     "main.lua:1: too many results to unpack",
		"coroutine.wrap(via)(coroutine.yield)": "main.lua:1: via: attempt to yield across C-call boundary " +
			"(the host is waiting for this function to return)",
		"function f() f() end f()":                                             overflow,
		"function f(...) f(1, ...) end f()":                                    overflow,
		"x = setmetatable({}, { __index = function(t, k) return t[k] end }).y": overflow,
		"function f() error(select(2, pcall(f)), 0) end f()":                   nesting,
		"function f() coroutine.wrap(f)() end f()":                             nesting,
	} {
		h := newBoundHost(t)
		wantError(t, h.run(source), want)
		if err := h.run("assert(pcall(type, 1))"); err != nil {
			t.Errorf("after %q: %v", source, err)
		}
	}
}

func TestTracebackJoinsThreads(t *testing.T) {
	h := newHost(t)
	err := h.run("local function inner() error('x') end\n" +
		"local function outer() print(select(2, xpcall(function() inner() end, debug.traceback))) end\n" +
		"outer()\ninner()")
	want := "main.lua:1: x\nstack traceback:\n\t[C]: in function 'error'\n\tmain.lua:1: in function 'inner'\n" +
		"\tmain.lua:2: in function <main.lua:2>\n\t[C]: in function 'xpcall'\n\tmain.lua:2: in function 'outer'\n" +
		"\tmain.lua:3: in main chunk\n"
	if h.out.String() != want {
		t.Errorf("got %s\nwant %s", &h.out, want)
	}
	if failure, _ := errors.AsType[*dialect.Error](err); !strings.HasSuffix(failure.Traceback, "main.lua:4: in main chunk") {
		t.Errorf("got %s", failure.Traceback)
	}
}

func TestNothingSwallowsAnAbort(t *testing.T) {
	for _, source := range []string{
		"pcall(abort)", "xpcall(abort, print)", "xpcall(error, abort)", "pcall(via, abort)",
		"coroutine.resume(coroutine.create(abort))", "pcall(coroutine.wrap(function() pcall(abort) end))",
	} {
		h := newBoundHost(t)
		if err := h.run(source + " print('on')"); !errors.Is(err, errBoom) || !dialect.IsAbort(err) || h.out.Len() > 0 {
			t.Errorf("%s: printed %q, error %v", source, &h.out, err)
		}
	}
}

func TestClosuresOutliveAFailedCall(t *testing.T) {
	for _, failure := range []string{"raise", "abort", "crash", "error"} {
		h := newBoundHost(t)
		if h.run("local n = 7 function get() return n end "+failure+"()") == nil {
			t.Fatal("no error from", failure)
		}
		if err := h.run("local a, b = 1, 2 assert(get() == 7)"); err != nil {
			t.Errorf("%s: %v", failure, err)
		}
	}
}

const endless = "while true do pcall(coroutine.wrap(function()\nwhile true do end end)) end"

func TestLimitSteps(t *testing.T) {
	h := newHost(t)
	h.LimitSteps(1000)
	err := h.run(endless)
	wantError(t, err, "main.lua:2: this code does not finish: stopped after 1000 steps (is there an endless loop?)")
	if !errors.Is(err, dialect.ErrRunaway) {
		t.Errorf("%v is not ErrRunaway", err)
	}
	var counts [2]lua.LValue
	for i := range counts {
		h.LimitSteps(1000)
		_ = h.run("n = 0 while true do n = n + 1 end")
		counts[i] = h.L.GetGlobal("n")
	}
	if counts[0] != counts[1] || lua.LVAsNumber(counts[0]) < 100 {
		t.Errorf("counted to %v", counts)
	}
}

func TestLimitTimeAndInterrupt(t *testing.T) {
	h := newHost(t)
	h.LimitTime(time.Millisecond)
	if err := h.run(endless); !errors.Is(err, dialect.ErrRunaway) {
		t.Errorf("got %v", err)
	}
	h.LimitTime(0)
	go h.Interrupt(errBoom)
	if err := h.run(endless); !errors.Is(err, errBoom) {
		t.Errorf("got %v", err)
	}
	h.Interrupt(nil)
	if err := h.run("x = 1"); err != nil {
		t.Error(err)
	}
}

func TestCall1DoesNotAllocate(t *testing.T) {
	h := newHost(t)
	fn, _ := h.Load("a.lua", []byte("return ..."))
	allocations := testing.AllocsPerRun(100, func() {
		if v, err := h.Call1(fn, lua.LTrue, lua.LFalse); v != lua.LTrue || err != nil {
			t.Fatal(v, err)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
