package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// tetrisProbe reports as pokerProbe does, in a window of another size and shape. The colour is that of the last cell drawn,
// which is the falling piece's.
const tetrisProbe = `
love.window.updateMode(480, 400)
local cells = require "view.cells"
local draw, tile, last, drawn = love.draw, cells.tile, nil, nil
function cells.tile(which, ...)
  if which == cells.BODY then drawn = ("%.1f,%.1f,%.1f"):format(love.graphics.getColor()) end
  return tile(which, ...)
end
function love.draw()
  drawn = nil
  draw()
  local view, words = stage.view, {}
  local function say(key, value) words[#words + 1] = key .. "=" .. tostring(value) end
  for _, layer in ipairs(navigator.ui.layers) do
    if layer.dy ~= 0 then return end
    for _, b in ipairs(layer.buttons) do
      local scale, x, y = look.viewport.scale, b.x + b.w / 2, b.y + b.h / 2
      if b.id == "hold_keys_1" then say("hold_key", b.children[1].text) end
      say(b.id, ("%d,%d"):format(look.viewport.left + x * scale, look.viewport.top + y * scale))
    end
  end
  for _, key in ipairs { "pieces", "x", "buttons", "held" } do say(key, view.state[key]) end
  say("screen", navigator.name())
  say("playing", view.info.mode.name)
  say("started", view.state.frames > 0)
  say("colour", navigator.name() == "pause" and drawn)
  say("cells", view.info.piece and #view.info.piece.cells)
  say("source", love.filesystem.getSource())
  local line = table.concat(words, " ")
  if line ~= last then print(line) end
  last = line
end
`

func (p *probedTable) keys(command string, keys ...string) {
	p.Helper()
	p.run(p.xdotool, append([]string{command, "--delay", "0"}, keys...)...)
}

