-- The level that is being edited, and its history. It knows nothing of the window.
local layout = require "rules.layout"

---What undo restores. Neither it nor its tiles change once made, so the history can share them.
---@class tiles.Version
---@field tiles tiles.Tile[] by layer
---@field field tiles.Area the part of the plane that is shown; its middle is the mirror
---@field name? string
---@field saved? string the text of the file that it was last saved as
---@field order? number
---@field kinds? integer
---@field triples? table<integer, integer>
---@field difficulty? integer

---@class tiles.Draft
---@field now tiles.Version
---@field private past tiles.Version[]
---@field private future tiles.Version[]
---@field private joining boolean the next change belongs to the same step as the last
---@field private checked? { version: tiles.Version, read?: tiles.Layout, why?: string }
local Draft = {}
Draft.__index = Draft

Draft.STEP = layout.TILE / 2
local FIELD_SIDE, MOST_STEPS = 9 * layout.TILE, 200

---Where the field starts on one axis, and its length. It is centred on the tiles, with its edges on the grid.
local function extent(tiles, axis)
  local low, high = math.huge, -math.huge
  for _, tile in ipairs(tiles) do low, high = math.min(low, tile[axis]), math.max(high, tile[axis] + layout.TILE) end
  if #tiles == 0 then return 0, FIELD_SIDE end
  local twice_middle = math.floor((low + high) / Draft.STEP + 0.5) * Draft.STEP
  local length = math.max(FIELD_SIDE, twice_middle - 2 * low, 2 * high - twice_middle)
  local start = math.floor((twice_middle - length) / 2 / Draft.STEP) * Draft.STEP
  return start, twice_middle - 2 * start
end

local function with(version, changes)
  local copy = {}
  for key, kept in pairs(version) do copy[key] = kept end
  for key, changed in pairs(changes) do copy[key] = changed or nil end
  return copy
end

---@param level? tiles.Layout with its `name` and `order`, if it has them
---@return tiles.Version
function Draft.version_of(level)
  local tiles = level and level.tiles or {}
  local x, width = extent(tiles, "x")
  local y, height = extent(tiles, "y")
  return with(level or {}, { tiles = tiles, field = { x = x, y = y, width = width, height = height } })
end

---@param version? tiles.Version
---@return tiles.Draft
function Draft.new(version)
  return setmetatable({ now = version or Draft.version_of(), past = {}, future = {}, joining = false }, Draft)
end

---Moves on to another version. Until `finish`, further changes are undone together with this one.
---@param version tiles.Version
function Draft:become(version)
  if not self.joining then self.past[#self.past + 1] = self.now end
  if #self.past > MOST_STEPS then table.remove(self.past, 1) end
  self.now, self.future, self.joining = version, {}, true
end

function Draft:finish() self.joining = false end

---@param changes table the keys of a version; false takes one away
function Draft:set(changes) self:become(with(self.now, changes)) end

---This is no step of its own, as there is nothing in it to undo.
---@param name string
---@param text string
function Draft:note_saved(name, text) self.now = with(self.now, { name = name, saved = text }) end

local function travel(self, from, to)
  self:finish()
  if #from > 0 then to[#to + 1], self.now = self.now, table.remove(from) end
end

function Draft:undo() travel(self, self.past, self.future) end
function Draft:redo() travel(self, self.future, self.past) end
function Draft:can_undo() return #self.past > 0 end
function Draft:can_redo() return #self.future > 0 end

---@return integer
function Draft:top_layer()
  local top = self.now.tiles[#self.now.tiles]
  return top and top.layer or 0
end

local function same_place(a, b) return a.layer == b.layer and a.x == b.x and a.y == b.y end

---The tiles that a new one would overlap in its layer. One in its very place would only be painted over.
---@param new tiles.Tile
---@return tiles.Tile[]
function Draft:blockers(new)
  local found = {}
  for _, tile in ipairs(self.now.tiles) do
    if tile.layer == new.layer and layout.overlap(tile, new) and not same_place(tile, new) then
      found[#found + 1] = tile
    end
  end
  return found
end

---@param new tiles.Tile
---@return boolean changed false if it overlaps, is there already, or is one too many
function Draft:place(new)
  local tiles, at = {}, 1
  for _, tile in ipairs(self.now.tiles) do
    if not same_place(tile, new) then
      tiles[#tiles + 1] = tile
    elseif tile.kind == new.kind and tile.blind == new.blind then
      return false
    end
    if tile.layer <= new.layer then at = #tiles + 1 end
  end
  if #tiles >= layout.MOST_TILES or #self:blockers(new) > 0 then return false end
  table.insert(tiles, at, new)
  self:set { tiles = tiles }
  return true
end

---The index of a layer's tile that holds a point.
---@param x number
---@param y number
---@param layer integer
---@return integer?
function Draft:find(x, y, layer)
  for index, tile in ipairs(self.now.tiles) do
    local across, down = x - tile.x, y - tile.y
    if tile.layer == layer and across >= 0 and across < layout.TILE and down >= 0 and down < layout.TILE then
      return index
    end
  end
end

---@param x number
---@param y number
---@param layer integer
---@return boolean changed
function Draft:erase(x, y, layer)
  local index = self:find(x, y, layer)
  if not index then return false end
  local tiles = { unpack(self.now.tiles) }
  table.remove(tiles, index)
  self:set { tiles = tiles }
  return true
end

---@param x number of a point
---@return number x of its image in the mirror
function Draft:across(x) return 2 * self.now.field.x + self.now.field.width - x end

---@param tile tiles.Tile
---@return tiles.Tile
function Draft:mirrored(tile) return with(tile, { x = self:across(tile.x + layout.TILE) }) end

---Adds the mirror image of each tile of a layer, where there is room.
---@param layer integer
function Draft:reflect(layer)
  for _, tile in ipairs(self.now.tiles) do
    local image = tile.layer == layer and self:mirrored(tile)
    if image and not self:find(image.x, image.y, layer) then self:place(image) end
  end
end

local function read(version)
  local sound, problems = layout.read(version)
  if sound or not version.triples then return sound, problems end
  local kinds = 0 -- the triples of the level that was opened no longer fit its tiles
  for _ in pairs(version.triples) do kinds = kinds + 1 end
  return layout.read(with(version, { triples = false, kinds = kinds }))
end

---The level as the rules would take it, or nil and why they would not.
---@return tiles.Layout?
---@return string? why words that follow "This level"
function Draft:check()
  if not (self.checked and self.checked.version == self.now) then
    local sound, problems = read(self.now)
    self.checked = { version = self.now, read = sound, why = problems[1] and problems[1].why }
  end
  return self.checked.read, self.checked.why
end

return Draft
