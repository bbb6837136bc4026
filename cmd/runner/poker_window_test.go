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
local board, run, screen = require "view.board", require "view.run", require "view.screen"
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
  for _, zone in ipairs { "hand", "jokers", "shop", "pack" } do
    say(zone, #view:zone(zone))
    for index, sprite in ipairs(board.zones[zone]) do place(zone .. "_" .. index, sprite.goal_x, sprite.goal_y) end
    say(zone .. "_ids", table.concat(view:zone(zone):map(function(card) return card.id end), ","))
  end
  say("phase", view.phase)
  say("blind", view.state.blind)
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
	p.click("buy_shop_1")
	p.expect("shop", stock-1)
	p.expect("dollars", dollars)

	dollars -= p.number("reroll_cost")
	p.click("reroll")
	p.expect("shop", stock)
	p.expect("dollars", dollars)

	jokers := p.number("jokers") + 1
	p.click("buy_shop_packs_1")
	p.expect("phase", "pack")
	p.click("take_pack_2")
	p.expect("phase", "shop")
	p.expect("jokers", jokers)

	dollars = p.number("dollars")
	p.click("jokers_1")
	p.click("sell")
	dollars += p.number("sell_value")
	p.expect("jokers", jokers-1)
	p.expect("dollars", dollars)

	p.click("leave_shop")
	p.expect("phase", "blinds")
	p.click("skip_blind")
	p.expect("blind", 3)
}

// BenchmarkPokerFrame reports the CPU time of a frame with no window, while five jokers score hand after hand.
func BenchmarkPokerFrame(b *testing.B) {
	const hands, framesEach = 5, 400
	const setUp = `eval run = require "view.run"
eval for id, edition in pairs { cameo = "foil", echo = "holographic", parrot = "polychrome", spark = "negative", masquerade = false } do ` +
		`assert(run.me:send("give", { id = id, edition = edition or nil })) end
eval assert(run.me:send("select_blind")) assert(run.me:send("set", { "hands", 9 }))
wait 300
`
	hand := fmt.Sprintf("press 1\npress 2\npress 3\npress 4\npress 5\nwait 1\npress space\nwait %d\n", framesEach-1) +
		"eval repeat love.update(0.1) until not run.busy\n"
	play := func(count int) float64 {
		script := filepath.Join(b.TempDir(), "script")
		if err := os.WriteFile(script, []byte(setUp+strings.Repeat(hand, count)+"eval run.view.state.totals.hands"), 0o600); err != nil {
			b.Fatal(err)
		}
		output, seconds := measure(b, "runner", "balatro-like", "--headless", "--script", script, "--save-dir", b.TempDir(),
			"--seed", "1", "--set", "sandbox=true", "--set", "ante_scaling=1000000")
		if got := strings.TrimSpace(string(output)); got != strconv.Itoa(count) {
			b.Fatalf("it played %s hands of %d", got, count)
		}
		return seconds
	}
	var frames []float64
	for b.Loop() {
		frames = append(frames, 1000*(play(hands)-play(0))/(hands*framesEach))
	}
	b.ReportMetric(median(frames), "ms/frame")
	b.ReportMetric(0, "ns/op")
}
