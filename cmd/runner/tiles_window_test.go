package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// tilesGlobals names the game's modules, and finds places for the pointer.
const tilesGlobals = `
app, play = require "view.app", require "view.play"
function info() return play.me:view().info end
function middle(piece) return piece.goal_x + 24 * piece.goal_scale, piece.goal_y + 30 * piece.goal_scale end
function winning() return play.table.by_id[play.me:query("hint").tile] end
function landed()
  for _, piece in ipairs(play.table.pieces) do
    if piece:is_moving() then return false end
  end
  return play.table.tray:is_settled()
end
`

// tilesProbe reports as pokerProbe does. The most tiles that the tray has ever shown is "fullest".
const tilesProbe = tilesGlobals + `
local draw, press, last, fullest, presses = love.draw, love.mousepressed, nil, 0, 0
function love.mousepressed(...)
  press(...)
  presses, fullest = presses + 1, math.max(fullest, play.table and #play.table.tray.row or 0)
end
function love.draw()
  draw()
  local words = {}
  local function say(key, value) words[#words + 1] = key:gsub(" ", "_") .. "=" .. tostring(value) end
  local function place(key, x, y) say(key, math.floor(x) .. "," .. math.floor(y)) end
  if app.screen == play then
    local pieces = play.table and play.table.pieces
    if not pieces or pieces[1] and pieces[#pieces].drop then return end
    for _, piece in ipairs(#pieces < 30 and pieces or {}) do
      place("tile " .. piece.id, middle(piece))
      place("edge " .. piece.id, piece.x + 24, piece.y + 2)
    end
    if info().level == "meadow" and not play.view.result then place("winning", middle(winning())) end
    say("level", info().level)
    say("board", #pieces)
    say("tray", #play.table.tray.row)
    say("fullest", fullest)
  end
  for _, layer in ipairs(app.ui.layers) do
    for _, b in ipairs(layer.buttons) do place(b.id, b.x + b.w / 2, b.y + b.h / 2) end
  end
  say("presses", presses)
  local line = table.concat(words, " ")
  if line ~= last then print(line) end
  last = line
end
`

const (
	// pileLevel loses on the seventh click of its pile, which three more tiles keep clear of any dialog.
	pileLevel = `local tiles = {}
for layer = 1, 21 do tiles[layer] = { x = 0, y = 0, layer = layer, kind = layer % 7 + 1 } end
for x = 1, 3 do tiles[21 + x] = { x = 8 * x - 16, y = 60, layer = 1, kind = 8 } end
return level { name = "Pile", tiles = tiles }`
	// rowLevel is tiles 1 to 9, and then 10 to 12 beneath them.
	rowLevel = `return level { name = "一行 Row", layers = { "I B I E B E A A A\nI B E" } }`
)

// copyOfTiles is the game with more files.
func copyOfTiles(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "tiles")
	check(t, os.CopyFS(dir, os.DirFS("../../mods/tiles")))
	return writeFiles(t, dir, files)
}

func TestTilesArePlayedWithTheMouse(t *testing.T) {
	p := openProbed(t, "tiles", "Woolly Triples", `print("mod=" .. love.filesystem.getSource())`+tilesProbe, "--save-dir", t.TempDir())
	mod := p.state["mod"]
	p.click("start")
	p.expect("board", 18)

	p.click("edge_1")
	p.expect("presses", 2)
	if p.number("board") != 18 {
		t.Fatalf("a click took a covered tile: %v", p.state)
	}
	for left := 18; left > 0; left-- {
		p.expect("board", left)
		p.click("winning")
	}
	p.expect("level", "mountain")
	p.expect("board", 234)

	writeFiles(t, mod, map[string]string{"levels/mountain.lua": pileLevel})
	p.expect("board", 24)
	for p.number("board") > 17 { // the window hears one click a frame, and frames may be slow
		presses := p.number("presses")
		p.point("tile_5", "click", "--repeat", "12", "--delay", "25", "1")
		p.await("a click", func() bool { return p.number("presses") > presses })
	}
	p.await("the offer of a revive", func() bool { return p.state["revive"] != "" })
	if got := fmt.Sprint(p.number("board"), p.number("tray"), p.number("fullest")); got != "17 7 7" {
		t.Fatalf("fast clicks left the board, the tray and its fullest at %s, want 17 7 7", got)
	}
	p.click("give_up")
	p.click("restart")
	p.expect("level", "meadow")
}

// tilesScript is tilesGlobals and more, for a headless run. rest() passes time without drawing, which is quicker.
const tilesScript = tilesGlobals + `
function rest(seconds) for _ = 1, 10 * (seconds or 1.5) do love.update(0.1) end end
function tap(piece) local x, y = middle(piece) love.mousepressed(x, y, 1) end
function take(...) for _, id in ipairs { ... } do tap(play.table.by_id[id]) end end
function win() while not play.view.result do tap(winning()) end end
function button(id) local b = assert(app.ui:find(id), "no button " .. id) return b.x + b.w / 2, b.y + b.h / 2 end
function offered(id) return app.ui:find(id) ~= nil end
function tray()
  local letters = "-"
  for _, piece in ipairs(play.table.tray.row) do letters = letters .. string.char(64 + piece.kind) end
  return letters
end
`

