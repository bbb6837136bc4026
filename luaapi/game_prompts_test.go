package luaapi_test

import (
	"os"
	"path/filepath"
	"testing"

	"hotdeck/luaapi"
)

// skirmishWith is the test game, with another window if main is not empty.
func skirmishWith(t *testing.T, main string) (*playing, string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/skirmish")); err != nil {
		t.Fatal(err)
	}
	if main != "" {
		write(t, filepath.Join(dir, "main.lua"), main)
	}
	return startGame(t, dir, luaapi.GameOptions{}), dir
}

func (p *playing) prints(want string, commands ...string) {
	p.Helper()
	if got := p.do(commands...); got != want {
		p.Fatalf("%q printed %q, want %q", commands, got, want)
	}
}

const (
	bareWindow = `
local rules = require "hotdeck.rules"
Me = rules.open()
function love.keypressed(key) print("down", key) end
function love.keyreleased(key) print("up", key) end
function love.mousepressed() print("click") end
`
	ownLoop = `
function love.run()
  while true do
    love.event.pump()
    for name, a, b, c in love.event.poll() do love.handlers[name](a, b, c) end
    love.graphics.setColor(1, 0, 0)
    love.graphics.present()
    assert(select(2, love.graphics.getColor()) == 0, "the prompt changed the colour")
  end
end`
	askRoad = `eval assert(Me:send("play", "Crossroads")) and nil`
	life    = `eval Me:view():counter("life")`
)

func TestTheHostAsksForAWindowThatDoesNot(t *testing.T) {
	for name, main := range map[string]string{"callbacks": bareWindow, "own loop": bareWindow + ownLoop} {
		t.Run(name, func(t *testing.T) {
			game, _ := skirmishWith(t, main)
			game.prints("down a", "down a", "wait 1")
			game.prints("nil up a", askRoad, "wait 1", "up a", "click 5 5", "press x", "wait 2")
			game.prints("17", "down 2", "wait 2", "up 2", "wait 2", life)
			game.prints("click", "click 5 5", "wait 1")
		})
	}
}

func TestTheHostsPromptPicksAndCancels(t *testing.T) {
	game, _ := skirmishWith(t, bareWindow)
	sift, sizes := `eval Me:send("play", Me:view():zone("hand")[4])`, `eval #Me:view():zone("deck"), Me:view().prompt ~= nil`
	game.prints("true 14 true", sift, "wait 1", "press return", "wait 1", sizes)
	game.prints("14 false", "press escape", "wait 2", sizes)
	game.prints("true 12 false", sift, "wait 1", "press 1", "press 2", "press 3", "press return", "wait 2", sizes)
}

func TestTheHostsPromptTakesClicks(t *testing.T) {
	game, _ := skirmishWith(t, bareWindow)
	game.prints("nil 23", askRoad, "wait 1", "click 575 335", "wait 2", life)
}

func TestAWindowCanRunTheStockPromptItself(t *testing.T) {
	game, _ := skirmishWith(t, bareWindow+`
local prompt = require("hotdeck.ui").prompt { player = Me, skin = { panel = { 0, 0, 0 } } }
function love.update(dt) prompt:update(dt) end
function love.draw() prompt:draw() end
function love.keyreleased(key) print(prompt:keypressed(key)) end`)
	game.prints("nil down 2 true down 2 false 17", askRoad, "wait 1", "press 2", "wait 2", "press 2", "wait 2", life)
}

func TestAnEditCanTakeThePromptsOverAndGiveThemBack(t *testing.T) {
	game, dir := skirmishWith(t, bareWindow)
	game.do(askRoad, "wait 2")
	write(t, filepath.Join(dir, "main.lua"), bareWindow+"rules.own_prompts = true")
	game.prints("down 1 up 1 20", "reload", "wait 1", "press 1", "wait 2", life)
	write(t, filepath.Join(dir, "main.lua"), bareWindow)
	game.prints("23", "reload", "wait 1", "press 1", "wait 2", life)
}

func TestThePokerWindowLeavesOtherPicksToTheHost(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "mod.lua"),
		`return { id = "asker", version = "1.0.0", api = 1, content = { "jokers" }, depends = { ["balatro-like"] = "^1.0" } }`)
	write(t, filepath.Join(dir, "jokers", "asker.lua"), `return joker { name = "Asker", text = "Asks.", rarity = "common", cost = 1, scripts = {
  round_started = function(self, event, game) game:pick(1, "Lose which?", game:zone("jokers"), 1, 1)[1]:destroy() end } }`)
	game := startGame(t, dir, luaapi.GameOptions{}, "asker")
	state := `eval #require("view.run").me:view():zone("jokers"), require("view.run").me:view().prompt ~= nil`
	game.prints("1 true", "wait 60", "press space", "wait 120", state)
	game.prints("0 false", "press 1", "press return", "wait 2", state)
}
