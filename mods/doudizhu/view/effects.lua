-- Passing sights: large words, notices, bombs, the rocket, blossom and coins.
local art = require "view.art"
local events = require "hotdeck.events"
local locale = require "hotdeck.locale"
local look = require "view.look"
local particles = require "view.particles"
local sound = require "hotdeck.sound"

local T = locale.text

local effects = {}

local MIDDLE_X, MIDDLE_Y, NOTICE_Y = look.WIDTH / 2, 262, 405
local NOTICE_TIME, CALLOUT_TIME, LOB_TIME, LAUNCH_TIME = 3, 1.1, 0.35, 0.7
local SHAKE = 14

local queue = events.new()
local blast = { strength = 0 }
local callout, notice, missile

function effects.clear()
  queue:clear()
  particles.clear()
  blast.strength, callout, notice, missile = 0, nil, nil, nil
end

---Large words in the middle of the table.
---@param text string
---@param colour number[]
---@param size? number
function effects.call_out(text, colour, size)
  callout = { text = text, colour = colour, size = size or 88, zoom = 0.3, left = CALLOUT_TIME }
  queue:add { ease = callout, to = { zoom = 1 }, duration = 0.25, curve = "back", blocking = false }
end

---Tells the player something, above the buttons. With no words, takes that away.
---@param english? string as the rules or `locale.mark` gave it, so that it follows a change of language
function effects.notify(english)
  notice = english and { text = english, left = NOTICE_TIME }
end

---@return string? text of the notice that is showing
function effects.notice() return notice and locale.relay(notice.text) end

local function explode(text, y)
  missile, blast.strength = nil, 1
  for _, kind in ipairs { "fire", "flash", "sparks" } do particles.burst(kind, MIDDLE_X, y) end
  effects.call_out(text, look.gold)
  queue:add { ease = blast, to = { strength = 0 }, duration = 0.7, blocking = false }
end

local function fly(thing, to, duration, curve, arrive)
  missile = thing
  queue:add { ease = thing, to = to, duration = duration, curve = curve, run = arrive, blocking = false }
end

---@param from view.Spot
---@param name string of the combination
function effects.bomb(from, name)
  local bomb = { image = "effects/bomb", x = from.x, y = from.y, angle = -4 }
  fly(bomb, { x = MIDDLE_X, y = MIDDLE_Y, angle = 0 }, LOB_TIME, "linear", function()
    sound.play "bomb"
    explode(T("{play}!", { play = name }), MIDDLE_Y)
  end)
end

---@param name string of the combination
function effects.rocket(name)
  sound.play "rocket"
  local rocket = { image = "effects/rocket", x = MIDDLE_X, y = look.HEIGHT - 160, angle = 0, trail = 90 }
  fly(rocket, { y = 120 }, LAUNCH_TIME, "in", function()
    particles.burst("sparks", MIDDLE_X - 260, 230)
    particles.burst("sparks", MIDDLE_X + 260, 230)
    explode(T("{play}!", { play = name }), 170)
  end)
end

---@param text string
function effects.spring(text)
  sound.play "spring"
  particles.burst("blossom", MIDDLE_X, 160)
  effects.call_out(text, look.pink)
end

local function aged(thing, dt)
  if not thing or thing.left <= dt then return nil end
  thing.left = thing.left - dt
  return thing
end

---@param dt number
function effects.update(dt)
  queue:update(dt)
  if missile and missile.trail then particles.burst("exhaust", missile.x, missile.y + missile.trail) end
  particles.update(dt)
  callout, notice = aged(callout, dt), aged(notice, dt)
end

---Moves what is drawn next, while a blast lasts.
function effects.shake()
  local time, reach = love.timer.getTime(), SHAKE * blast.strength
  love.graphics.translate(reach * math.sin(71 * time), reach * math.cos(53 * time))
end

function effects.draw()
  if blast.strength > 0 then
    look.ink(look.gold, 0.6 * blast.strength)
    art.draw("effects/glow", MIDDLE_X, MIDDLE_Y, 24 - 10 * blast.strength)
  end
  particles.draw()
  look.ink(look.white)
  if missile then art.draw(missile.image, missile.x, missile.y, 1, missile.angle) end
  if callout then look.headline(callout.text, MIDDLE_X, MIDDLE_Y, callout.size * callout.zoom, callout.colour, 760) end
  if notice then look.tag(locale.relay(notice.text), MIDDLE_X, NOTICE_Y, 22, look.dialog, look.edge) end
end

return effects
