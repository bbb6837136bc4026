package luaapi_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Scripts cannot hold a button down, so these reach LÖVE's callbacks directly.
const tableTools = `eval ` +
	`function At(what) local node = Table.screen:find(what) if node then return node.x + node.w / 2, node.y + node.h / 2 end ` +
	`for _, s in ipairs(Table.board.sprites) do if s.card.name == what then return s.spot.x, s.spot.y end end error(what .. " is not shown") end ` +
	`function Drag(from, to) local x, y = At(from) love.mousepressed(x, y, 1) x, y = At(to) love.mousemoved(x, y) love.update(0) ` +
	`love.draw() love.mousereleased(x, y, 1) love.update(0) end ` +
	`function Zone(name, seat) return tostring(Me:view():zone(name, seat):top()) end`

func drag(from, to string) string { return fmt.Sprintf("eval Drag(%q, %q)", from, to) }
func touch(what string) string    { return drag(what, what) }

func startTable(t *testing.T) (*playing, string) {
	t.Helper()
	game, dir := skirmishWith(t, "")
	game.do(tableTools, "wait 1")
	return game, dir
}

func TestTheStockTableOffersEveryAction(t *testing.T) {
	game, _ := startTable(t)
	game.prints("Moss Warden", touch("Moss Warden"), `eval Zone("board")`)
	game.prints("nil", touch("Undo"), `eval Zone("board")`)
	game.prints("nil Tide Heron", touch("Tide Heron"), `eval Zone("discard")`, touch("Scrap Tide Heron"), `eval Zone("discard")`)
	game.prints("Discard nil", touch("Tide Heron"), "eval Table.question.text", touch("Done"), "eval Table.question")
	game.prints("Recruit 14", touch("Draw"), `eval Zone("hand")`)
	game.prints("23", touch("Crossroads"), touch("option 1"), life)
	game.prints("true", touch("Concede"), "wait 2", "eval Me:view().result ~= nil")
}

func TestDroppingACardOnATargetAnswersItsPrompt(t *testing.T) {
	game, _ := startTable(t)
	game.prints("nil", drag("Spark", "Moss Warden"), "eval Me:view().prompt")
	game.prints("Burn which creature? nil", drag("Spark", "counter life 2"), "eval Me:view().prompt.text", touch("Cancel"), "eval Me:view().prompt")
	game.prints("2 Spark", drag("Spark", "Old Ram"), `eval Me:view():zone("board", 2)[2].tokens.burn, Zone("discard")`)
}

func TestTheStockTablePlaysByKeyboard(t *testing.T) {
	game, _ := startTable(t)
	game.prints("Spark", "press left", "press right", "wait 1", "eval Table.cursor.card.name")
	game.prints("2", "press return", "press up", "press return", "wait 1", `eval Me:view():zone("board", 2):find(function(c) return c.tokens end).tokens.burn`)
}

func TestTheStockTableTurnsToWhoeverIsPlaying(t *testing.T) {
	game, _ := skirmishWith(t, `
local seats = { require("hotdeck.rules").open { players = 2 } }
Me, Other = seats[1], seats[2]
Table = require("hotdeck.ui").table { player = function() return Me end }:attach()`)
	mine := `eval Table.view.seat, select(2, At("Spark")) > 500, Table.board.by_address["hand 1 1"].card.hidden`
	game.prints("1 true nil", tableTools, "wait 1", mine)
	game.prints("2 true true", "eval Me = Other", "wait 30", mine)
}

func TestTheStockTableFloatsWhatChanged(t *testing.T) {
	game, _ := startTable(t)
	game.prints("-3 life", touch("Crossroads"), touch("option 2"), "eval Table.marks.list[1].text")
	burn := `eval local ram = Me:view():zone("board", 2)[2] function Me.events() return { ` +
		`{ name = "card_token_modified", card = ram, token_name = "burn", previous_count = 1, new_count = 3 } } end Table:refresh()`
	game.prints("+2 burn", burn, "eval Table.marks.list[2].text")
}

func TestTheStockTableSurvivesRandomInput(t *testing.T) {
	game, _ := startTable(t)
	dice, keys := rand.New(rand.NewPCG(1, 2)), strings.Fields("left right up down return space escape u 1 2")
	for range 400 {
		x, y := dice.IntN(1050), dice.IntN(720) // clear of Concede
		game.do([]string{
			fmt.Sprintf("eval love.mousepressed(%d, %d, 1)", x, 620), fmt.Sprintf("eval love.mousereleased(%d, %d, 1)", x, y),
			fmt.Sprintf("click %d %d", x, y), fmt.Sprintf("move %d %d", x, y), "press " + keys[dice.IntN(len(keys))], "click 1160 620",
		}[dice.IntN(6)], "wait 1")
	}
	game.prints("true", `eval Zone("board") ~= "nil" or Zone("discard") ~= "nil"`)
}

func TestAnEditMovesAZoneOfTheStockTable(t *testing.T) {
	game, dir := startTable(t)
	path := filepath.Join(dir, "main.lua")
	main, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	game.do(touch("Moss Warden"), "wait 5")
	places := "player = Me, places = { mine = { board = { x = 0, y = 300, w = 200, h = 100 } } }"
	write(t, path, strings.Replace(string(main), "player = Me", places, 1))
	game.prints("100 350", "reload", "wait 2", `eval At("Moss Warden")`)
}