func writeInto(t testing.TB, folder, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTetrisIsPlayedWithKeysAndMouse(t *testing.T) {
	p := openProbed(t, "tetris", "Tetris", tetrisProbe)
	p.click("mode>")
	p.expect("playing", "Sprint")
	p.click("controls")
	p.click("hold_keys_1")
	p.expect("hold_key", "Press...")
	p.keys("key", "h")
	p.expect("hold_key", "H")
	p.click("back")
	p.click("play")
	p.expect("screen", "play")
	p.expect("started", true)

	x := p.number("x")
	p.keys("key", "Left") // down and up within one frame
	p.expect("x", x-1)
	p.keys("key", "space")
	p.expect("pieces", 1)
	p.keys("key", "h")
	p.await("hold a piece", func() bool { return p.state["held"] != "" })

	p.keys("key", "Escape")
	p.click("leave")
	p.click("replays")
	p.click("game-1.json")
	p.expect("screen", "watch")
	p.click("back")
	p.expect("screen", "replays")
	p.click("back")
	p.click("continue")
	p.expect("screen", "play")
	p.keys("keydown", "Right")
	p.expect("buttons", "right")
	root := strings.Fields(p.run(p.xdotool, "search", "--maxdepth", "0", "--name", ""))
	p.run(p.xdotool, "windowfocus", root[len(root)-1])
	p.expect("screen", "pause")
	p.keys("keyup", "Right")

	writeInto(t, p.state["source"], "rulesets/zz_edit.lua", `
local pieces = {}
for kind in ("IJLOSZT"):gmatch(".") do pieces[kind] = { color = { 0.1, 0.2, 0.3 }, shape = ".#./###/.#." } end
return patch { id = "srs", pieces = pieces }`)
	p.expect("colour", "0.1,0.2,0.3")
	p.expect("cells", 5)
	p.expect("pieces", 1)

	p.run(p.xdotool, "windowfocus", "--sync", p.window)
	p.click("resume")
	p.expect("screen", "play")
	p.expect("buttons", "none")
}

// tetrisGlobals names the game's modules for a script's eval. pass() lets time go by without drawing, which is quicker.
const tetrisGlobals = `pad plug
eval navigator, stage, records = require "view.navigator", require "view.stage", require "view.records"
eval function state() return stage.me:view().state end
eval function pass(seconds) for _ = 1, seconds * 10 do love.update(0.1) end end
eval function is(got, want) assert(got == want, ("got %s, want %s"):format(tostring(got), tostring(want))) end
eval function at(screen) is(navigator.name(), screen) end
eval function choose(id) navigator.refresh(id) is(navigator.ui.focused.id, id) love.keypressed("return") end
eval function tap(keys) for key in keys:gmatch("%S+") do love.keypressed(key) love.keyreleased(key) pass(0.1) end end
eval function words(nodes) local all = "" for _, node in ipairs(nodes) do all = all .. (node.text or "") .. "|" end return all end
eval function shows(text) local all = words(navigator.ui.layers[1].nodes) assert(all:find(text, 1, true), all) end
eval function two_rows() tap "left left left left space left left space space right right space right right right right space" end
`

// tetrisDash is a mode that five squares win. It comes first in the menu.
const tetrisDash = `return mode {
  order = 0, text = "Two lines.", goal = { lines = 2 }, ranked_by = "time", randomizer = function() return { "O" } end,
}`

// scriptedTetris is a copy of the game with a mode added, and one save folder for all its runs.
type scriptedTetris struct {
	testing.TB
	mod, saves string
}

func newScriptedTetris(t testing.TB, dash string) scriptedTetris {
	g := scriptedTetris{t, filepath.Join(t.TempDir(), "tetris"), t.TempDir()}
	if err := os.CopyFS(g.mod, os.DirFS("../../mods/tetris")); err != nil {
		t.Fatal(err)
	}
	writeInto(t, g.mod, "modes/dash.lua", dash)
	return g
}

// arguments run a script, in which a line that starts with ">" is Lua, and each pad press is given two frames.
func (g scriptedTetris) arguments(script string, flags ...string) []string {
	lines := []string{tetrisGlobals}
	for line := range strings.Lines(script) {
		line = strings.TrimSpace(line)
		if buttons, ok := strings.CutPrefix(line, "pad press "); ok {
			line = "pad press " + strings.Join(strings.Fields(buttons), "\nwait 2\npad press ") + "\nwait 2"
		} else if lua, ok := strings.CutPrefix(line, ">"); ok {
			line = "eval do " + lua + " end"
		}
		lines = append(lines, line)
	}
	folder := g.TempDir()
	writeInto(g, folder, "script", strings.Join(lines, "\n"))
	return append([]string{g.mod, "--headless", "--script", filepath.Join(folder, "script"), "--save-dir", g.saves}, flags...)
}

func (g scriptedTetris) run(script string, flags ...string) {
	g.Helper()
	if output, err := exec.CommandContext(g.Context(), "runner", g.arguments(script, flags...)...).CombinedOutput(); err != nil {
		g.Fatalf("%v\n%s", err, output)
	}
}

func TestTetrisIsPlayedWithAPad(t *testing.T) {
	newScriptedTetris(t, tetrisDash).run(`
		pad press dpdown dpdown dpleft a
		> at "options"
		pad press dpright dpright dpright dpdown dpright b dpup dpup a
		> at "play" pass(1.3)
		pad down dpleft
		wait 4
		> is(state().x, 1)
		pad up dpleft
		pad press y
		> is(state().pieces, 1)
		pad axis leftx 1
		wait 4
		> is(state().x, 9)
		pad press start
		> at "pause" stopped = state().frames pass(1) is(state().frames, stopped)
		pad axis leftx 0
		pad press a
		> at "play" is(state().buttons, "none")
		pad unplug
		wait 1
		> at "pause"`)
}

func TestTetrisKeepsRebindingsAndOptions(t *testing.T) {
	g := newScriptedTetris(t, tetrisDash)
	g.run(`
		> choose "options" choose "ghost" choose "back" choose "controls"
		> choose "hard_keys_1" tap "left" shows "Left was taken from Move left, which now has Space."
		> choose "cw_keys_1" tap "escape" at "controls" shows "|Up|"
		> choose "hold_pad_1" pass(6) shows "Choose a slot"
		> choose "hard_pad_2"
		pad axis triggerright 1
		wait 1`)
	g.run(`
		> is(require("view.settings").get("ghost"), false)
		> tap "space" is(state().x, 4) tap "left" is(state().pieces, 1)
		pad axis triggerright 1
		wait 2
		> is(state().pieces, 2)
		> tap "p" choose "controls" choose "reset" tap "escape p space" is(state().pieces, 3)`, "--set", "mode=dash")
}

func TestTetrisKeepsHighScoresAndReplays(t *testing.T) {
	g := newScriptedTetris(t, tetrisDash)
	g.run(`
		> choose "play" pass(3) two_rows()
		> is(words(require("view.callouts").lines), "DOUBLE|+1,500|")
		> pass(1.5) at "result" shows "A new best for Dash, SRS!"
		> choose "again" pass(1.3) two_rows() pass(1.5) shows "A new best"
		> choose "again" pass(5) two_rows() pass(1.5) shows "Number 3"
		> choose "again" pass(1.3) for _ = 1, 11 do tap "space" end pass(1.5) shows "Game over"
		> choose "again" pass(1.3) tap "space space"`)
	g.run(`
		> is(records.games()[1].outcome, "unfinished") choose "scores" is(navigator.ui:find("place_4").enabled, false)
		> choose "place_1" at "watch" pass(0.5) tap "space" stopped = state().frames pass(1) is(state().frames, stopped)
		> tap "space" choose "speed" pass(0.1) is(state().frames, stopped + 6 + 12)
		> pass(1) is(state().lines, 2) is(state().frames, records.games()[4].frames)
		> tap "escape" at "scores" tap "escape" choose "continue" is(state().pieces, 2)
		> for _ = 1, records.RECENT do stage.me:send("tick", "hard") require("view.game").start(nil, true) end
		> is(#records.games(), records.RECENT + 3) is(#love.filesystem.getDirectoryItems("replays"), records.RECENT + 3)`)

	writeInto(t, g.saves, "replays/game-2.json", `{"replay": 1, "steps": [`)
	writeInto(t, g.mod, "modes/dash.lua", strings.Replace(tetrisDash, "order = 0", "order = 0, gravity = 1", 1))
	g.run(`
		> choose "scores" choose "place_1" at "message" shows "game-2.json is damaged" tap "escape" at "scores"
		> love.filesystem.remove("replays/game-3.json") choose "place_3" shows "game-3.json is missing" tap "escape"
		> choose "place_2" pass(3) at "message" shows "Today's rules play this game differently"`)
}

func TestTetrisDrawsEveryModeAndRuleset(t *testing.T) {
	newScriptedTetris(t, tetrisDash).run(`
		> menu = stage.me:query("menu")
		> for i, ruleset in ipairs(menu.rulesets) do` +
		` require("view.game").start({ ruleset = ruleset.id, mode = menu.modes[i % (#menu.modes - 1) + 2].id }, true)` +
		` tap "c" love.keypressed("down") repeat pass(0.3) love.draw() until state().pieces > 1` +
		` is(stage.view.info.ruleset.id, ruleset.id) end`)
}

func TestTetrisCallsOutWhatAPieceDid(t *testing.T) {
	newScriptedTetris(t, `return mode {
  text = "Every turn spins.", randomizer = function() return { "O" } end, spin = function() return "mini" end,
  difficult = function() return true end,
}`).run(`
		> function called() return (words(require("view.callouts").lines):gsub("%+[%d,]+", "+")) end
		> function square(column) while state().x ~= column do tap(state().x < column and "right" or "left") end tap "space" end
		> for column = 1, 7, 2 do square(column) square(column) end square(9) is(called(), "DOUBLE|+|")
		> square(9) is(called(), "DOUBLE|+|COMBO 1|BACK-TO-BACK|") is(require("view.callouts").banner.text, "PERFECT CLEAR")
		> stage.me:send("tick", "soft", 60) tap "up space" is(called(), "MINI O-SPIN|+|")`, "--set", "mode=dash")
}

func TestTetrisBlamesTheCommandLineOnlyForWhatItChose(t *testing.T) {
	g := newScriptedTetris(t, tetrisDash)
	g.run(`> require("view.game").leave() shows "The command line has chosen Ultra, SRS."`, "--set", "mode=ultra")
	// A reload can change what the menu has selected while the demonstration plays on.
	g.run(`> require("view.settings").set("mode", "sprint") love.reloaded() shows "Clear 40 lines"`)
}

func TestTetrisSaysWhyAGameCannotStart(t *testing.T) {
	newScriptedTetris(t, tetrisDash).run(`
		> for _ = 1, 3 do choose "ruleset" end shows "Pentomino"
		> choose "play" at "message" shows '|modes/dash.lua:2: mode "dash" failed: randomizer must return'
		> tap "escape" choose "mode" choose "play" at "play"`)
}

func TestTetrisPausesWhenItsPictureCannotBeWorkedOut(t *testing.T) {
	g := newScriptedTetris(t, tetrisDash)
	if err := os.Rename(filepath.Join(g.mod, "rules/info.lua"), filepath.Join(g.mod, "rules/sound_info.lua")); err != nil {
		t.Fatal(err)
	}
	writeInto(t, g.mod, "rules/info.lua", `local info = require "rules.sound_info"
return function(game) return assert(game.state.frames ~= 12) and info(game) end`)
	script := `> pass(1) at "pause" tap "p" pass(3) print(stage.me:send("tick"))`
	output, _ := exec.CommandContext(t.Context(), "runner", g.arguments(script, "--seed", "1")...).CombinedOutput() // it ends unmended
	if strings.Count(string(output), "assertion failed") != 1 || !strings.Contains(string(output), "time stands still") {
		t.Errorf("want the error once, and no more ticks:\n%s", output)
	}
}

// BenchmarkTetrisFrame reports the CPU time of a frame with no window, the rules included. The stack is 12 to 16 rows
// high, five pieces are dropped each second, and every tenth clears four lines.
func BenchmarkTetrisFrame(b *testing.B) {
	const rounds, framesAPiece, spawnColumn = 20, 12, 6
	g := newScriptedTetris(b, `return mode {
  text = "Bars.", goal = { lines = 9999 }, gravity = 0.01, randomizer = function() return { "I" } end,
}`)
	fill := func(columns int) (script string) {
		for column := 1; column <= columns; column++ {
			key, taps := "left", spawnColumn-column
			if taps < 0 {
				key, taps = "right", -taps
			}
			script += "press x\n" + strings.Repeat("press "+key+"\nwait 2\n", taps) +
				fmt.Sprintf("wait 1\npress space\nwait %d\n", framesAPiece-1-2*taps)
		}
		return script
	}
	play := func(count int) float64 {
		script := strings.Repeat(fill(9), 3) + strings.Repeat(fill(10), count) + "eval state().lines"
		output, seconds := measure(b, "runner", g.arguments(script, "--set", "mode=dash")...)
		if got := strings.TrimSpace(string(output)); got != strconv.Itoa(4*count) {
			b.Fatalf("it cleared %s lines of %d", got, 4*count)
		}
		return seconds
	}
	var frames []float64
	for b.Loop() {
		frames = append(frames, 1000*(play(rounds)-play(0))/(rounds*10*framesAPiece))
	}
	b.ReportMetric(median(frames), "ms/frame")
	b.ReportMetric(0, "ns/op")
}
