-- Writes a layout as the Lua that a person would: pictures of layers, stacks, and a list of whatever fits neither.
local layout = require "rules.layout"
local letters = require "rules.letters"

local TILE, HALF = layout.TILE, layout.TILE / 2
local SHORTEST_STACK = 3
local WIDEST_PICTURE = 50 * TILE

local function rounded(units) return math.floor(units * 1000 + 0.5) / 1000 end

---How far a place is past a multiple of a step.
local function phase(units, step) return rounded(units % step) % step end

---Copies of the tiles, moved by half tiles so that the pictures need no margin.
local function moved_to_corner(tiles)
  local left, top, moved = math.huge, math.huge, {}
  for _, tile in ipairs(tiles) do left, top = math.min(left, tile.x), math.min(top, tile.y) end
  left, top = left - phase(left, HALF), top - phase(top, HALF)
  for index, tile in ipairs(tiles) do
    local x, y = rounded(tile.x - left), rounded(tile.y - top)
    moved[index] = { x = x, y = y, layer = tile.layer, kind = tile.kind, blind = tile.blind }
  end
  return moved
end

---Such as `x = 4, half_rows = true`, from keys and values in turn. Nil and false are left out.
local function keyed(...)
  local parts = {}
  for index = 1, select("#", ...), 2 do
    local key, given = select(index, ...)
    if given then parts[#parts + 1] = key .. " = " .. tostring(given) end
  end
  return table.concat(parts, ", ")
end

local function unless(usual, given) return given ~= usual and given end

---The blind tile that lies on another, in the given place if there is one.
local function next_in_pile(layers, below, dx, dy)
  for _, tile in ipairs(layers[below.layer + 1] or {}) do
    local fits = not dx or rounded(tile.x - below.x) == dx and rounded(tile.y - below.y) == dy
    if tile.blind and not tile.kind and not tile.written and fits and layout.overlap(tile, below) then return tile end
  end
end

local function write_stack(layers, bottom)
  local second = bottom.blind and not bottom.kind and not bottom.written and next_in_pile(layers, bottom)
  if not second then return nil end
  local pile, dx, dy = {}, rounded(second.x - bottom.x), rounded(second.y - bottom.y)
  while bottom do pile[#pile + 1], bottom = bottom, next_in_pile(layers, bottom, dx, dy) end
  if #pile < SHORTEST_STACK then return nil end
  for _, tile in ipairs(pile) do tile.written = true end
  return "{ " .. keyed("x", pile[1].x, "y", pile[1].y, "count", #pile, "dx", unless(0, dx), "dy", unless(0, dy),
    "layer", unless(1, pile[1].layer)) .. " }"
end

---The most tiles of a layer that lie on one grid of half tiles, and that a character can stand for.
local function drawable(tiles)
  local grids, best = {}, {}
  for _, tile in ipairs(tiles) do
    if not (tile.written or tile.blind and tile.kind) and math.max(tile.x, tile.y) < WIDEST_PICTURE then
      local key = phase(tile.x, HALF) .. "," .. phase(tile.y, HALF)
      grids[key] = grids[key] or {}
      table.insert(grids[key], tile)
      if #grids[key] > #best then best = grids[key] end
    end
  end
  return best
end

---The offset and the step of the coarsest grid that holds the tiles, along one axis.
local function grid_of(tiles, axis)
  for _, tile in ipairs(tiles) do
    if phase(tile[axis], TILE) ~= phase(tiles[1][axis], TILE) then return phase(tile[axis], HALF), HALF end
  end
  return phase(tiles[1][axis], TILE), TILE
end

local function write_picture(tiles, right)
  local x, across = grid_of(tiles, "x")
  local y, down = grid_of(tiles, "y")
  local function index(units, step) return math.floor(units / step + 0.5) + 1 end
  local rows = {}
  for row = 1, index(tiles[#tiles].y - y, down) do
    rows[row] = {}
    for column = 1, math.floor((right - x + layout.SLACK) / across) + 1 do rows[row][column] = "." end
  end
  for _, tile in ipairs(tiles) do
    rows[index(tile.y - y, down)][index(tile.x - x, across)] = tile.blind and "?" or letters.of_kind[tile.kind] or "#"
    tile.written = true
  end
  for row, marks in ipairs(rows) do rows[row] = "      " .. table.concat(marks, across == TILE and " " or "") end
  local picture = "[[\n" .. table.concat(rows, "\n") .. "\n    ]]"
  local keys = keyed("x", unless(0, x), "y", unless(0, y), "half_rows", down == HALF)
  return keys == "" and picture or ("{ %s, %s }"):format(picture, keys)
end

local function write_tiles(tiles)
  local layers, right, lists = {}, 0, { layers = {}, stacks = {}, tiles = {} }
  for _, tile in ipairs(tiles) do
    layers[tile.layer], right = layers[tile.layer] or {}, math.min(math.max(right, tile.x), WIDEST_PICTURE)
    table.insert(layers[tile.layer], tile)
  end
  for _, tile in ipairs(tiles) do lists.stacks[#lists.stacks + 1] = write_stack(layers, tile) end
  for layer = 1, tiles[#tiles].layer do
    local drawn = drawable(layers[layer] or {})
    lists.layers[layer] = #drawn > 0 and write_picture(drawn, right) or '""'
  end
  while lists.layers[#lists.layers] == '""' do table.remove(lists.layers) end
  for _, tile in ipairs(tiles) do
    lists.tiles[#lists.tiles + 1] = not tile.written
      and "{ " .. keyed("x", tile.x, "y", tile.y, "layer", tile.layer, "kind", tile.kind, "blind", tile.blind) .. " }"
      or nil
  end
  return lists
end

local function write_triples(triples)
  local parts = {}
  for kind = 1, layout.KINDS do parts[#parts + 1] = triples[kind] and ("[%d] = %d"):format(kind, triples[kind]) end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

---The text of a level file, which reads back as the same layout moved to the top left corner.
---@param level tiles.Layout as layout.read gives it
---@param name string
---@param order? number
---@return string
return function(level, name, order)
  local heading =
    keyed("name", ("%q"):format(name), "order", order, "kinds", level.kinds, "difficulty", level.difficulty)
  local lines = {
    "-- Layers go from the bottom up. # is a tile, ? a blind one, and A to P one of a fixed kind.",
    "",
    "return level {",
    "  " .. heading .. ",",
  }
  lines[#lines + 1] = level.triples and "  triples = " .. write_triples(level.triples) .. ","
  local lists = write_tiles(moved_to_corner(level.tiles))
  for _, key in ipairs { "layers", "stacks", "tiles" } do
    local entries = table.concat(lists[key], ",\n    ")
    if entries ~= "" then lines[#lines + 1] = ("  %s = {\n    %s,\n  },"):format(key, entries) end
  end
  return table.concat(lines, "\n") .. "\n}\n"
end
