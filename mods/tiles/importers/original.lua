-- Levels in the original game's JSON.

local json = require "hotdeck.json"
local layout = require "rules.layout"
local seeded_shuffle = require "importers.seeded_shuffle"

local BLIND_MOULD = 2
local SEED_WORDS, WORD = 4, 2 ^ 32

---@class tiles.OriginalFile
---@field file hotdeck.ImportedFile
---@field data table
---@field lines table<table, integer>

--- Refuses the file, at the line of one of its tables.
local function fail(source, at, message, ...)
  source.file:fail(message:format(...), source.lines[at])
end

local function whole(given, low, high)
  local number = tonumber(given)
  return number and number % 1 == 0 and number >= low and number <= high and number or nil
end

local function read_tile(source, given, layer, list)
  if type(given) ~= "table" then fail(source, list, "layer %d has %s in place of a tile", layer, tostring(given)) end
  local function refuse(key, wanted)
    local name = type(given.id) == "string" and "tile " .. given.id or "a tile of layer " .. layer
    fail(source, given, '%s needs %s for "%s", but has %s', name, wanted, key, tostring(given[key] or "none"))
  end
  local kind = whole(given.type or 0, 0, layout.KINDS) or refuse("type", "0 or a kind up to " .. layout.KINDS)
  return {
    x = tonumber(given.rolNum) or refuse("rolNum", "its x"),
    y = tonumber(given.rowNum) or refuse("rowNum", "its y"),
    layer = layer, line = source.lines[given],
    kind = kind > 0 and kind or nil,
    blind = tonumber(given.moldType) == BLIND_MOULD or nil,
  }
end

--- The tiles in the order in which they are dealt: by layer, and then as the file has them.
local function read_tiles(source)
  local by_key, layers, tiles = source.data.levelData, {}, {}
  if type(by_key) ~= "table" then
    fail(source, source.data, 'this level needs "levelData", as in "levelData": { "1": [ ...tiles... ] }')
  end
  for key, list in pairs(by_key) do
    local number = whole(key, 1, layout.MOST_TILES)
    if not number then fail(source, by_key, '"levelData" has the key "%s", but its keys are layers, from "1"', key) end
    if type(list) ~= "table" or type(next(list)) == "string" then
      fail(source, source.lines[list] and list or by_key, "layer %d must be a list of tiles", number)
    end
    layers[#layers + 1] = { number = number, list = list }
  end
  table.sort(layers, function(a, b) return a.number < b.number end)
  for _, layer in ipairs(layers) do
    for i = 1, table.maxn(layer.list) do
      if #tiles == layout.MOST_TILES then fail(source, layer.list, "a level may have %d tiles at most", #tiles) end
      tiles[#tiles + 1] = read_tile(source, layer.list[i], layer.number, layer.list)
    end
  end
  return tiles
end

local function read_triples(source)
  local given, triples = source.data.blockTypeData or {}, {}
  if type(given) ~= "table" then fail(source, source.data, '"blockTypeData" must give each kind its triples') end
  for key, count in pairs(given) do
    local kind, number = whole(key, 1, layout.KINDS), whole(count, 0, layout.MOST_TILES)
    if kind and number then
      triples[kind] = number
    else
      fail(source, given, '"blockTypeData" gives %s triples of kind "%s": use whole numbers, and kinds from 1 to %d',
        tostring(count), key, layout.KINDS)
    end
  end
  return next(triples) and triples or nil
end

local function read_seed(source)
  local given, seed = source.data.map_seed, {}
  if given == nil or type(given) == "table" and next(given) == nil then return nil end
  for i = 1, SEED_WORDS do
    seed[i] = type(given) == "table" and #given == SEED_WORDS and whole(given[i], -WORD / 2, WORD - 1)
    if not seed[i] then
      fail(source, source.lines[given] and given or source.data, '"map_seed" must be four 32-bit whole numbers')
    end
  end
  return seed
end

--- Gives the open tiles the kinds that the original would. If the triples do not fit them, the level's check says so.
local function deal(tiles, open, triples, seed)
  local counts, listed, kinds = {}, 0, {}
  for kind = 1, layout.KINDS do
    counts[kind] = 3 * (triples[kind] or 0)
    listed = listed + counts[kind]
  end
  for _, tile in ipairs(listed == #tiles and tiles or {}) do
    if tile.kind then counts[tile.kind] = counts[tile.kind] - 1 end
  end
  for kind, count in ipairs(counts) do
    for _ = 1, count do kinds[#kinds + 1] = kind end
  end
  if #kinds ~= #open then return false end
  for i, kind in ipairs(seeded_shuffle(kinds, seed)) do open[i].kind = kind end
  return true
end

local function read_level(source)
  local tiles, triples, seed, open = read_tiles(source), read_triples(source), read_seed(source), {}
  for _, tile in ipairs(tiles) do
    if not tile.kind then open[#open + 1] = tile end
  end
  if #open == 0 or seed and triples and deal(tiles, open, triples, seed) then triples = nil end
  source.file.lines = { tiles = source.lines[source.data.levelData], triples = source.lines[source.data.blockTypeData] }
  level { tiles = tiles, triples = triples, order = whole(source.data.levelKey, 1, math.huge) }
end

importer {
  extensions = { "json" },
  read = function(text, file)
    local lines = {}
    local data, why, line = json.decode(text, lines)
    if why then file:fail(why, line) end
    if type(data) ~= "table" then data = {} end
    if data.levelData or data.blockTypeData or data.levelKey or data.widthNum then
      read_level { file = file, data = data, lines = lines }
    elseif data.type ~= "tileset" and data.type ~= "template" then -- which a Tiled map may use
      file:fail('this is no level: the original game\'s JSON has "levelData", and a Tiled map has "layers"')
    end
  end,
}
