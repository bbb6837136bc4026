package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"hotdeck/internal/testenv"
)

const (
	outOfMemory = `not enough memory: the game needs more than 64 MiB`
	longString  = `not enough memory \(a string may hold`
	tooSlow     = `this code does not finish: stopped after 5s`
	headless    = "run --headless --frames 1"
)

// capped runs a command on a mod of these files, with a memory limit of 64 MiB. The kernel ends a runner
// that takes 1 GiB all the same, and the test one that takes a minute.
func capped(t *testing.T, command string, files map[string]string) (output string, status int) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, "mod", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	name, flags, _ := strings.Cut(command, " ")
	runner := exec.CommandContext(ctx, testenv.Need(t, "sh"), "-c", "ulimit -d 1048576 && exec runner "+name+" mod --memory-limit 64MiB "+flags)
	runner.Dir, runner.Env = dir, append(os.Environ(), "XDG_DATA_HOME="+dir, "GOMAXPROCS=2", "LP_NUM_THREADS=2")
	if name == "run" && !strings.Contains(flags, "--headless") {
		runner.Env = append(runner.Env, "DISPLAY="+testenv.Display(t))
	}
	printed, err := runner.CombinedOutput()
	if runner.ProcessState == nil {
		t.Fatal(err)
	}
	return string(printed), runner.ProcessState.ExitCode()
}

func wantStop(t *testing.T, command string, files map[string]string, pattern string) {
	t.Helper()
	if output, status := capped(t, command, files); status != 1 || !regexp.MustCompile(pattern).MatchString(output) {
		t.Errorf("got status %d, want 1 and %s in:\n%.1000s", status, pattern, output)
	}
}

// stubborn puts code on line 2, and tries it again whatever happens.
func stubborn(code string) string {
	return "local t = {} while true do pcall(coroutine.wrap(function() xpcall(function()\n" +
		"for i = 1, math.huge do " + code + " end end, tostring) end)) end"
}

func TestNothingCatchesALimit(t *testing.T) {
	for name, test := range map[string]struct{ code, flags, want string }{
		"time":          {"local _ = i", "", tooSlow},
		"tables":        {"t[i] = {}", "", outOfMemory},
		"keys":          {"t[-i] = i", "", outOfMemory},
		"sparse lists":  {"t[i] = {} t[i][3e6] = 1", "", outOfMemory},
		"strings":       {"t[i] = ('x'):rep(1e5) .. i", "", outOfMemory},
		"doubling":      {"t.s = (t.s or 'x') .. (t.s or 'x')", "", outOfMemory},
		"closures":      {"local last = t t = function() return last end", "", outOfMemory},
		"coroutines":    {"t[i] = coroutine.wrap(coroutine.yield) t[i]()", "", outOfMemory},
		"events":        {"love.event.push('e', i)", "", outOfMemory},
		"image data":    {"t[i] = love.image.newImageData(2048, 2048)", "", outOfMemory},
		"canvases":      {"t[i] = love.graphics.newCanvas(2048, 2048)", "", outOfMemory},
		"images":        {"t.d = t.d or love.image.newImageData(512, 512) t[i] = love.graphics.newImage(t.d)", "", outOfMemory},
		"sound data":    {"t[i] = love.sound.newSoundData(1e8)", "", outOfMemory},
		"particles":     {"t.c = t.c or love.graphics.newCanvas(1, 1) t[i] = love.graphics.newParticleSystem(t.c, 1e6)", "", outOfMemory},
		"batches":       {"t.c = t.c or love.graphics.newCanvas(1, 1) t[i] = love.graphics.newSpriteBatch(t.c, 1e6)", "", outOfMemory},
		"vertex maps":   {"t.d = t.d or love.data.newByteData(4e6) t[i] = love.graphics.newMesh(1) t[i]:setVertexMap(t.d, 'uint16')", "", outOfMemory},
		"meshes":        {"t[i] = love.graphics.newMesh(4e6)", "", outOfMemory},
		"text":          {"love.graphics.printf(('a '):rep(1e7), 0, 0, 1)", "", outOfMemory},
		"fonts":         {"t[i] = love.graphics.newFont(1000) love.graphics.setFont(t[i]) love.graphics.print('AB')", "", outOfMemory},
		"queued shapes": {"love.graphics.circle('fill', -99, -99, 9)", "run --frames 1 --memory-limit 256MiB", tooSlow},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if test.flags == "" {
				test.flags = headless
			}
			callback := "draw"
			if test.want == outOfMemory { // on a busy machine, a frame would run out of time first
				callback = "load"
			}
			wantStop(t, test.flags, map[string]string{"main.lua": "function love." + callback + "() " + stubborn(test.code) + " end"},
				"(?m)^main.lua:2: "+test.want)
		})
	}
}

