-- Flat pictures from code. Each is painted once into a mesh, so it costs one draw and is sharp at any zoom.
local scenery = require "hotdeck.ui.scenery"

local sketch = {}

local MOST_REMEMBERED, OVAL_POINTS = 500, 20
local pictures, remembered = {}, 0 ---@type table<string, { stale: boolean, mesh: any }>, integer

---Its origin is the picture's middle, and what crosses an edge is pressed flat against it.
---@class hotdeck.ui.Pen
---@field half_w number
---@field half_h number
---@field mirrored boolean while set, each shape is also painted flipped left to right
---@field zoom number
---@field package seed integer
---@field package vertices table[]
local Pen = {}
Pen.__index = Pen

---The next of the numbers that the picture's key decides.
---@param low number
---@param high number
---@return number
function Pen:between(low, high)
  self.seed = self.seed * 16807 % 2147483647
  return low + (high - low) * (self.seed % 1000) / 1000
end

---@generic T
---@param list T[]
---@return T
function Pen:pick(list) return list[math.floor(self:between(1, #list + 1))] end

---Fills a shape, all of which can be seen from its first point.
---@param colour number[]
---@param points number[] x and y in turn
---@param lower? number[] the colour of the points below the first
function Pen:shape(colour, points, lower)
  for side = 1, self.mirrored and -1 or 1, -2 do
    for last = 5, #points, 2 do
      for _, at in ipairs { 1, last - 2, last } do
        local c = lower and points[at + 1] > points[2] and lower or colour
        local x = math.max(-self.half_w, math.min(self.half_w, side * points[at] * self.zoom))
        local y = math.max(-self.half_h, math.min(self.half_h, points[at + 1] * self.zoom))
        table.insert(self.vertices, { x, y, 0, 0, c[1], c[2], c[3], c[4] or 1 })
      end
    end
  end
end

local function round(self, colour, x, y, count, radii)
  local points = { x, y }
  for index = 0, count do
    local angle, across, down = index * 2 * math.pi / count, radii(index)
    points[#points + 1], points[#points + 2] = x + across * math.sin(angle), y - down * math.cos(angle)
  end
  self:shape(colour, points)
end

---@param colour number[]
---@param x number
---@param y number
---@param across number a radius
---@param down? number
function Pen:oval(colour, x, y, across, down)
  round(self, colour, x, y, across < 3 and OVAL_POINTS / 2 or OVAL_POINTS, function() return across, down or across end)
end

---@param colour number[]
---@param x number
---@param y number
---@param points integer
---@param outer number
---@param inner number
function Pen:star(colour, x, y, points, outer, inner)
  round(self, colour, x, y, 2 * points, function(index)
    local radius = index % 2 == 0 and outer or inner
    return radius, radius
  end)
end

---Draws the picture of a key, which is painted only if it is new.
---@param key string
---@param area hotdeck.ui.Area
---@param paint fun(pen: hotdeck.ui.Pen, ...)
---@param ... any for `paint`
function sketch.draw(key, area, paint, ...)
  local name = area.w .. " " .. area.h .. " " .. key
  local picture = pictures[name]
  if not picture then
    if remembered >= MOST_REMEMBERED then pictures, remembered = {}, 0 end
    picture = { stale = true }
    pictures[name], remembered = picture, remembered + 1
  end
  if picture.stale then
    local pen = { half_w = area.w / 2, half_h = area.h / 2, zoom = 1, seed = scenery.seed(key), vertices = {} }
    paint(setmetatable(pen, Pen), ...)
    if picture.mesh and picture.mesh:getVertexCount() == #pen.vertices then
      picture.mesh:setVertices(pen.vertices)
    else
      picture.mesh = #pen.vertices > 0 and love.graphics.newMesh(pen.vertices, "triangles", "static") or nil
    end
    picture.stale = false
  end
  love.graphics.setColor(1, 1, 1)
  if picture.mesh then love.graphics.draw(picture.mesh, area.x + area.w / 2, area.y + area.h / 2) end
end

---Has every picture painted again, as after an edit.
function sketch.repaint()
  for _, picture in pairs(pictures) do picture.stale = true end
end

return sketch
