package dialect_test

import (
	"slices"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

func TestRequire(t *testing.T) {
	h := newHost(t)
	h.files = map[string]string{
		"a/b.lua": "return ...", "c/init.lua": "runs = (runs or 0) + 1", "lib/d.lua": "return 'd'",
		"x.lua": "require 'y'", "y.lua": "\nrequire 'x'", "bad.lua": "\nx = = 1",
	}
	err := h.run(`package.path = package.path .. ";lib/?.lua"
		print(require "a.b", require "./a//b", require "c", require "c", runs, require "d")`)
	if want := "a.b\t./a//b\ttrue\ttrue\t1\td\n"; err != nil || h.out.String() != want {
		t.Errorf("printed %q, error %v", &h.out, err)
	}
	wantError(t, h.run("require 'x'"),
		"y.lua:2: loop in require: x -> y -> x (move one require into the function that needs it)")
	wantError(t, h.run("require 'bad'"),
		"bad.lua:2: unexpected symbol near '=' (a value is missing after the '=' at line 2)")
	wantError(t, h.run("package.path = '' require 'no'"), "main.lua:1: module 'no' not found:\n"+
		"\tno file 'no.lua'\n\tno file 'no/init.lua'")

	h.files["bad.lua"] = "return 'mended'"
	if module, err := h.Require("bad"); module != lua.LString("mended") {
		t.Errorf("got %v, %v", module, err)
	}
}

func TestCacheCompilesOnlyWhatChanged(t *testing.T) {
	cache := new(dialect.Cache)
	load := func(source string) *lua.FunctionProto {
		s := dialect.New(dialect.Options{Cache: cache})
		defer s.Close()
		fn, err := s.Load("a.lua", []byte(source))
		if err != nil {
			t.Error(err)
			return nil
		}
		if v, err := s.Call1(fn, lua.LNumber(1)); v != lua.LString("x1") {
			t.Errorf("got %v, %v", v, err)
		}
		return fn.Proto
	}
	first := load("return 'x' .. ...")
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			if load("return 'x' .. ...") != first {
				t.Error("compiled an unchanged file again")
			}
		})
	}
	workers.Wait()
	if load("return 'x1'") == first {
		t.Error("did not compile the edit")
	}
}

func TestAGameCanAddALoaderAnywhere(t *testing.T) {
	for _, place := range []string{"1", "2", "6"} {
		if err := newHost(t).run("table.insert(package.loaders, " + place + `, function(name) return function() return name .. "!" end end)
			assert(require "made" == "made!")`); err != nil {
			t.Errorf("at %s: %v", place, err)
		}
	}
}

func TestSuspendedStackIsReachable(t *testing.T) {
	h := newHost(t)
	if err := h.run("function body() local n = 7 pcall(coroutine.yield) end " +
		"co = coroutine.create(body) coroutine.resume(co)"); err != nil {
		t.Fatal(err)
	}
	handle := h.L.GetGlobal("co").(*lua.LState)
	calls := slices.Collect(h.ActivationsOf(handle))
	if body := dialect.Body(handle); body != h.L.GetGlobal("body") || len(calls) != 1 || calls[0].Function() != body {
		t.Fatalf("got %v, %v", body, calls)
	}
	if locals := calls[0].Locals(); len(locals) != 1 || locals[0].Name != "n" || *locals[0].Slot != lua.LNumber(7) {
		t.Errorf("got %v", locals)
	}
}

func TestToStringOutsideACall(t *testing.T) {
	h := newHost(t)
	if err := h.run("good = setmetatable({}, { __tostring = function() return 'vec' end }) " +
		"bad = setmetatable({}, { __tostring = error })"); err != nil {
		t.Fatal(err)
	}
	good, bad := h.L.GetGlobal("good"), h.L.GetGlobal("bad")
	for value, want := range map[lua.LValue]string{good: "vec", bad: bad.String(), lua.LNumber(1e15): "1e+15"} {
		if got := dialect.ToString(h.L, value); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
