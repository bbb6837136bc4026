package luaapi_test

import (
	"path/filepath"
	"testing"

	"hotdeck/luaapi"
)

const hotLua = `local M = {}
function M.cold() return 1 end
function M.hot()
  local sum = 0
  for i = 1, 500000 do sum = sum + i * i end
  return sum
end
return M`

func wantHottest(t *testing.T, got luaapi.Timings) {
	t.Helper()
	if len(got.Lines) == 0 {
		t.Fatal("nothing was measured")
	}
	function, line := got.Functions[0], got.Lines[0]
	if function.Function != "M.hot" || function.File != "heat.lua" || function.Line != 3 || line.Line != 5 || line.Function != "M.hot" {
		t.Errorf("got %+v and %+v first, want M.hot and its loop", function, line)
	}
}

func TestProfilerFindsTheHotRuleAcrossAReload(t *testing.T) {
	dir, rules := copyAuction(t)
	write(t, filepath.Join(dir, "heat.lua"), hotLua)
	session := openSession(t, dir, luaapi.SessionOptions{})
	profiler := session.Profiler()
	profiler.Start()
	replace(t, rules, `function() error("bang") end`, `function() Heat.cold() Heat.hot() end`)
	replace(t, rules, "", `local Heat = require("heat") `)
	session.Reload()
	send(t, session, "fail", nil)
	profiler.Stop()
	measured := profiler.Rules()
	wantHottest(t, measured)
	if send(t, session, "fail", nil); profiler.Rules().Time != measured.Time {
		t.Error("it went on measuring after Stop")
	}
	if profiler.Reset(); len(profiler.Rules().Lines) > 0 {
		t.Error("Reset kept the timings")
	}
}

func TestProfilerFindsTheHotLineOfAViewAcrossARestart(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "heat.lua"), hotLua)
	write(t, filepath.Join(dir, "main.lua"), `
		local heat = require("heat")
		function love.update()
			if love.filesystem.getInfo("restarted") then heat.hot() else love.filesystem.write("restarted", "") love.event.quit("restart") end
		end`)
	game := must(openMod(t, dir).NewGame(luaapi.GameOptions{Frames: 4, SaveDir: t.TempDir()}))
	game.Profiler().Start()
	must(game.Run(t.Context()))
	measured := game.Profiler().View()
	wantHottest(t, measured)
	for _, function := range measured.Functions {
		if function.Function == "love.update" && function.Total >= measured.Functions[0].Self {
			return
		}
	}
	t.Errorf("love.update's total lacks what it called: %+v", measured.Functions)
}
