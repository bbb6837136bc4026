-- What each of the rules' events looks and sounds like.
local callouts = require "view.callouts"
local effects = require "view.effects"
local format = require "view.format"
local look = require "view.look"
local stack = require "view.stack"
local well = require "view.well"

local CLEARS = { "SINGLE", "DOUBLE", "TRIPLE", "TETRIS" }
local BIG, HIGHEST_COMBO_NOTE = 4, 12

local function say_points(event)
  if event.points > 0 then callouts.say("+" .. format.count(event.points), look.muted, 20) end
end

---Each returns the sound to play, if there is one, and how many semitones higher.
---@type table<string, fun(event: tetris.Event, view: hotdeck.View): string?, number?>
local reactions = {}

function reactions.shift() return "move" end
function reactions.turn() return "turn" end
function reactions.hold() return "hold" end
function reactions.reloaded() stack.forget() end

function reactions.hard_drop(event, view)
  effects.trail(event.cells, event.distance, well.colour(view.info, event.kind))
  effects.knock(3)
  return "drop"
end

function reactions.lock(event)
  stack.settle()
  callouts.next_piece()
  effects.flash(event.cells)
  return "lock"
end

function reactions.spin(event)
  callouts.say((event.spin == "mini" and "MINI " or "") .. event.kind .. "-SPIN", look.pink, 30)
  if event.lines == 0 then say_points(event) end
  return "spin"
end

function reactions.clear(event, view)
  local seconds, big = event.delay / view.tick.rate, event.lines >= BIG
  stack.open_gaps(event.rows, seconds)
  effects.burst(event.rows, seconds, view.info)
  effects.knock(2 * event.lines)
  callouts.say(CLEARS[event.lines] or event.lines .. " LINES", big and look.accent or look.text, big and 44 or 30)
  say_points(event)
  return big and "big" or "clear", math.max(0, math.min(HIGHEST_COMBO_NOTE, view.state.combo))
end

function reactions.combo(event) callouts.say("COMBO " .. event.count, look.green, 24) end
function reactions.back_to_back() callouts.say("BACK-TO-BACK", look.gold, 22) end

function reactions.perfect_clear()
  callouts.announce("PERFECT CLEAR", look.gold)
  return "perfect"
end

function reactions.level(event)
  callouts.say("LEVEL " .. event.level, look.gold, 24)
  return "level"
end

return reactions
