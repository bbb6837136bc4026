package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"hotdeck/internal/testenv"
)

// pokerProbe is appended to the game's main.lua, because a script would shut out the real mouse. It changes nothing.
// Whenever the table comes to rest it prints a line of KEY=VALUE, with the place of all that can be clicked.
const pokerProbe = `
local draw, last = love.draw, nil
function love.draw()
  draw()
  if run.busy or run.stale then return end
  local view, words = run.view, {}
  local function say(key, value) words[#words + 1] = key .. "=" .. tostring(value):gsub(" ", "_") end
  local function place(key, x, y) say(key, math.floor(x) .. "," .. math.floor(y)) end
  for _, layer in ipairs(screen.layers) do
    if layer.dy ~= 0 then return end
    for _, b in ipairs(layer.buttons) do
      if b.enabled then place(b.id, b.x + b.w / 2, b.y + b.h / 2) end
    end
  end
  for _, zone in ipairs { "hand", "jokers", "shop" } do
    say(zone, #view:zone(zone))
    for index, sprite in ipairs(board.zones[zone]) do place(zone .. "_" .. index, sprite.goal_x, sprite.goal_y) end
    say(zone .. "_ids", table.concat(view:zone(zone):map(function(card) return card.id end), ","))
  end
  say("phase", view.phase)
  say("held", love.mouse.isDown(1))
  say("picked", run.picked)
  say("discards", run.shown.discards)
  say("dollars", run.shown.dollars)
  say("payout", view.state.payout and view.state.payout.total)
  say("price", view:zone("shop")[1] and view:zone("shop")[1].price)
  say("reroll_cost", view.info.reroll_cost)
  say("sell_value", run.inspected and run.inspected.card.sell_value)
  say("tooltip", screen.tooltip and screen.tooltip.root.children[1].text)
  local line = table.concat(words, " ")
  if line ~= last then print(line) end
  last = line
end
`

// probedTable is a bundled game in a window, played by xdotool. It waits on what the game reports, never on the clock.
type probedTable struct {
	screen
	xdotool, window string
	reports         *bufio.Scanner
	state           map[string]string
	giveUp          func()
}

// openProbed adds a probe to a game's main.lua, and waits for its first report and its window.
func openProbed(t *testing.T, name, title, probe string, flags ...string) *probedTable {
	p := &probedTable{xdotool: testenv.Need(t, "xdotool"), screen: newScreen(t)}
	mod := filepath.Join(t.TempDir(), name)
	if err := os.CopyFS(mod, os.DirFS("../../mods/"+name)); err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(filepath.Join(mod, "main.lua"))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(mod, "main.lua"), append(source, probe...), 0o600); err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	p.giveUp = cancel
	game := exec.CommandContext(ctx, "runner", append([]string{mod}, flags...)...)
	game.Env, game.Stderr = p.env, os.Stderr
	stdout, err := game.StdoutPipe()
	if err == nil {
		err = game.Start()
	}
	t.Cleanup(func() {
		cancel()
		_ = game.Wait() // it was killed
	})
	if err != nil {
		t.Fatal(err)
	}
	p.reports = bufio.NewScanner(stdout)
	p.await("report", func() bool { return p.state != nil })
	p.window = strings.TrimSpace(p.run(p.xdotool, "search", "--sync", "--onlyvisible", "--name", "^"+title+"$"))
	p.run(p.xdotool, "windowfocus", "--sync", p.window)
	return p
}

func (p *probedTable) await(what string, done func() bool) {
	p.Helper()
	defer time.AfterFunc(time.Minute, p.giveUp).Stop()
	for !done() {
		if !p.reports.Scan() {
			p.Fatalf("the game never came to %s; it last reported %v", what, p.state)
		}
		p.state = map[string]string{}
		for word := range strings.FieldsSeq(p.reports.Text()) {
			key, value, _ := strings.Cut(word, "=")
			p.state[key] = value
		}
	}
}

func (p *probedTable) expect(key string, value any) {
	p.Helper()
	p.await(fmt.Sprint(key, "=", value), func() bool { return p.state[key] == fmt.Sprint(value) })
}

func (p *probedTable) number(key string) int {
	p.Helper()
	value, err := strconv.Atoi(p.state[key])
	if err != nil {
		p.Fatalf("%s is not a number in %v", key, p.state)
	}
	return value
}

// point moves the mouse to a button or card, then gives xdotool any further commands.
func (p *probedTable) point(target string, then ...string) {
	p.Helper()
	p.await("offer "+target, func() bool { return p.state[target] != "" })
	x, y, _ := strings.Cut(p.state[target], ",")
	p.run(p.xdotool, append([]string{"mousemove", "--window", p.window, x, y}, then...)...)
}

func (p *probedTable) click(target string) {
	p.Helper()
	p.point(target, "click", "1")
}

