package main

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

// doudizhuProbe reports as pokerProbe does, in a window of another size and shape. A card goes by its id.
const doudizhuProbe = `
love.window.updateMode(640, 420)
local effects, selection, shown = require "view.effects", require "view.selection", require "view.shown"
local places, story = require "view.places", require "view.story"
local draw, last = love.draw, nil
function love.draw()
  draw()
  local words, viewport, hand = {}, look.viewport, shown.now.hand
  local function say(key, value) words[#words + 1] = key .. "=" .. tostring(value):gsub(" ", "_") end
  local function place(key, x, y)
    say(key, ("%d,%d"):format(viewport.left + x * viewport.scale, viewport.top + y * viewport.scale))
  end
  for _, layer in ipairs(kit.screen.layers) do
    for _, b in ipairs(layer.buttons) do place(b.id, b.x + b.w / 2, b.y + b.h / 2) end
  end
  for index, id in ipairs(story.is_told() and hand or {}) do
    place(id, places.along(640 - 43, places.HAND_STEP, index, #hand), 620)
  end
  place("felt", 640, 180)
  say("phase", shown.now.phase)
  say("cards", #hand)
  say("held", love.mouse.isDown(1))
  say("raised", table.concat(selection.cards()))
  say("notice", effects.notice())
  say("multiplier", shown.multiplier())
  local line = table.concat(words, " ")
  if line ~= last then print(line) end
  last = line
end
`

// With this seed, seat 1 bids first and holds RBKKQJ98877666655.
const doudizhuSeed = "4"

func TestDoudizhuIsPlayedWithTheMouse(t *testing.T) {
	t.Parallel()
	p := openProbed(t, "doudizhu", "Dou Dizhu", doudizhuProbe, "--seed", doudizhuSeed)
	p.click("felt")
	p.click("bid_3")
	p.expect("cards", 20)

	p.click("R*")
	p.expect("raised", "R*")
	p.click("6h")
	p.expect("raised", "R*6h")
	p.click("play")
	p.expect("notice", "Those_cards_are_not_a_combination")
	p.point("felt", "click", "3")
	p.expect("raised", "")

	p.point("6d", "mousedown", "1")
	p.expect("held", true)
	p.point("6s", "mousemove_relative", "0", "-70", "mouseup", "1")
	p.expect("raised", "6s6h6c6d")
	p.click("play")
	p.expect("cards", 16)
	p.expect("multiplier", 2)
}

// doudizhuDriver runs a test as a coroutine, a step to a frame. To be quick it draws one frame in three,
// and during an await nobody thinks and frames are long.
const doudizhuDriver = `
for name in ("effects kit look moves pace play seats selection session shown sprites story"):gmatch "%a+" do
  _G[name] = require("view." .. name)
end
rules, said = require "hotdeck.rules", {}
local update, draw, headline, drawn = love.update, love.draw, look.headline, 0
function love.draw() drawn = drawn + 1 if drawn % 3 == 0 then draw() end end
function look.headline(text, ...) said[text] = true headline(text, ...) end
function is(got, want) assert(got == want, ("got %s, want %s"):format(tostring(got), tostring(want))) end
function frames(count) for _ = 1, count or 1 do coroutine.yield() end end
function seconds_until(done)
  local start = love.timer.getTime()
  while not done() do frames() end
  return ("%.1f"):format(love.timer.getTime() - start)
end
function await(done)
  pace.THINKING_TIME = 0
  while not done() do update(0.1) update(0.1) update(0.1) frames() end
  pace.THINKING_TIME = 1
end
function rest() frames() await(story.is_told) frames(3) end
function has(id) return kit.screen:find(id) ~= nil end
function tap(x, y) love.mousepressed(x, y, 1) love.mousereleased(x, y, 1) frames() end
function click(id)
  local button = assert(kit.screen:find(id), "no button " .. id)
  tap(button.x + button.w / 2, button.y + button.h / 2)
end
function press(keys) for key in keys:gmatch "%S+" do love.keypressed(key) frames() end end
function raised() return table.concat(selection.cards()) end
function texts(name)
  local found = {}
  for _, layer in ipairs(kit.screen.layers) do
    for _, node in ipairs(layer.name == name and layer.nodes or {}) do found[#found + 1] = node.text end
  end
  return table.concat(found, "|")
end
function shows(name, text) assert(texts(name):find(text, 1, true), texts(name) .. " lacks " .. text) end
function play_by_hints()
  while not shown.now.outcome do
    await(function() return has "pass" or texts "result" ~= "" end)
    if has "bid_3" then click "bid_3" elseif has "hint" then click "hint" click(raised() == "" and "pass" or "play") end
  end
  rest()
end
function lead_or_pass(player, plays)
  local hint = plays and player:query("hint")[1]
  assert(player:send("play", hint and hint.cards or "pass"))
end
function run(test)
  local step = coroutine.wrap(function() frames() test() print "passed" love.event.quit() frames(math.huge) end)
  function love.update(dt) update(dt) step() end
end`

