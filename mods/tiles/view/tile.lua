-- Draws one tile, and says where a level's tiles go on screen.
local art = require "view.art"

local tile = { WIDTH = 48, HEIGHT = 60 }

tile.COVERED = 1 - 110 / 255 -- the light that a covered tile keeps

local UNITS = 8 -- to a tile, each way, in a level
local MARGIN = 2 -- around each tile of the sheet
local quads = {}

---@return love.Image
function tile.sheet()
  local sheet = art.image("tiles")
  sheet:setFilter("linear", "nearest") -- smooth only when a large level shrinks it
  return sheet
end

---@param kind? integer from 1 to 16, or nil for a blank face
---@return love.Quad
function tile.quad(kind)
  local column = kind or 0
  quads[column] = quads[column] or love.graphics.newQuad(column * (tile.WIDTH + 2 * MARGIN) + MARGIN, MARGIN,
    tile.WIDTH, tile.HEIGHT, tile.sheet():getDimensions())
  return quads[column]
end

---Draws in the current colour.
---@param kind? integer from 1 to 16, or nil for a blank face
---@param x number of its top left corner
---@param y number
---@param scale? number
function tile.draw(kind, x, y, scale)
  love.graphics.draw(art.image("tiles"), tile.quad(kind), x, y, 0, scale)
end

---@alias tiles.Area { x: number, y: number, width: number, height: number }

---Centres a level in an area, and shrinks it if it is too large.
---@param bounds tiles.Area in the level's units
---@param area tiles.Area in design pixels
---@param middle? number the y to centre it on instead, as far as the area allows
---@return fun(x: number, y: number): number, number place turns units into design pixels
---@return number scale
function tile.fit(bounds, area, middle)
  local scale = math.min(1, area.width / (bounds.width / UNITS * tile.WIDTH),
    area.height / (bounds.height / UNITS * tile.HEIGHT))
  local across, down = scale * tile.WIDTH / UNITS, scale * tile.HEIGHT / UNITS
  local height = bounds.height * down
  local left = area.x + (area.width - bounds.width * across) / 2
  local top = math.min((middle or area.y + area.height / 2) - height / 2, area.y + area.height - height)
  return function(x, y)
    return math.floor(left + (x - bounds.x) * across + 0.5), math.floor(top + (y - bounds.y) * down + 0.5)
  end, scale
end

return tile