type scriptedTiles struct{ *editedGame }

func startTiles(t *testing.T, saveDir string, flags ...string) scriptedTiles {
	t.Helper()
	mod := copyOfTiles(t, map[string]string{"script.lua": tilesScript, "levels/pile.lua": pileLevel, "levels/row.lua": rowLevel})
	g := scriptedTiles{startEdited(screen{T: t}, mod, append(flags, "--headless", "--save-dir", saveDir)...)}
	g.do(`eval require "script"`, "wait 1")
	return g
}

func (g scriptedTiles) click(ids ...string) {
	g.Helper()
	for _, id := range ids {
		g.do("click "+g.do(fmt.Sprintf("eval button(%q)", id)), "wait 1", "eval rest()")
	}
}

func TestTilesMoveAsSpecified(t *testing.T) {
	t.Parallel()
	g := startTiles(t, t.TempDir(), "--seed", "1")
	g.do("eval top = play.table.by_id[10] take(10)")
	g.expect("info().left, top.y < 0, play.table.by_id[1].light == 1 - 110 / 255", "18 true true")
	g.do("wait 39")
	g.expect("landed(), play.table.by_id[1].x, play.table.by_id[1].y, top.x, top.y", "true 105 250 105 256")

	g.do("eval take(10)", "wait 6")
	g.expect(`("%.0f"):format(math.sqrt((top.x - 105) ^ 2 + (top.y - 256) ^ 2))`, "140")
	g.do("wait 14")
	g.expect("top.x, top.y, top.flying, play.table.by_id[1].light", "57 698 false 1")

	g.click("take_back")
	g.do("click 129 252", "wait 1") // on the edge of the tile that it covers again
	g.expect("info().left, top.x, top.y, app.ui:find('take_back').enabled", "18 105 256 false")

	g.do("press h", "wait 1")
	g.expect("play.table.by_id[info().hint.tile].free", "true")
	g.do("eval win() repeat love.update(1 / 60) until app.ui:find('banner')", "wait 30")
	g.expect("app.ui:find('banner').text, select(2, app.ui:find('banner')).dx", "LEVEL 2 0")
	g.do("wait 56")
	g.expect("play.table", "nil")
	g.do("wait 2")
	g.expect("#play.table.pieces", "234")
}

func TestTilesInTheTrayAndOnTheShelf(t *testing.T) {
	t.Parallel()
	g := startTiles(t, t.TempDir(), "--set", "level=row")
	g.do("eval rest() take(1, 2, 3, 4) rest()")
	g.expect("tray()", "-IIBE")
	g.click("move_out")
	g.expect("tray(), play.table.by_id[1].y, play.table.by_id[2].x", "-E 610 133")

	g.do("eval take(7, 8, 9, 1) repeat love.update(1 / 60) until play.table.tray.triples[1].shrunk", "wait 13")
	g.expect("tray()", "-EAAAI")
	g.do("wait 1")
	g.expect("tray()", "-EI")
	g.do("eval rest() pushed = play.table.tray.row[2] take(6)", "wait 1")
	g.expect("pushed.x", "125")

	g.do("eval take(3, 2, 5, 10, 11, 12) rest(2)")
	g.expect("tray(), offered('again'), require('view.progress').is_cleared('row')", "- true true")
	g.click("restart")
	g.expect("info().level, app.ui:find('notice').text", "row --set level keeps the game on this level.")
}

func TestTilesOfferOneRevive(t *testing.T) {
	t.Parallel()
	g := startTiles(t, t.TempDir(), "--set", "level=pile")
	const clickAway = "eval for _ = 1, 9 do love.mousepressed(225, 120, 1) end rest()"
	g.do("eval rest()", clickAway)
	g.expect("tray()", "-AGFEDCB")
	g.click("revive")
	g.expect("tray(), offered('revive')", "-EDCB false")
	g.do(clickAway)
	g.expect("info().left, offered('revive'), offered('again')", "14 false true")
	g.click("again")
	g.expect("info().left, tray()", "24 -")
}

func TestTilesPlayOnThroughAnEditOfTheView(t *testing.T) {
	t.Parallel()
	g := startTiles(t, t.TempDir(), "--set", "level=row")
	g.do("eval rest() take(1, 2) rest() before = play.table.by_id[3].y")
	g.edit("view/play/table.lua", "}, 403", "}, 303")
	g.do("wait 30", "eval take(4) rest()")
	g.expect("tray(), before - play.table.by_id[3].y", "-IBE 100")
	if said := g.said(); strings.Contains(said, "needs a restart") {
		t.Errorf("the runner said:\n%s", said)
	}
}