func runDoudizhu(t *testing.T, saves, test string, flags ...string) {
	t.Helper()
	oneLine := strings.NewReplacer("\n", " ").Replace
	args := append([]string{"doudizhu", "--headless", "--script", "-", "--save-dir", saves}, flags...)
	game := exec.CommandContext(t.Context(), "runner", args...)
	game.Stdin = strings.NewReader(fmt.Sprintf("eval %s\neval run(function() %s end)\nwait 3000\n", oneLine(doudizhuDriver), oneLine(test)))
	if output, err := game.CombinedOutput(); err != nil || string(output) != "passed\n" {
		t.Fatalf("the test did not reach its end: %v\n%s", err, output)
	}
}

func TestDoudizhuWindow(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ flags, test string }{
		"deals and bids in time": {"", `
			local function has_cards(count) return function() return #shown.now.hand == count end end
			seconds_until(has_cards(1))
			is(sprites.find("bottom 3").image, "cards/back")
			is(seconds_until(has_cards(17)), "3.2")
			is(table.concat(shown.now.hand), table.concat(session.view.info.hand))
			seconds_until(story.is_told)
			frames(30)
			local first, last = sprites.find(shown.now.hand[1]), sprites.find(shown.now.hand[17])
			is(("%.0f %.0f"):format(first.x, last.x), "400 880")
			is(texts "buttons", "No bid|Bid 1|Bid 2|Bid 3")
			press "k 1"
			is(seats.answer(1), "Bid 1")
			is(shown.now.stake, 1)
			is(texts "buttons", "")
			is(seconds_until(function() return shown.now.seats[2].bid end), "1.0")
			await(function() return shown.now.phase == "playing" end)
			is(raised(), "")
			is(shown.now.seats[shown.now.landlord].count, 20)`},

		"has a picture for each card": {"", `
			local art, owners = require "view.art", {}
			for _, id in ipairs(require("rules.cards").deck) do
				local picture = love.filesystem.read("assets/" .. art.face(id) .. ".png")
				is(owners[assert(picture, id)], nil)
				owners[picture] = id
			end`},

		"takes the keyboard and says why not": {"--set bidding=false", `
			tap(640, 200)
			is(#shown.now.hand, 17)
			rest()
			press "p"
			is(effects.notice(), "You lead, so you cannot pass")
			press "l"
			is(effects.notice(), "轮到你先出，必须出牌")
			is(texts "buttons", "不出|提示|出牌")
			local hints = session.me:query "hint"
			for turn = 0, #hints do
				press "h"
				is(raised(), table.concat(hints[turn % #hints + 1].cards))
			end
			press "backspace 6 6"
			is(raised(), "6s6h")
			press "6 6 6 right space right space"
			is(raised(), "R*B*")
			press "return"
			await(function() return said["王炸"] and story.is_told() end)
			is(shown.multiplier(), 2)`},

		"plays a match by hints": {"--set deals=2", `
			play_by_hints()
			local before = session.view:counter "score"
			shows("result", ("Each peasant|= %d"):format(shown.now.outcome.unit))
			is(said[before > 0 and "Victory" or "Defeat"], true)
			click "ready"
			click "language"
			await(function() return shown.now.deal == 2 end)
			is(shown.now.seats[1].score, before)
			play_by_hints()
			local change = shown.now.outcome.changes[1]
			shows("result", ("%+d|%s"):format(change, (seats.signed(before + change))))
			shows("result", "再来一局")
			press "return"
			is(shown.now.phase .. shown.now.deal .. shown.now.seats[1].score, "dealing10")`},

		"passes the keyboard round and deals again": {"--players 3", `
			for seat = 1, 3 do
				rest()
				is(session.view.seat, seat)
				is(shown.now.hand, nil)
				press "return"
				is(table.concat(shown.now.hand), table.concat(session.players[seat]:view().info.hand))
				click "pass"
			end
			await(function() return shown.now.phase == "dealing" end)
			is(said["Nobody bid. Dealing again"], true)
			is(shown.now.hand, nil)`},

		"joins in mid-deal in another seat and keeps up": {"--players 3 --set bidding=false", `
			local players = session.players
			lead_or_pass(players[1], true)
			players[2]:events()
			players[2]:pause(true)
			play.sit { players[2] }
			frames()
			is(table.concat(shown.now.hand), table.concat(players[2]:view().info.hand))
			is(sprites.find(shown.now.hand[9]).x, 640)
			assert(sprites.find(shown.now.to_beat.cards[1]).x < 640, "seat 1 is on the left")
			is(texts "buttons", "")
			players[2]:pause(false)
			frames()
			click "pass"
			while not session.view.result do
				lead_or_pass(players[session.view.turn], session.view.turn == 1)
				frames()
			end
			rest()
			is(said["Spring!"], true)
			shows("result", "Spring|×2")
			shows("result", "You|Peasant|-")`},

		"shows a spectator no hand": {"--players 3 --set bidding=false", `
			local players, masked, spectator = { rules.open {} }, {}, { seat = 1 }
			function spectator.view()
				local view = players[1]:view()
				masked[view] = masked[view] or setmetatable({ spectator = true, info = {}, actions = {} }, { __index = view })
				return masked[view]
			end
			function spectator.events()
				return require("hotdeck.list").new(players[1]:events()):filter(function(e) return e.name ~= "dealt" end)
			end
			play.sit { spectator }
			rest()
			is(sprites.find("0 back 20").image, "cards/back")
			press "h p right space return 6"
			is(texts "buttons" .. raised(), "")
			assert(players[1]:send("play", "5"))
			while not players[1]:view().result do
				local turn = players[1]:view().turn
				lead_or_pass(players[turn], turn == 2)
			end
			rest()
			is(said["The peasants win"], true)
			shows("result", "Anti-spring|×2")
			shows("result", "Ming|Landlord|-")`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runDoudizhu(t, t.TempDir(), c.test, strings.Fields("--seed "+doudizhuSeed+" "+c.flags)...)
		})
	}
}

func TestDoudizhuKeepsItsSettingsAndItsMatch(t *testing.T) {
	t.Parallel()
	saves := t.TempDir()
	runDoudizhu(t, saves, `
		is(texts "title", "New match|<|1 deal|>")
		click "deals>" click "language" click "sound" click "start"
		await(function() return has "pass" end)
		click "pass" click "menu"
		local view = session.view
		frames(90)
		is(session.view, view)
		click "leave"
		is(has "continue", true)`)
	runDoudizhu(t, saves, `
		is(texts "title", "继续游戏|开始游戏|<|每场 3 局|>")
		is(love.audio.getVolume(), 0)
		press "return"
		is(shown.now.deals, 3)
		assert(#shown.now.hand >= 17)`)
}
