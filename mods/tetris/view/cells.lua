-- Draws square cells in any colour, by tinting the grey tiles of assets/cells.png.
local look = require "view.look"

local cells = { BODY = 1, SHINE = 2, GHOST = 3, FLASH = 4, TRAIL = 5 }

local TILE, CELL, GLOW = 128, 96, 128

local sheet = love.graphics.newImage("assets/cells.png", { mipmaps = true })
local glow = love.graphics.newImage("assets/glow.png")
sheet:setMipmapFilter("linear")

local quads = {}
for index = 1, sheet:getWidth() / TILE do
  quads[index] = love.graphics.newQuad((index - 1) * TILE, 0, TILE, TILE, sheet:getDimensions())
end

---One tile centred on a point, in the current colour.
---@param tile integer
---@param x number
---@param y number
---@param w number
---@param h? number
---@param angle? number
function cells.tile(tile, x, y, w, h, angle)
  love.graphics.draw(sheet, quads[tile], x, y, angle or 0, w / CELL, (h or w) / CELL, TILE / 2, TILE / 2)
end

---A whole cell centred on a point.
---@param colour number[]
---@param x number
---@param y number
---@param size number
---@param alpha? number
function cells.draw(colour, x, y, size, alpha)
  look.ink(colour, alpha)
  cells.tile(cells.BODY, x, y, size)
  look.ink(look.white, alpha)
  cells.tile(cells.SHINE, x, y, size)
end

---A batch for cells that seldom change, which cells.add fills.
---@return love.SpriteBatch
function cells.batch()
  return love.graphics.newSpriteBatch(sheet)
end

---@param batch love.SpriteBatch
---@param colour number[]
---@param x number
---@param y number
---@param size number
function cells.add(batch, colour, x, y, size)
  batch:setColor(colour[1], colour[2], colour[3])
  batch:add(quads[cells.BODY], x, y, 0, size / CELL, size / CELL, TILE / 2, TILE / 2)
  batch:setColor(1, 1, 1)
  batch:add(quads[cells.SHINE], x, y, 0, size / CELL, size / CELL, TILE / 2, TILE / 2)
end

---A soft oval of the current colour, centred on a point.
---@param x number
---@param y number
---@param w number
---@param h number
function cells.glow(x, y, w, h)
  love.graphics.draw(glow, x, y, 0, w / GLOW, h / GLOW, GLOW / 2, GLOW / 2)
end

return cells
