package love

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// doThreaded runs code that has a channel c, and spawn(code, ...) to start a thread.
func (h *Host) doThreaded(code string) (lua.LValue, error) {
	return h.do(`local c = love.thread.getChannel("c") local function spawn(code, ...) ` +
		`local t = love.thread.newThread(code .. "\n") t:start(...) return t end ` + code)
}

func (h *Host) wantThreaded(t *testing.T, code, want string) {
	t.Helper()
	h.state.LimitTime(time.Minute)
	if got, err := h.doThreaded(code); err != nil || !strings.Contains(got.String(), want) {
		t.Errorf("%s\n got: %v, %v\nwant: %s", code, got, err, want)
	}
}

// Besides the counts that it checks, this is for the race detector.
func TestThreadsShareSafely(t *testing.T) {
	h, printed := boot(t)
	h.wantThreaded(t, `
		local work = [[
			for _, name in ipairs { "image", "sound", "audio", "event", "timer", "math" } do require("love." .. name) end
			local id, a, b, samples, source, rng, file = ...
			local fs, total = love.filesystem, love.thread.getChannel("total")
			fs.createDirectory(id)
			for i = 1, 50 do
				total:performAtomic(function() total:push((total:pop() or 0) + 1) end)
				love.thread.getChannel(id .. i):push(a)
				a:setPixel(0, 0, i / 50, 0, 0, 1) b:mapPixel(function() return b:getPixel(0, 0) end)
				if a.paste then a:paste(b, 0, 0, 0, 0, 2, 2) end
				love.data.hash("md5", a)
				samples:setSample(0, 1) love.audio.newSource(samples):play()
				source:setPitch(i) source:play() source:clone():play() rng:random()
				file:open("r") file:read(3) file:close()
				fs.mount(id, "at") fs.getInfo("at") io.open("none") fs.unmount(id) fs.setIdentity(id)
				love.event.push("tick", { i }) love.timer.getTime() print("line")
				if love.graphics then love.graphics.newImage(a) love.audio.pause() love.event.pump() end
			end]]
		local a, b, samples = love.image.newImageData(2, 2), love.image.newImageData(2, 2), love.sound.newSoundData(8)
		local rest = { samples, love.audio.newSource(samples), love.math.newRandomGenerator(), love.filesystem.newFile("main.lua") }
		local threads = { spawn(work, "x", a, b, unpack(rest)), spawn(work, "y", b, a, unpack(rest)), spawn(work, "z", a, a, unpack(rest)) }
		loadstring(work)("main", b, a, unpack(rest))
		for _, thread in ipairs(threads) do thread:wait() assert(not thread:getError(), thread:getError()) end
		love.event.pump()
		local ticks = 0
		for name in love.event.poll() do ticks = ticks + (name == "tick" and 1 or 0) end
		return love.thread.getChannel("total"):pop() .. " " .. ticks`, "200 200")
	if want := strings.Repeat("line\n", 200); printed.String() != want {
		t.Errorf("printed %q", printed)
	}
}

func TestEndOfGameStopsThreads(t *testing.T) {
	h, _ := boot(t)
	h.wantThreaded(t, `
		all = {}
		for i, stuck in ipairs {
			"while true do pcall(function() while true do end end) end",
			"love.thread.newChannel():demand()",
			"love.thread.newChannel():supply(1)",
			"require('love.timer').sleep(1 / 0)",
			"self:wait()",
			"coroutine.wrap(function() love.thread.newChannel():demand() end)()",
			"love.thread.getChannel('held'):performAtomic(function() while true do end end)",
			"love.thread.getChannel('held'):performAtomic(function() while true do end end)",
		} do
			all[i] = love.thread.newThread("local c, self = ... c:push(1)\n" .. stuck)
			all[i]:start(c, all[i])
			c:demand()
		end
		return all[1]:start()`, "false")
	h.Close()
	h.wantThreaded(t, `
		for i, thread in ipairs(all) do assert(not thread:isRunning() and not thread:getError(), i) end
		return select(2, pcall(all[1].start, all[1]))`, "the game has ended")
}

