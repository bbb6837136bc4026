-- A card on the table: it glides to its spot, turns over, and shrinks away when it is gone.
local face = require "hotdeck.ui.face"
local spring = require "hotdeck.ui.spring"

local LEAN = 0.00018 -- radians for each pixel a second
local SHADOW, DIMMED = { 0, 0, 0, 0.35 }, { 0.02, 0.03, 0.06, 0.55 }

---@class hotdeck.ui.Sprite: hotdeck.ui.Body
---@field card hotdeck.Card
---@field spot hotdeck.ui.Spot where it rests
---@field pose? hotdeck.ui.Spot where it is held instead, while it is hovered or dragged
---@field address string
---@field place? hotdeck.ui.ZonePlace
---@field scale number
---@field angle number
---@field turn number 0 shows the back, and 1 the face
---@field [string] any
local Sprite = {}
Sprite.__index = Sprite

---@param card hotdeck.Card
---@param spot hotdeck.ui.Spot
---@return hotdeck.ui.Sprite
function Sprite.new(card, spot)
  return setmetatable({
    card = card, spot = spot, x = spot.x, y = spot.y, speed_x = 0, speed_y = 0, scale = spot.scale, angle = spot.angle,
    turn = (card.hidden or card.face_down) and 0 or 1,
  }, Sprite)
end

---@param dt number
function Sprite:update(dt)
  local goal, blend = self.pose or self.spot, math.min(1, dt * 14)
  local face_up = not self.card.hidden and (not self.card.face_down or self.pose)
  self.goal_x, self.goal_y = goal.x, goal.y
  spring.pull(self, dt)
  self.angle = self.angle + (goal.angle + self.speed_x * LEAN - self.angle) * blend
  self.scale = self.scale + (goal.scale - self.scale) * blend
  self.turn = math.max(0, math.min(1, self.turn + dt * (face_up and 5 or -5)))
end

---Tests against its resting spot, so that a card in flight or zoomed is picked where it belongs.
---@param x number
---@param y number
---@return boolean
function Sprite:contains(x, y) return Sprite.covers(self.spot, x, y) end

---Whether a card at a spot would cover a point.
---@param spot hotdeck.ui.Spot
---@param x number
---@param y number
---@return boolean
function Sprite.covers(spot, x, y)
  local dx, dy, cos, sin = x - spot.x, y - spot.y, math.cos(spot.angle), math.sin(spot.angle)
  return math.abs(dx * cos + dy * sin) <= face.WIDTH / 2 * spot.scale
    and math.abs(dy * cos - dx * sin) <= face.HEIGHT / 2 * spot.scale
end

---@param skin hotdeck.ui.Skin
---@param halo? number[]
---@param strength? number of the halo
---@param dimmed? boolean
function Sprite:draw(skin, halo, strength, dimmed)
  love.graphics.push()
  love.graphics.translate(self.x, self.y + 4)
  love.graphics.rotate(self.angle)
  love.graphics.scale(self.scale * math.max(0.02, math.abs(2 * self.turn - 1)), self.scale)
  face.cover(SHADOW)
  love.graphics.translate(0, -4 / math.max(0.2, self.scale))
  if halo then face.glow(halo, strength or 1) end
  skin:draw_card(self.card, self.turn < 0.5)
  if dimmed then face.cover(DIMMED) end
  love.graphics.pop()
end

return Sprite
