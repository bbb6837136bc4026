-- The tea house behind everything. It covers a window of any shape.
local art = require "view.art"
local look = require "view.look"

local room = {}

local LAMPLIGHT = { 1, 0.6, 0.25 }
local CORD = 85 -- from a lantern's hook to its middle

---A wide window stretches the picture. A tall one draws out its first and last lines, so the table stays in place.
function room.draw()
  local image, width, height = art.image "room", love.graphics.getDimensions()
  local w, h = image:getDimensions()
  local margin, across = look.viewport.top, width / w
  look.ink(look.white)
  love.graphics.draw(image, 0, margin, 0, across, (height - 2 * margin) / h)
  if margin == 0 then return end
  love.graphics.draw(image, love.graphics.newQuad(0, 0, w, 1, w, h), 0, 0, 0, across, margin)
  love.graphics.draw(image, love.graphics.newQuad(0, h - 1, w, 1, w, h), 0, height - margin, 0, across, margin)
end

---A lantern that sways from a point.
---@param x number
---@param y number
---@param scale number
function room.lantern(x, y, scale)
  local angle = 0.06 * math.sin(1.3 * love.timer.getTime() + x)
  x, y = x - CORD * scale * math.sin(angle), y + CORD * scale * math.cos(angle)
  look.ink(LAMPLIGHT, 0.3)
  art.draw("effects/glow", x, y, 4 * scale)
  look.ink(look.white)
  art.draw("lantern", x, y, scale, angle)
end

return room
