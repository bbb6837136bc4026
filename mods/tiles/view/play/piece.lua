-- A tile as it is seen. The rules have put it in its place already, and it catches up.
local tile = require "view.tile"

local FLIGHT_SPEED, SLIDE_SPEED, SNAP = 1400, 1200, 2 -- pixels a second, and pixels
local FADE_SPEED = 4 -- of the light, a second

---@class tiles.Piece
---@field id integer
---@field kind? integer
---@field x number of its top left corner
---@field y number
---@field scale number
---@field goal_x number
---@field goal_y number
---@field goal_scale number
---@field free boolean
---@field light number
---@field flying? boolean on its way between the board, the tray and the shelf
---@field drop? { x: number, y: number, duration: number, time: number } while it is being laid
local Piece = {}
Piece.__index = Piece

---Makes one that is in its place.
---@param id integer
---@param x number
---@param y number
---@param scale number
---@return tiles.Piece
function Piece.new(id, x, y, scale)
  return setmetatable({
    id = id, x = x, y = y, scale = scale, goal_x = x, goal_y = y, goal_scale = scale, free = true, light = 1,
  }, Piece)
end

---@param x number
---@param y number
---@param scale number
function Piece:aim(x, y, scale)
  self.goal_x, self.goal_y, self.goal_scale = x, y, scale
end

---Has it fly to wherever it is aimed next.
function Piece:lift()
  self.flying, self.drop, self.free, self.light = true, nil, true, 1
end

---Has it come from a point, slowing as it lands.
---@param x number
---@param y number
---@param duration number
function Piece:drop_from(x, y, duration)
  self.x, self.y, self.scale, self.flying = x, y, self.goal_scale, false
  self.drop, self.light = { x = x, y = y, duration = duration, time = 0 }, self.free and 1 or tile.COVERED
end

local function fall(self, dt)
  local drop = self.drop
  drop.time = drop.time + dt
  local left = math.max(0, 1 - drop.time / drop.duration) ^ 3
  self.x, self.y = self.goal_x + (drop.x - self.goal_x) * left, self.goal_y + (drop.y - self.goal_y) * left
  if left == 0 then self.drop = nil end
end

local function travel(self, dt)
  local dx, dy = self.goal_x - self.x, self.goal_y - self.y
  local distance, step = math.sqrt(dx * dx + dy * dy), (self.flying and FLIGHT_SPEED or SLIDE_SPEED) * dt
  if distance - step < SNAP then
    self.x, self.y, self.scale, self.flying = self.goal_x, self.goal_y, self.goal_scale, false
  else
    local part = step / distance
    self.x, self.y = self.x + dx * part, self.y + dy * part
    self.scale = self.scale + (self.goal_scale - self.scale) * part
  end
end

---@return boolean
function Piece:is_moving()
  return self.flying or self.drop ~= nil or self.x ~= self.goal_x or self.y ~= self.goal_y
end

---@return boolean
function Piece:is_changing()
  return self.light ~= (self.free and 1 or tile.COVERED) or self:is_moving()
end

---@param dt number
function Piece:update(dt)
  if self.drop then fall(self, dt) elseif self:is_moving() then travel(self, dt) end
  self.light = self.free and math.min(1, self.light + FADE_SPEED * dt) or tile.COVERED
end

---Whether a point is on the place that it is going to.
---@param x number
---@param y number
---@return boolean
function Piece:holds(x, y)
  x, y = (x - self.goal_x) / self.goal_scale, (y - self.goal_y) / self.goal_scale
  return x >= 0 and x < tile.WIDTH and y >= 0 and y < tile.HEIGHT
end

---@param size? number shrinks it about its middle
function Piece:draw(size)
  local scale = self.scale * (size or 1)
  local inset = (self.scale - scale) / 2
  love.graphics.setColor(self.light, self.light, self.light)
  tile.draw(self.kind, self.x + inset * tile.WIDTH, self.y + inset * tile.HEIGHT, scale)
end

return Piece
