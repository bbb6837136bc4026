-- The tea house behind everything. It covers a window of any shape.
local art = require "view.art"
local look = require "view.look"

local room = {}

local LAMPLIGHT = { 1, 0.6, 0.25 }
local CORD = 85 -- from a lantern's hook to its middle

---In a tall window the wall goes on above the picture, so that the table's edge stays behind the same things.
function room.draw()
  local image, width, height = art.image "room", love.graphics.getDimensions()
  local w, h = image:getDimensions()
  local top, across = look.viewport.top, width / w
  look.ink(look.white)
  love.graphics.draw(image, 0, top, 0, across, (height - top) / h)
  if top > 0 then love.graphics.draw(image, love.graphics.newQuad(0, 0, w, 1, w, h), 0, 0, 0, across, top) end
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
