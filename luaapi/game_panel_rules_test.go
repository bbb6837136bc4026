package luaapi_test

import (
	"os"
	"path/filepath"
	"testing"

	"hotdeck/luaapi"
)

const charmsView = `
Me = require("hotdeck.rules").open()
function Points() return Me:view():counter("points", 1) end
function love.draw()
  for _, charm in ipairs(Me:view():zone("charms")) do
    love.graphics.rectangle("fill", 100 * charm.position, 0, 90, 100)
  end
  local piece = { looks = "shamrock" }
  love.graphics.rectangle("fill", 0, 300, 90, #piece.looks * 10)
end`

// startCharms opens the panel on a copy of testdata/bench, whose folder it returns.
func startCharms(t *testing.T) (*playing, string) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata/bench")))
	write(t, filepath.Join(dir, "main.lua"), charmsView)
	game := startGame(t, dir, luaapi.GameOptions{Workbench: true}, "clover")
	game.do(press("f12"))
	return game, dir
}

func TestThePanelCheatsAndInspects(t *testing.T) {
	game, _ := startCharms(t)
	game.prints("7", enter(`print("from the rules") game:add_counter("points", 7, 1)`), "eval Points()")
	game.panelShows("| from the rules | 7 | rules> state.rolls | 0", "type state.ro", press("tab", "return"))
	game.panelShows("view> Me.seat | 1", withCtrl("r"), enter("Me.seat"))
	game.prints("2", withCtrl("2"), enter("shamrock"), `eval #Me:view():zone("charms")`)

	game.panelShows("file charms/clover.lua:9", withCtrl("3"), "move 140 150")
	game.panelShows("DEFINITIONS | piece.looks Shamrock, at charms/clover.lua:9", "move 20 320")
	game.panelShows("file charms/clover.lua:8", "move 80 150")
	game.do(withCtrl("p"))
	game.panelShows("file charms/clover.lua:8", "move 140 150")
}

func TestThePanelEditsTheMatchInPlace(t *testing.T) {
	game, _ := startCharms(t)
	game.prints("0", withCtrl("3"), press("down", "return"), enter("nonsense("), `eval Me:view():counter("points", 2)`)
	game.prints("true", withCtrl("a"), enter("1 + 1"), `eval Me:view():counter("points", 2) > 0`) // the bot got the turn
}

func TestThePanelRewindsAndRedoes(t *testing.T) {
	game, dir := startCharms(t)
	rolled := game.do(`eval Me:send("roll")`, "eval Before = Points()", "eval Before")[len("true "):]
	game.panelShows("uses: 0 -> 1", withCtrl("4"))
	game.prints("0", withCtrl("5"), press("home", "return"), "eval Points()")
	game.prints(rolled, withCtrl("right"), "eval Points()")

	game.do(press("end", "return"), withCtrl("r"), withCtrl("1"), press("f12"))
	replace(t, filepath.Join(dir, "charms", "clover.lua"), "bonus = 100", "bonus = 300")
	game.panelShows("Timeline | Played again: roll | RESULT BEFORE AFTER THE SAVE | counters.points.1 "+rolled, "reload")
	game.prints("200", "eval Points() - Before")
	game.panelShows("BRANCHES", "click 790 590", withCtrl("d"))
}

func TestThePanelStepsThroughATimelineThatHasForgottenItsStart(t *testing.T) {
	game, _ := startCharms(t)
	game.do(`eval for _ = 1, 1010 do Me:send("tidy") end`)
	game.panelShows("moment 1009", withCtrl("4"), withCtrl("left"))
	game.panelShows("In the past", withCtrl("5"), withCtrl("left"))
	game.panelShows("1010 tidy now", withCtrl("right"))
}
