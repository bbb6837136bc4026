-- Fits a design size into a window of any shape, centred.

---@class hotdeck.ui.Viewport
---@field width number in design pixels
---@field height number
---@field scale number
---@field left number
---@field top number
local Viewport = {}
Viewport.__index = Viewport

---@param width number
---@param height number
---@return hotdeck.ui.Viewport
function Viewport.new(width, height)
  return setmetatable({ width = width, height = height, scale = 1, left = 0, top = 0 }, Viewport)
end

---@param width number the window's
---@param height number
function Viewport:fit(width, height)
  self.scale = math.max(0.1, math.min(width / self.width, height / self.height))
  self.left = math.floor((width - self.width * self.scale) / 2)
  self.top = math.floor((height - self.height * self.scale) / 2)
end

---Turns a point of the window into design pixels.
---@param x number
---@param y number
---@return number x
---@return number y
function Viewport:to_design(x, y)
  return (x - self.left) / self.scale, (y - self.top) / self.scale
end

---Makes what is drawn next be in design pixels.
function Viewport:apply()
  love.graphics.translate(self.left, self.top)
  love.graphics.scale(self.scale)
end

---Fills the whole window with the current colour, whatever its shape and the transform.
function Viewport.cover()
  love.graphics.push()
  love.graphics.origin()
  love.graphics.rectangle("fill", 0, 0, love.graphics.getDimensions())
  love.graphics.pop()
end

return Viewport
