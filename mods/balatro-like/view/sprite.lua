-- A card on the table: it springs towards its place, leans as it moves, tilts under the pointer and jumps when it acts.
local assets = require "view.assets"
local faces = require "view.faces"
local palette = require "view.palette"
local profile = require "view.profile"
local skin = require "view.skin"
local spring = require "hotdeck.ui.spring"
local stage = require "view.stage"

local LEAN = 0.00022 -- radians for each pixel a second
local TAG_SIZE = 48
local TILT, SWAY = 0.07, 0.012
local LOOKS = { "hidden", "rank", "suit", "enhancement", "edition", "seal" }

---@class view.Sprite: hotdeck.ui.Body
---@field card hotdeck.Card its latest picture from the rules
---@field zone? string nil once it is leaving
---@field goal_angle number
---@field goal_size number
---@field goal_tilt number from -1 to 1
---@field size number
---@field turn number 0 shows `before`, and 1 the card
---@field before? hotdeck.Card what it is flipping from; its back by default
---@field lift number how far it is raised
---@field raised? boolean
---@field lit? boolean under the pointer or the focus
---@field focused? boolean
---@field forced? boolean
---@field dimmed? boolean
---@field [string] any
local Sprite = {}
Sprite.__index = Sprite

---@param card hotdeck.Card
---@param x number
---@param y number
---@return view.Sprite
function Sprite.new(card, x, y)
  return setmetatable({
    card = card, x = x, y = y, goal_x = x, goal_y = y, speed_x = 0, speed_y = 0, angle = 0, goal_angle = 0,
    size = 1, goal_size = 1, tilt = 0, goal_tilt = 0, turn = 1, jolt = 0, lift = 0,
  }, Sprite)
end

---@param dt number
function Sprite:update(dt)
  local angle, blend = self.goal_angle, math.min(1, dt * 16)
  if profile.options.motion then
    spring.pull(self, dt)
    local sway = self.zone == "hand" and SWAY * math.sin(stage.time * 1.3 + self.goal_x * 0.011) or 0
    angle = angle + sway + self.speed_x * LEAN
    self.tilt = self.tilt + (self.goal_tilt - self.tilt) * blend
  else
    self.x, self.y, self.tilt, self.turn, blend = self.goal_x, self.goal_y, 0, 1, 1
  end
  self.angle = self.angle + (angle - self.angle) * blend
  self.size = self.size + (self.goal_size * (self.lit and 1.07 or 1) - self.size) * blend
  if self.turn < 1 then self.turn = math.min(1, self.turn + dt * 4.5) end
  if self.jolt > 0 then self.jolt = math.max(0, self.jolt - dt * 2.8) end
end

---Takes a later picture of its card, and flips over if that looks different.
---@param card hotdeck.Card
function Sprite:show(card)
  for _, trait in ipairs(LOOKS) do
    if card[trait] ~= self.card[trait] then self.before, self.turn = self.card, 0 end
  end
  self.card = card
end

function Sprite:jump()
  self.jolt = 1
end

local function dimensions(card)
  if card.kind == "tag" then return TAG_SIZE, TAG_SIZE end
  return faces.WIDTH, faces.HEIGHT
end

---Where it is heading, so that a card still in flight can be picked there. A raised one keeps its old spot too.
---@return view.Area
function Sprite:area()
  local w, h = dimensions(self.card)
  return { x = self.goal_x - w / 2, y = self.goal_y - h / 2, w = w, h = h + math.max(0, self.lift) }
end

---@param x number
---@param y number
---@return boolean
function Sprite:contains(x, y)
  if math.abs(x - self.goal_x) > faces.WIDTH then return false end
  local area = self:area()
  return x >= area.x and x <= area.x + area.w and y >= area.y and y <= area.y + area.h
end

local function draw_glow(sprite)
  local glow = assets.image("skin", "glow")
  local is_acting = sprite.raised or sprite.jolt > 0.2 or sprite.zone == "in_use"
  local aura = is_acting and palette.gold or palette.editions[sprite.card.edition]
  if aura then
    love.graphics.setColor(aura[1], aura[2], aura[3], 0.85 + 0.15 * math.sin(stage.time * 4))
    assets.draw(glow, 0, 0, 1.03)
  else
    love.graphics.setColor(0, 0, 0.04, 0.6)
    assets.draw(glow, -1 - 5 * sprite.tilt, sprite.lit and 8 or 4)
  end
end

-- The strings of whoever insists on this card.
local function draw_strings(w, h)
  love.graphics.setColor(palette.mult)
  for x = 14 - w / 2, w / 2, w - 28 do
    love.graphics.rectangle("fill", x - 1, -h / 2 - 22, 2, 24)
    love.graphics.circle("fill", x, -h / 2 + 2, 4)
  end
  skin.slice("plate", -w / 2, -h / 2 - 28, w, 8)
end

function Sprite:draw()
  local jolt = profile.options.motion and self.jolt * self.jolt or 0
  local size, w, h = self.size * (1 + 0.24 * jolt), dimensions(self.card)
  love.graphics.push()
  love.graphics.translate(self.x, self.y)
  love.graphics.rotate(self.angle + 0.16 * jolt * math.sin(self.jolt * 14))
  love.graphics.scale(size * math.abs(2 * self.turn - 1) * (1 - TILT * math.abs(self.tilt)), size)
  if self.tilt ~= 0 then love.graphics.shear(0, TILT * self.tilt) end
  if self.card.kind == "tag" then
    faces.emblem(self.card, 0, 0, TAG_SIZE)
  else
    draw_glow(self)
    faces.draw(self.turn > 0.5 and self.card or self.before)
  end
  if self.dimmed then faces.shade() end
  if self.forced then draw_strings(w, h) end
  if self.focused then skin.focus(-w / 2, -h / 2, w, h) end
  love.graphics.pop()
end

return Sprite
