-- Which tiles lie on which.
--
-- A tile's lids are the tiles that lie directly on some part of it. Whatever else overlaps it lies on a lid, and must
-- leave before that lid can. So a tile is free once all its lids are gone, and part of its face shows once any is.

local layout = require "rules.layout"

local cover = {}

local TILE, SLACK = layout.TILE, layout.SLACK

---@class tiles.Cover
---@field lids integer[][] by id
---@field under integer[][] by id: the tiles of which it is a lid
---@field peeks boolean[] by id: part of it has no lid

--- Adds what is left of a box around a tile to a list, as up to four boxes.
local function add_remains(boxes, box, tile)
  local left, top, right, bottom = box[1], box[2], box[3], box[4]
  local from, to = math.max(top, tile.y), math.min(bottom, tile.y + TILE)
  if from - top > SLACK then boxes[#boxes + 1] = { left, top, right, from } end
  if bottom - to > SLACK then boxes[#boxes + 1] = { left, to, right, bottom } end
  if tile.x - left > SLACK then boxes[#boxes + 1] = { left, from, tile.x, to } end
  if right - tile.x - TILE > SLACK then boxes[#boxes + 1] = { tile.x + TILE, from, right, to } end
end

--- What is still bare of some boxes with a tile laid on them, and whether it touched any.
local function lay(boxes, tile)
  local bare, touched = {}, false
  for _, box in ipairs(boxes) do
    local width = math.min(box[3], tile.x + TILE) - math.max(box[1], tile.x)
    local height = math.min(box[4], tile.y + TILE) - math.max(box[2], tile.y)
    if width > SLACK and height > SLACK then
      touched = true
      add_remains(bare, box, tile)
    else
      bare[#bare + 1] = box
    end
  end
  return bare, touched
end

local function lids_of(tiles, index)
  local x, y = tiles[index].x, tiles[index].y
  local left, top, right, bottom = x - TILE, y - TILE, x + TILE, y + TILE
  local lids, bare = {}, { { x, y, right, bottom } }
  for above = index + 1, #tiles do
    local other = tiles[above]
    if other.x > left and other.x < right and other.y > top and other.y < bottom then
      local touched
      bare, touched = lay(bare, other)
      if touched then lids[#lids + 1] = other.id or above end
      if #bare == 0 then break end
    end
  end
  return lids, #bare > 0
end

---@param tiles { x: number, y: number, id: integer? }[] from the bottom up; the id is the index by default
---@return tiles.Cover
function cover.of(tiles)
  local lids, under, peeks = {}, {}, {}
  for index, tile in ipairs(tiles) do under[tile.id or index] = {} end
  for index, tile in ipairs(tiles) do
    local id = tile.id or index
    lids[id], peeks[id] = lids_of(tiles, index)
    for _, lid in ipairs(lids[id]) do table.insert(under[lid], id) end
  end
  return { lids = lids, under = under, peeks = peeks }
end

return cover
