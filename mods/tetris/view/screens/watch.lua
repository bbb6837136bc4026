-- Plays a replay, with a pause and a choice of speeds.
local Ticker = require "hotdeck.ticker"
local callouts = require "view.callouts"
local controls = require "view.controls"
local format = require "view.format"
local kit = require "view.kit"
local look = require "view.look"
local navigator = require "view.navigator"
local rules = require "hotdeck.rules"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

local SPEEDS, NORMAL, WIDTH = { 0.25, 0.5, 1, 2, 4, 8 }, 3, 140
local LEFT, STAGE_SHIFT = 765, -75 -- the field moves aside for the buttons
local BAR = { x = 330, y = 706, w = 300, h = 4 }

---@type tetris.Screen
local watch = { place = { x = LEFT, y = 89 }, focus = "pause" }

local ticker, speed = Ticker.new(), NORMAL
local paused, over, share, again, from

function watch.enter(me, ...)
  paused, over, share, speed, again, from = false, false, 0, NORMAL, ...
  stage.sit(me)
end

function watch.back()
  navigator.go("title")
  if from then navigator.open(from) end
end

local function toggle()
  paused = not paused
  navigator.refresh()
end

function watch.press(device, input, command)
  if command or input ~= "space" and controls.bindings:control(device, input) ~= "pause" then return false end
  toggle()
  return true
end

local function diverge(why)
  local at = format.clock(stage.me:view().state.frames)
  navigator.open("message", "The rules have changed",
    ("Today's rules play this game differently, so its replay stops at %s."):format(at), why)
end

function watch.update(dt)
  if paused or over then return end
  local played, length = rules.advance(ticker:due(dt, stage.view.tick.rate * SPEEDS[speed]))
  over = not played or played == length
  if not played then return diverge(length) end
  share = played / math.max(1, length --[[@as integer]])
  if not over then return end
  callouts.announce("END OF REPLAY", look.text, math.huge)
  navigator.refresh("again")
end

function watch.animate(dt)
  stage.update(over and dt or paused and 0 or dt * SPEEDS[speed])
end

function watch.build()
  return ui.column {
    ui.button {
      paused and "Play" or "Pause", id = "pause", callback = toggle, disabled = over, min_height = kit.HEIGHT,
    },
    kit.stepper {
      id = "speed", label = SPEEDS[speed] .. "x", value = speed, count = #SPEEDS, width = WIDTH,
      change = function(value) speed = value end,
    },
    kit.button("again", "Restart", again),
    kit.back(),
    gap = 8,
  }
end

function watch.draw()
  love.graphics.push()
  love.graphics.translate(STAGE_SHIFT, 0)
  stage.draw()
  look.ink(look.pink)
  love.graphics.rectangle("fill", BAR.x, BAR.y, BAR.w * share, BAR.h)
  love.graphics.pop()
  look.write("Replay", LEFT + WIDTH / 2, 58, 28)
end

return watch