func TestLimitsEndAWait(t *testing.T) {
	for code, want := range map[string]string{
		`pcall(c.demand, c)`:                "while waiting for Channel:demand to be given a value",
		`c:supply(1)`:                       "while waiting for the value of Channel:supply to be taken",
		`spawn("(...):demand()", c):wait()`: "while waiting for the thread of Thread:wait to end",
		`local d = love.thread.newChannel()
		 spawn("local c, d = ... c:performAtomic(function() d:push(1) d:supply(2) end)", c, d) d:demand() c:pop()`: "while waiting for",
	} {
		h, _ := boot(t)
		h.state.LimitTime(200 * time.Millisecond)
		if _, err := h.doThreaded(code); !errors.Is(err, dialect.ErrRunaway) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", code, err, want)
		}
		h, _ = boot(t)
		stop := errors.New("stop")
		time.AfterFunc(20*time.Millisecond, func() { h.state.Interrupt(stop) })
		if _, err := h.doThreaded(code); !errors.Is(err, stop) {
			t.Errorf("%s, interrupted: %v", code, err)
		}
	}
}

func TestAThreadCanRequireEveryModule(t *testing.T) {
	h, _ := boot(t)
	for _, name := range moduleNames() {
		h.wantThreaded(t, `local t = spawn("(...):push(type(require 'love.`+name+`'))", c) t:wait() return t:getError() or c:pop()`, "table")
	}
}

func TestThreadErrorsNameTheCause(t *testing.T) {
	h, _ := boot(t)
	for code, want := range map[string]string{
		`require "love.graphics".clear()`:          "string:1: love.graphics.clear works only in the main thread",
		`require "love.window".close()`:            "love.window.close works only in the main thread",
		`require "love.physics".newWorld()`:        "love.physics.newWorld is not available",
		`require "love.image".newCompressedData()`: "love.image.newCompressedData is not available",
		`require "host"`:                           `string:1: the module "host" works only in the main thread`,
		`require "love.event".pump()`:              "love.event.pump works only in the main thread",
		`require "love.audio".pause()`:             "love.audio.pause of all sources works only in the main thread",
		`(...):getWidth()`:                         "Canvas:getWidth works only in the main thread",
		`error({})`:                                "(error object is a table value)",
		`love.data.newByteData(1):getPointer()`:    "Data:getPointer is not available",
		`love.thread.newChannel():push(io.stdout)`: "love type, or table expected, got userdata",
		`local t = {} for _ = 1, 1e4 do t = { t } end love.thread.newChannel():push(t)`: "nested too deeply",
	} {
		h.wantThreaded(t, "local t = spawn([["+code+"]], g.newCanvas(1, 1)) t:wait() return t:getError()", want)
	}
	h.wantThreaded(t, `return select(2, pcall(function() while true do spawn("(...):demand()", c) end end))`,
		"too many threads (a game may run 64 at once)")
}

func TestExitInAThreadEndsTheGame(t *testing.T) {
	h, _ := boot(t)
	if _, err := h.doThreaded(`spawn("os.exit(3)") c:demand()`); !errors.Is(err, dialect.Exit(3)) {
		t.Errorf("got %v", err)
	}
}

func TestThreadsHeldBack(t *testing.T) {
	h, _ := boot(t)
	h.options.NewState = nil
	h.wantThreaded(t, `
		local t = spawn("(...):push('ran')", c)
		t:wait()
		return ("%s %s %s %s"):format(tostring(t:isRunning()), tostring(t:start()), tostring(c:demand()), tostring(c:supply(1)))`,
		"true false nil nil")
}

func TestSharingKeepsNothingAlive(t *testing.T) {
	h, _ := boot(t)
	handle, err := h.doThreaded(`local d = love.image.newImageData(1, 1) c:push(d) c:pop():getWidth() return d`)
	if err != nil {
		t.Fatal(err)
	}
	gone := weak.Make(handle.(*lua.LUserData))
	h.wantThreaded(t, `return select("#", unpack({}, 1, 200))`, "200") // overwrites what the stack still holds
	if runtime.GC(); gone.Value() != nil {
		t.Error("the ImageData outlived its last use")
	}
}
