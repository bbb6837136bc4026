-- The first screen: a new match, or the saved one.
local art = require "view.art"
local kit = require "view.kit"
local locale = require "hotdeck.locale"
local look = require "view.look"
local play = require "view.play"
local room = require "view.room"
local rules = require "hotdeck.rules"
local settings = require "view.settings"
local ui = require "hotdeck.ui"

local T = locale.text

local title = {}

local FAN = { "R*", "B*", "2s", "Ah", "Kc", "Qd", "Js" }
local FAN_RADIUS, FAN_ANGLE, OPENING_RATE = 420, 0.13, 4
local MIDDLE = look.WIDTH / 2

local opened = 0
---@type string?
local trouble

local function start() play.start { deals = (settings.deals()) } end

local function resume()
  local players = { rules.resume() }
  if players[1] then return play.sit(players) end
  trouble = players[2] --[[@as string]]
  kit.refresh()
end

local function deals()
  local function label(position) return T("{count} deal(s)", { count = settings.DEALS[position] }) end
  local _, position = settings.deals()
  return ui.stepper { label, id = "deals", value = position, count = #settings.DEALS, change = settings.choose_deals }
end

---@return view.Layers
function title.layers()
  local saved, unusable = rules.saved()
  local problem = trouble or unusable
  trouble = nil
  return {
    corner = kit.corner(),
    title = ui.column {
      ui.column {
        saved ~= nil and kit.button("continue", T "Continue", resume, look.amber),
        kit.button("start", T "New match", start, saved and look.blue or look.amber),
        deals(),
        gap = 14, min_width = 280,
      },
      problem ~= nil and ui.text { problem, font = kit.small, colour = look.loss, wrap = 900, align = "center" },
      gap = 12, align = "center",
    },
  }
end

---@param dt number
function title.update(dt) opened = opened + (1 - opened) * OPENING_RATE * dt end

function title.draw()
  local time = love.timer.getTime()
  room.lantern(130, -10, 1.3)
  room.lantern(290, -30, 0.9)
  look.ink(look.gold, 0.35)
  art.draw("effects/glow", MIDDLE, 260, 13)
  look.ink(look.white)
  for index, id in ipairs(FAN) do
    local angle = (index - (#FAN + 1) / 2) * FAN_ANGLE * (opened + 0.03 * math.sin(time))
    art.draw(art.face(id), MIDDLE + FAN_RADIUS * math.sin(angle), 610 - FAN_RADIUS * math.cos(angle), 1.25, angle)
  end
  art.portrait(3, "landlord", 220, 420 + 4 * math.sin(2 * time), 1.7)
  art.portrait(1, "peasant", 1130, 380 + 4 * math.sin(2 * time + 2), 1.3)
  art.portrait(2, "peasant", 1020, 460 + 4 * math.sin(2 * time + 4), 1.3)
  look.headline(T "Dou Dizhu", MIDDLE, 362, 96, look.gold, 560)
  look.ink(look.text)
  look.write(T "Two peasants against the landlord", MIDDLE, 444, 24)
end

---@param key string
function title.keypressed(key) kit.keypressed(key, "continue", "start") end

return title