func TestLimitsNameTheLine(t *testing.T) {
	const roomy = headless + " --memory-limit 700MiB"
	for name, test := range map[string]struct{ code, flags, want string }{
		"repeat":     {"local _ = ('x'):rep(2^33)", headless, longString},
		"concat":     {"local s = ('x'):rep(2^25) s = s .. s .. s .. s .. s .. s .. s .. s .. s", headless, longString},
		"recursion":  {"local function f() return 1 + f() end f()", headless, "stack overflow"},
		"tail calls": {"local function f(n) if n == 0 then error('end') end return f(n - 1) end f(5e6)", headless, "end"},
		"nesting":    {"x = " + strings.Repeat("(", 500_000), headless, ".*levels"},
		"long chain": {"x = x" + strings.Repeat(" + x", 100_000), headless, ""},
		"long list":  {"local t = {} t[2^23 - 2] = 0 while true do t[#t + 1] = 0 end", roomy, "table overflow"},
		"insert":     {"local t = {} t[2^23 - 1] = 0 table.insert(t, 0)", roomy, "table overflow"},
		"metamethods inside pcalls": {"local t = {} setmetatable(t, { __index = function(_, n) " +
			"if n % 9000 > 0 then return t[n + 1] end pcall(function() return t[1] end) end }) local _ = t[1]", roomy, "stack overflow"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantStop(t, test.flags, map[string]string{"main.lua": "\n" + test.code}, "^main.lua:2: "+test.want)
		})
	}
	wantStop(t, headless, map[string]string{"main.lua": strings.Repeat(" ", 16<<20+1)}, "^main.lua:1: the source is longer than 16 MiB")
}

func TestEveryCommandHasTheMemoryLimit(t *testing.T) {
	const (
		manifest = `return { id = "hog", version = "1.0.0", api = 1, rules = "game.lua" }`
		hog      = "local t = {} for i = 1, math.huge do pcall(function()\nt[i] = { ('x'):rep(1e5) } end) end"
		game     = "return rules { actions = { { name = 'go', apply = function() " + hog + " end } }, result = function() end }"
	)
	for _, command := range []string{"check", "play", "sim --runs 2"} {
		wantStop(t, command, map[string]string{"mod.lua": manifest, "game.lua": game}, `game.lua:\d: .*`+outOfMemory)
	}
	wantStop(t, "check", map[string]string{"mod.lua": hog}, `mod.lua:\d: `+outOfMemory)
	wantStop(t, "test", map[string]string{
		"main.lua": "", "tests/a_test.lua": hog, "tests/b_test.lua": `require "hotdeck.test"("b", function() assert(("x"):rep(4e7)) end)`,
	}, `(?s)a_test.lua:\d: `+outOfMemory+".*1 passed, 1 failed")
}

// Each of these would pass the limit if its garbage were kept.
func TestOrdinaryGamesStayWithinTheLimits(t *testing.T) {
	for name, code := range map[string]string{
		"a far index":   "local t = {} for i = 1, 100 do t[i] = { [1e7] = 1 } t[i][1e7 + 1] = 2 end assert(t[9][1e7] == 1)",
		"deleted keys":  "local t = { kept = 1 } for i = 1, 6e5 do t['k' .. i] = i t['k' .. i - 1] = nil end assert(next(t) == 'kept')",
		"garbage":       "for i = 1, 300 do local _ = ('x'):rep(2^20) collectgarbage() end",
		"lost canvases": "for i = 1, 100 do love.graphics.newCanvas(1024, 1024) end",
		"lost coroutines": "local kept = coroutine.wrap(function() coroutine.yield() return 1 end) kept() " +
			"for i = 1, 21000 do coroutine.wrap(coroutine.yield)() end assert(kept() == 1)",
		"coroutines that hold themselves": "for i = 1, 6000 do local self = {} " +
			"self.act = coroutine.wrap(function() coroutine.yield() return self end) self.act() end",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if output, status := capped(t, headless, map[string]string{"main.lua": code}); status != 0 {
				t.Errorf("status %d:\n%.1000s", status, output)
			}
		})
	}
}
