-- The player's game: a countdown, then the ticks, then the result.
local Ticker = require "hotdeck.ticker"
local callouts = require "view.callouts"
local controls = require "view.controls"
local game = require "view.game"
local legend = require "view.legend"
local look = require "view.look"
local navigator = require "view.navigator"
local sound = require "view.sound"
local stage = require "view.stage"

---@type tetris.Screen
local play = { animate = stage.update }

local COUNT_FROM, COUNT_SECONDS, RESULT_DELAY, LEGEND_PIECES = 3, 0.4, 1.1, 3

local ticker, countdown, counted, kept = Ticker.new(), 0, nil, nil

---@param me hotdeck.Player
---@param at_once? boolean
function play.enter(me, at_once)
  countdown, counted, kept = at_once and 0 or COUNT_FROM * COUNT_SECONDS, nil, nil
  controls.bindings:clear()
  legend.fit(me)
  stage.sit(me)
end

function play.interrupt()
  if not stage.me:view().result then navigator.open("pause") end
end

play.back = play.interrupt

function play.press(device, input)
  if input == "escape" or controls.bindings:control(device, input) == "pause" then
    play.interrupt()
  else
    controls.bindings:press(device, input)
  end
  return true
end

local function count_down(dt)
  controls.bindings:take() -- a tap now is dropped, and a key that stays down counts from the first tick
  countdown = countdown - dt
  local count = math.max(0, math.ceil(countdown / COUNT_SECONDS))
  if count == counted then return end
  counted = count
  callouts.announce(count > 0 and tostring(count) or "GO", count > 0 and look.text or look.accent, COUNT_SECONDS)
  sound.play("count", count > 0 and 0 or 12)
end

local function send_ticks(dt)
  local me, sent = stage.me, false
  for _ = 1, ticker:due(dt, stage.view.tick.rate) do sent = me:send("tick", controls.bindings:take()) or sent end
  -- After an error in the rules' `info`, the fix must not drop the player into a moving game.
  if sent and me:view().state.frames == stage.view.state.frames then play.interrupt() end
end

function play.update(dt)
  if countdown > 0 then return count_down(dt) end
  if kept and not stage.me:view().result then -- it has been taken back to before its end
    kept = nil
    controls.bindings:clear()
    game.reopen(stage.me)
  end
  if not stage.view.result then send_ticks(dt) end
  if not stage.me:view().result then return end
  kept = kept or { game.keep() }
  if stage.ended > RESULT_DELAY then navigator.open("result", kept[1], kept[2]) end
end

function play.draw()
  stage.draw()
  if stage.view.state.pieces < LEGEND_PIECES and not callouts.lines[1] then legend.draw() end
end

return play