// Whatever is clicked, however fast, the pieces come to rest where the rules have them, with no jump to put them right.
func TestTilesOnScreenKeepUpWithTheRules(t *testing.T) {
	t.Parallel()
	g := startTiles(t, t.TempDir(), "--seed", "3")
	g.save(map[string]string{"fuzz.lua": `
local random = love.math.newRandomGenerator(8)
local function step()
  local pieces, roll = play.table.pieces, random:random(20)
  if info().full then
    rest()
    app.ui:find("revive").callback("revive")
  elseif roll <= 3 then
    love.keypressed(("uso"):sub(roll, roll))
  else
    tap(pieces[random:random(#pieces)])
  end
  if random:random(4) == 1 then love.update(random:random() / 4) end
end

return function(kinds)
  local draft = require("rules.layout").encode(require("rules.layout").read {
    kinds = kinds, layers = { "# # # # # #\n# # # # # #\n# # # # # #", ".# # # # #\n.# # # #" },
  })
  app.show(play, { options = { draft = draft }, leave = error })
  local shown, steps = play.table.tray, 0
  while not play.view.result do
    step()
    steps = steps + 1
    assert(play.table.tray == shown, "the tray was laid afresh at step " .. steps)
    assert(#shown.row <= 7 and #shown.row >= #info().tray, "the tray shows " .. #shown.row)
  end
  rest(2)
  for slot, held in ipairs(info().tray) do
    assert(shown.row[slot].id == held.id and shown.row[slot].x == 9 + 48 * slot, "slot " .. slot .. " is wrong")
  end
  return landed() and #shown.row == #info().tray and offered("again")
end`})
	for kinds := 3; kinds <= 9; kinds++ {
		g.expect(fmt.Sprintf(`require("fuzz")(%d)`, kinds), "true")
	}
	g.expect(`require("hotdeck.rules").saved(), require("view.progress").is_cleared("draft")`, "nil false")
}

func TestTilesRememberProgressAndListNewLevels(t *testing.T) {
	t.Parallel()
	saves := t.TempDir()
	g := startTiles(t, saves)
	g.expect("offered('continue')", "false")
	g.click("editor")
	g.expect(`app.screen == require "view.editor"`, "true")
	g.click("home", "mute", "start")
	g.do("eval win() rest(4) tap(winning())")
	held := g.do("eval tray()")
	g.click("home", "levels")
	g.expect("offered('level newcomer')", "false")
	g.save(map[string]string{"levels/newcomer.lua": `return level { name = "New", order = 1.5, layers = { "# # #" } }`})
	g.do("wait 1")
	g.click("level newcomer")
	g.expect("info().name, #play.table.pieces", "New 3")
	g.click("home", "continue")
	g.expect("info().level, info().left, tray()", "mountain 233 "+held)
	fmt.Fprintln(g.script, "eval love.event.quit()\nwait 1")
	for g.printed.Scan() { // until it has ended, and so has written its files
		t.Log(g.printed.Text())
	}

	g = startTiles(t, saves, "--continue")
	g.expect("info().level, tray(), love.audio.getVolume()", "mountain "+held+" 0")
	g.expect("require('view.progress').is_cleared('meadow'), require('view.progress').is_cleared('mountain')", "true false")
}

// BenchmarkTilesFrame reports the CPU time of a frame with no window, on the level of 234 tiles.
// The frames take in the drop, and then three clicks a second.
func BenchmarkTilesFrame(b *testing.B) {
	const rounds, dropFrames, clicks, framesEach = 6, 40, 15, 20
	setUp := "eval " + strings.ReplaceAll(tilesScript, "\n", " ") + "\nwait 1\n"
	round := fmt.Sprintf("eval app.show(play, { leave = error })\nwait %d\n", dropFrames) +
		strings.Repeat(fmt.Sprintf("eval tap(winning())\nwait %d\n", framesEach), clicks) + "eval info().left\n"
	play := func(count int) float64 {
		script := filepath.Join(b.TempDir(), "script")
		check(b, os.WriteFile(script, []byte(setUp+strings.Repeat(round, count)), 0o600))
		output, seconds := measure(b, "runner", "tiles", "--headless", "--script", script, "--save-dir", b.TempDir(), "--seed", "1", "--set", "level=2")
		if want := strings.Repeat(strconv.Itoa(234-clicks)+"\n", count); string(output) != want {
			b.Fatalf("the rounds left %q tiles, want %q", output, want)
		}
		return seconds
	}
	var frames []float64
	for b.Loop() {
		frames = append(frames, 1000*(play(rounds)-play(0))/(rounds*(dropFrames+clicks*framesEach)))
	}
	b.ReportMetric(median(frames), "ms/frame")
	b.ReportMetric(0, "ns/op")
}
