-- Turns what is painted on a Tiled map into a level's tiles.

local layout = require "rules.layout"
local letters = require "rules.letters"
local properties = require "importers.tiled_properties"

--- How many places a unit has. An object is dragged by hand, and a pixel's slip should not make it cover another.
local CELL_GRAIN, OBJECT_GRAIN = 8, 1

--- The layers that make the level, from the bottom, each with the tiles that show.
local function painted_layers(map, file)
  local layers, total = {}, 0
  for _, layer in ipairs(map.layers) do
    local wanted = #layer.tiles > 0 and not properties.of(layer).ignore
    if wanted and not layer.visible then
      file:warn(('layer "%s" is hidden, and so left out: show it, or give it the property ignore = true')
        :format(layer.name), layer.line)
    elseif wanted then
      local shown = {}
      for _, placed in ipairs(layer.tiles) do
        if not placed.object or placed.object.visible then shown[#shown + 1] = placed end
      end
      layers[#layers + 1], total = { source = layer, shown = shown }, total + #shown
      if total > layout.MOST_TILES then
        file:fail(('layer "%s" makes %d tiles, but a level may have %d: give a backdrop the property ignore = true')
          :format(layer.name, total, layout.MOST_TILES), layer.line)
      end
    end
  end
  if total == 0 then file:fail("this map has no tiles that show: paint some on a tile layer", map.line) end
  return layers
end

--- How many cells wide and high a tile's picture is, if that is the same whole number, and otherwise 1.
local function span_of(tile, map)
  local span = tile.width / map.tile_width
  return span >= 1 and span % 1 == 0 and span == tile.height / map.tile_height and span or 1
end

--- The size in pixels of one tile of the game. Where nothing is painted on the grid, it is that of the first object.
local function tile_size(map, layers, span)
  local least, first = math.huge, nil
  for _, layer in ipairs(layers) do
    for _, placed in ipairs(layer.shown) do
      if not placed.object then least = math.min(least, span_of(placed.tile, map)) end
      first = first or placed
    end
  end
  if not span and least == math.huge then return first.width, first.height end
  return map.tile_width * (span or least), map.tile_height * (span or least)
end

local function to_units(pixels, size, grain)
  return math.floor(pixels * layout.TILE * grain / size + 0.5) / grain
end

--- Adds a tile, or the blind pile that its property `stack` asks for.
local function add(tiles, tile, given, file)
  local count, dx, dy = given.stack or 1, given.dx or 0, given.dy or 0
  if type(count) ~= "number" or count % 1 ~= 0 or count < 1 or type(dx) ~= "number" or type(dy) ~= "number" then
    file:fail("the property stack must be a whole number of tiles, and dx and dy numbers", tile.line)
  elseif #tiles + count > layout.MOST_TILES then
    file:fail(("with its stacks, this map has more than %d tiles"):format(layout.MOST_TILES), tile.line)
  end
  for step = 0, count - 1 do
    tiles[#tiles + 1] = {
      x = tile.x + step * dx, y = tile.y + step * dy, layer = tile.layer + step, line = tile.line,
      kind = given.kind ~= 0 and (letters.to_kind[given.kind] or given.kind) or nil,
      blind = given.blind or given.blind == nil and count > 1,
    }
  end
end

---@param map hotdeck.TiledMap
---@param span any the map's property: how many cells wide and high a tile is
---@param file hotdeck.ImportedFile
---@return tiles.Tile[]
return function(map, span, file)
  if span ~= nil and (type(span) ~= "number" or span < 1) then
    file:fail("the property span must be the number of cells that a tile is wide, such as 2", file.lines.span)
  end
  local layers, tiles = painted_layers(map, file), {}
  local width, height = tile_size(map, layers, span)
  for number, layer in ipairs(layers) do
    for _, placed in ipairs(layer.shown) do
      local grain = placed.object and OBJECT_GRAIN or CELL_GRAIN
      local top = placed.y + placed.height - height -- pictures of any size stand on their bottom left corner
      local x, y = to_units(placed.x, width, grain), to_units(top, height, grain)
      local tile = { x = x, y = y, layer = number, line = placed.line }
      add(tiles, tile, properties.of(layer.source, placed.tile, placed.object), file)
    end
  end
  return tiles
end
