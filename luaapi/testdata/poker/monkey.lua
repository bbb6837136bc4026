-- Plays the poker window at random, in a sandbox that keeps giving it cards. At rest, the table must match the rules.
local board = require "view.board"
local input = require "view.input"
local machine = require "view.machine"
local panels = require "view.panels"
local profile = require "view.profile"
local run = require "view.run"
local session = require "view.session"

local KEYS = { "space", "space", "return", "return", "1", "2", "3", "d", "s", "q", "e", "left", "right", "up", "down" }
local BUTTONS = { "a", "a", "b", "x", "y", "dpleft", "dpright", "dpup", "dpdown", "leftshoulder", "rightshoulder" }
local KINDS = { "joker", "joker", "tarot", "tarot", "spectral", "planet", "voucher", "tag", "pack", "boss", "boss" }
local HIDING = { "shell_game", "cold_open", "flicker", "puppeteer" }
local EDITIONS = { false, false, "foil", "holographic", "polychrome", "negative" }

local random = love.math.newRandomGenerator(1)
local unseen = {
  blinds = true, round = true, payout = true, shop = true, pack = true, prompt = true, won = true,
  hidden_hand = true, hidden_jokers = true,
}
local monkey = {}

local function any(list) return list[random:random(math.max(1, #list))] end

local function press(x, y, slide)
  love.mousepressed(x, y, 1)
  love.mousemoved(x + slide, y)
  love.update(0.05)
  love.mousereleased(x + slide, y, 1)
end

local function type_key() love.keypressed(any(KEYS)) end

local function push_button() love.gamepadpressed(nil, any(BUTTONS)) end

local function touch_card()
  local sprite = any(board.zones[random:random(2) == 1 and "hand" or any(board.ZONES)])
  if sprite then press(sprite.goal_x, sprite.goal_y, any { 0, 0, -150, 150 }) end
end

local function click_button()
  local button = any((panels.buttons()))
  if button and button.callback == "act" then press(button.x + 5, button.y + 5, 0) end
end

local function wish()
  local card = any(session.catalogue(any(KINDS)))
  local id = card.kind == "boss" and random:random(2) == 1 and any(HIDING) or card.definition
  if #run.view:zone("jokers") > 7 and card.kind == "joker" then return end
  run.me:send("give", { id = id, kind = card.kind, edition = card.kind == "joker" and any(EDITIONS) or nil })
  local consumable = run.me:view():can("use")
  if consumable then run.me:send(consumable) end
end

local MOVES = { type_key, type_key, type_key, push_button, push_button, touch_card, touch_card, click_button, wish }

local function listing(cards)
  return table.concat(cards:map(function(card) return card.hidden and "?" or card.id end), " ")
end

local function check(view)
  for _, zone in ipairs(board.ZONES) do
    local is_shown = not board.STALLS[zone] or board.STALLS[zone] == view.phase and not view.prompt
    local shown = listing(board.zones[zone]:map(function(sprite) return sprite.card end))
    local held = is_shown and listing(view:zone(zone)) or ""
    assert(shown == held, ("%s shows [%s] but holds [%s]"):format(zone, shown, held))
    if held:find("?", 1, true) then unseen["hidden_" .. zone] = nil end
  end
  assert(run.shown.dollars == view.state.dollars and run.shown.score == view.state.score, "a counter is off")
  local forced = not view.prompt and view.info.forced_position
  assert(not forced or board.zones.hand[forced].raised, "the forced card is not selected")
  unseen[view.prompt and "prompt" or view.phase] = nil
end

local function begin()
  profile.options.speed, profile.options.motion = 4, not profile.options.motion
  session.start("sandbox", { sandbox = true, dollars = 80, ante_scaling = 0.1, final_ante = 3, stake = 8 },
    tostring(random:random(1e6)))
end

---@return string unseen something that it has yet to come to, or ""
function monkey.play(steps)
  for step = 1, steps do
    if not machine.in_run() or run.view.result then begin() end
    any(MOVES)()
    input.release()
    love.update(0.1)
    if machine.in_run() and not run.busy then check(run.me:view()) end
    if step % 20 == 0 then
      love.graphics.push("all")
      love.draw()
      love.graphics.pop()
    end
    machine.close()
  end
  return next(unseen) or ""
end

return monkey
