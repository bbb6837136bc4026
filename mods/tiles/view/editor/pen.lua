-- Turns the pointer's way across the field into tiles. Every place is in the level's units.
local Draft = require "view.editor.draft"
local layout = require "rules.layout"

---@class tiles.Brush
---@field kind? integer
---@field blind? boolean
---@field stack? boolean paints a pile that leans towards the middle

---@class tiles.Pen
---@field draft tiles.Draft
---@field layer integer
---@field brush tiles.Brush
---@field erasing boolean
---@field mirroring boolean
---@field stroke? { x: number, y: number, erases: boolean, first: tiles.Tile }
local Pen = {}
Pen.__index = Pen

Pen.STACK_HEIGHT = 6
local TILE, HALF = layout.TILE, layout.TILE / 2

---@param draft tiles.Draft
---@return tiles.Pen
function Pen.new(draft)
  return setmetatable({ draft = draft, layer = 1, brush = {}, erasing = false, mirroring = false }, Pen)
end

local function snap(centre, origin, step) return origin + math.floor((centre - HALF - origin) / step + 0.5) * step end

local function clamp(start, low, length) return math.max(low, math.min(start, low + length - TILE)) end

---@param x number
---@param y number
---@return boolean
function Pen:reaches(x, y)
  local field = self.draft.now.field
  return x >= field.x and x < field.x + field.width and y >= field.y and y < field.y + field.height
end

---The tile under a point. A drag keeps whole tiles from its first, so that a shaky hand still makes a straight row.
local function tile_at(self, x, y)
  local field, first = self.draft.now.field, self.stroke and self.stroke.first
  local tile = { layer = self.layer, kind = self.brush.kind, blind = self.brush.blind }
  if first then
    tile.x, tile.y = snap(x, first.x, TILE), snap(y, first.y, TILE)
  else
    tile.x = clamp(snap(x, 0, Draft.STEP), field.x, field.width)
    tile.y = clamp(snap(y, 0, Draft.STEP), field.y, field.height)
  end
  return tile
end

---What a press at a point would place.
---@param x number
---@param y number
---@return tiles.Tile[]
function Pen:tiles_at(x, y)
  local draft, bottom = self.draft, tile_at(self, x, y)
  local field, tiles = draft.now.field, { bottom }
  if clamp(bottom.x, field.x, field.width) ~= bottom.x or clamp(bottom.y, field.y, field.height) ~= bottom.y then
    return {}
  end
  local lean = draft:mirrored(bottom).x < bottom.x and -1 or 1
  for step = 1, self.brush.stack and Pen.STACK_HEIGHT - 1 or 0 do
    tiles[step + 1] = { x = bottom.x + step * lean, y = bottom.y, layer = bottom.layer + step, blind = true }
  end
  for index = 1, self.mirroring and #tiles or 0 do
    local image = draft:mirrored(tiles[index])
    if not layout.overlap(image, tiles[index]) then tiles[#tiles + 1] = image end
  end
  return tiles
end

---What a press at a point would erase.
---@param x number
---@param y number
---@return tiles.Tile[]
function Pen:erased_at(x, y)
  local draft = self.draft
  local tile = draft.now.tiles[draft:find(x, y, self.layer)]
  local image = tile and self.mirroring and draft.now.tiles[draft:find(draft:across(x), y, self.layer)]
  return { tile, image ~= tile and image or nil }
end

local function dab(self, x, y)
  if not self:reaches(x, y) then return end
  if self.stroke.erases then
    for _, tile in ipairs(self:erased_at(x, y)) do self.draft:erase(tile.x, tile.y, tile.layer) end
    return
  end
  local tiles = self:tiles_at(x, y)
  if tiles[1] and #self.draft:blockers(tiles[1]) == 0 then
    for _, tile in ipairs(tiles) do self.draft:place(tile) end
  end
end

---@param x number
---@param y number
---@param erases boolean whatever the pen is set to
function Pen:press(x, y, erases)
  self:lift()
  if not self:reaches(x, y) then return end
  self.stroke = { x = x, y = y, erases = erases or self.erasing, first = tile_at(self, x, y) }
  dab(self, x, y)
end

---Paints all the way from the last point, as a quick hand skips tiles between two events.
---@param x number
---@param y number
function Pen:move(x, y)
  local stroke = self.stroke
  if not stroke or self.brush.stack and not stroke.erases then return end
  local dx, dy = x - stroke.x, y - stroke.y
  local steps = math.ceil(math.max(math.abs(dx), math.abs(dy)) / HALF)
  for step = 1, steps do dab(self, stroke.x + dx * step / steps, stroke.y + dy * step / steps) end
  stroke.x, stroke.y = x, y
end

function Pen:lift()
  self.stroke = nil
  self.draft:finish()
end

return Pen