func (p *probedTable) pick(count int) {
	p.Helper()
	for i := 1; i <= count; i++ {
		p.click(fmt.Sprint("hand_", i))
		p.expect("picked", i)
	}
}

func TestPokerIsPlayedWithTheMouse(t *testing.T) {
	p := openProbed(t, "balatro-like", "Midnight Ante", pokerProbe,
		"--seed", "7", "--set", "dollars=40", "--set", "ante_scaling=0.05", "--give", "spark")
	p.expect("phase", "blinds")
	p.point("jokers_1")
	p.expect("tooltip", "Spark")

	p.click("select_blind")
	p.expect("hand", 8)
	discards := p.number("discards")
	p.pick(2)
	p.click("discard")
	p.expect("discards", discards-1)

	ids := strings.Split(p.state["hand_ids"], ",")
	ids[0], ids[1] = ids[1], ids[0]
	p.point("hand_1", "mousedown", "1")
	p.expect("held", true)
	p.point("hand_2", "mousemove_relative", "30", "0", "mouseup", "1")
	p.expect("hand_ids", strings.Join(ids, ","))

	p.pick(5)
	p.click("play")
	p.expect("phase", "payout")
	dollars := 40 + p.number("payout")
	p.click("cash_out")
	p.expect("phase", "shop")
	p.expect("dollars", dollars)

	stock := p.number("shop")
	dollars -= p.number("price")
	p.click("buy_1")
	p.expect("shop", stock-1)
	p.expect("dollars", dollars)

	dollars -= p.number("reroll_cost")
	p.click("reroll")
	p.expect("shop", stock)
	p.expect("dollars", dollars)

	jokers := p.number("jokers")
	p.click("jokers_1")
	p.click("sell")
	dollars += p.number("sell_value")
	p.expect("jokers", jokers-1)
	p.expect("dollars", dollars)

	p.click("leave_shop")
	p.expect("phase", "blinds")
}

// pokerMonkey clicks, drags and types at random. Whenever the table is at rest, it must match the rules.
const pokerMonkey = `
local board, run, screen = require "view.board", require "view.run", require "view.screen"
local random, step = love.math.newRandomGenerator(1), 0
seen = {}
local KEYS = { "space", "space", "space", "1", "2", "3", "5", "8", "d", "s", "escape", "tab", "left", "return" }
local ZONES = { "hand", "jokers", "consumables", "shop" }
local function any(list) return list[random:random(math.max(1, #list))] end
local function ids(list, card_of) return table.concat(require("hotdeck.list").map(list, card_of), " ") end
local function press(x, y, slide)
  love.mousepressed(x, y, 1)
  love.mousemoved(x + slide, y)
  love.update(0.05)
  love.mousereleased(x + slide, y, 1)
end
function monkey()
  step = step + 1
  local sprite, button, choice = any(board.zones[any(ZONES)]), any(any(screen.layers).buttons), random:random(4)
  if choice == 1 then
    love.keypressed(any(KEYS))
  elseif choice == 2 and sprite then
    press(sprite.goal_x, sprite.goal_y, any { 0, 0, -150, 150 })
  elseif button then
    press(button.x + 5, button.y + 5, 0)
  end
  love.update(0.1)
  if step % 25 == 0 then love.graphics.push() love.draw() love.graphics.pop() end
  local view = run.me:view()
  seen[view.result and "result" or view.prompt and "prompt" or view.phase] = true
  for _, zone in ipairs(run.busy and {} or ZONES) do
    local shown = ids(board.zones[zone], function(each) return each.card.id end)
    local held = ids(view:zone(zone), function(card) return card.id end)
    assert(shown == held, ("step %d: %s shows %s but holds %s"):format(step, zone, shown, held))
    assert(run.shown.dollars == view.state.dollars and run.shown.score == view.state.score, "a counter is off")
  end
end
`

func TestPokerViewKeepsUpWithRandomInput(t *testing.T) {
	game := exec.CommandContext(t.Context(), "runner", "balatro-like", "--headless", "--script", "-", "--seed", "1",
		"--set", "dollars=60", "--set", "ante_scaling=0.1", "--set", "final_ante=2", "--set", "consumable_slots=4",
		"--give", "kindler", "--give", "glazier", "--give", "mason", "--give", "magpie", "--save-dir", t.TempDir())
	game.Stdin = strings.NewReader("eval " + strings.ReplaceAll(pokerMonkey, "\n", " ") +
		strings.Repeat("\neval for _ = 1, 20 do monkey() end", 60) + // one eval may take only so long
		"\neval seen.blinds, seen.round, seen.prompt, seen.payout, seen.shop, seen.result")
	output, err := game.CombinedOutput()
	if got := strings.Fields(string(output)); err != nil || strings.Join(got, " ") != "true true true true true true" {
		t.Errorf("want every screen reached and no error, got %v:\n%s", err, output)
	}
}
