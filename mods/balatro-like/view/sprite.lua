-- A card on the table: it springs towards its place, leans as it moves, and jumps when it acts.
local assets = require "view.assets"
local faces = require "view.faces"
local palette = require "view.palette"
local spring = require "hotdeck.ui.spring"
local stage = require "view.stage"

local LEAN = 0.00022 -- radians for each pixel a second
local LOOKS = { "rank", "suit", "enhancement", "edition", "seal" }

---@class view.Sprite: hotdeck.ui.Body
---@field card table its latest picture from the rules
---@field zone? string nil once it is leaving
---@field goal_angle number
---@field goal_size number
---@field size number
---@field turn number 0 is face down, 1 face up
---@field raised? boolean
---@field lift number how far it is raised
---@field hovered? boolean
---@field dimmed? boolean
---@field [string] any
local Sprite = {}
Sprite.__index = Sprite

---@param card table
---@param x number
---@param y number
---@return view.Sprite
function Sprite.new(card, x, y)
  return setmetatable({
    card = card, x = x, y = y, goal_x = x, goal_y = y, speed_x = 0, speed_y = 0,
    angle = 0, goal_angle = 0, size = 1, goal_size = 1, turn = 1, jolt = 0, lift = 0,
  }, Sprite)
end

---@param dt number
function Sprite:update(dt)
  spring.pull(self, dt)
  local blend = math.min(1, dt * 16)
  self.angle = self.angle + (self.goal_angle + self.speed_x * LEAN - self.angle) * blend
  self.size = self.size + (self.goal_size * (self.hovered and 1.07 or 1) - self.size) * blend
  self.turn = math.min(1, self.turn + dt * 4.5)
  self.jolt = math.max(0, self.jolt - dt * 2.8)
end

---Takes a later picture of its card, and flips over if that looks different.
---@param card table
function Sprite:show(card)
  for _, trait in ipairs(LOOKS) do
    if card[trait] ~= self.card[trait] then self.turn, self.jolt = 0, 0.7 end
  end
  self.card = card
end

function Sprite:jump()
  self.jolt = 1
end

---Tests against the place it is heading for, so that a card still in flight can be picked there.
---@return boolean
function Sprite:contains(x, y)
  local below = y - self.goal_y
  return math.abs(x - self.goal_x) <= faces.WIDTH / 2
    and below >= -faces.HEIGHT / 2 and below <= faces.HEIGHT / 2 + self.lift -- a raised card keeps its old spot too
end

function Sprite:draw()
  local glow, jolt = assets.image("skin", "glow"), self.jolt * self.jolt
  local size = self.size * (1 + 0.24 * jolt)
  love.graphics.push()
  love.graphics.translate(self.x, self.y)
  love.graphics.rotate(self.angle + 0.16 * jolt * math.sin(self.jolt * 14))
  love.graphics.scale(size * math.abs(2 * self.turn - 1), size)

  local aura = (self.raised or jolt > 0.05) and palette.gold or palette.editions[self.card.edition]
  if aura then
    love.graphics.setColor(aura[1], aura[2], aura[3], 0.85 + 0.15 * math.sin(stage.time * 4))
    assets.draw(glow, 0, 0, 1.03)
  else
    love.graphics.setColor(0, 0, 0.04, 0.6)
    assets.draw(glow, -1, 4)
  end
  faces.draw(self.turn > 0.5 and self.card or nil)
  if self.dimmed then
    love.graphics.setColor(palette.shelf)
    assets.draw(assets.image("papers", "plain"), 0, 0)
  end
  love.graphics.pop()
end

return Sprite
