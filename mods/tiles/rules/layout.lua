-- Reads and checks a level, and writes one as text. It is pure, so a view may require it too.

local letters = require "rules.letters"
local sources = require "rules.sources"
local supply = require "rules.supply"

local layout = {
  TILE = sources.TILE, MOST_TILES = sources.MOST_TILES, KINDS = letters.KINDS, HARDEST = 5,
  --- Places are kept to a thousandth of a unit, and an overlap this thin is only their rounding.
  SLACK = 0.005,
}

local REACH = layout.TILE - layout.SLACK
local FORMAT = "1"

---@class tiles.Problem
---@field why string words that follow the level's name
---@field place? hotdeck.Place

--- Whether two tiles share some area, whatever their layers. Edges that touch do not count.
---@param a { x: number, y: number }
---@param b { x: number, y: number }
---@return boolean
function layout.overlap(a, b)
  return math.abs(a.x - b.x) < REACH and math.abs(a.y - b.y) < REACH
end

local function rounded(units)
  return math.floor(units * 1000 + 0.5) / 1000
end

--- The level's tiles in the order of their ids, each with its `place` and its `turn` in the file.
local function gather(definition, fail)
  local found = {}
  sources.read(definition, function(tile, place)
    local x, y = rounded(tile.x), rounded(tile.y)
    local copy = { x = x, y = y, layer = tile.layer, kind = tile.kind, blind = tile.blind or nil }
    found[#found + 1] = { tile = copy, place = place, turn = #found + 1 }
  end, fail)
  table.sort(found, function(first, second)
    local a, b = first.tile, second.tile
    if a.layer ~= b.layer then return a.layer < b.layer end
    if a.y ~= b.y then return a.y < b.y end
    if a.x ~= b.x then return a.x < b.x end
    return first.turn < second.turn
  end)
  return found
end

local function check_overlaps(found, fail)
  for i, first in ipairs(found) do
    for j = i + 1, #found do
      local second = found[j]
      if second.tile.layer ~= first.tile.layer or second.tile.y - first.tile.y >= REACH then break end
      if layout.overlap(first.tile, second.tile) then
        local a, b = first.tile, second.tile
        local fix = first.place == second.place and first.place.row and "a tile is two characters wide, so write # #"
          or "move one, or put it in another layer"
        fail(("has tiles that overlap in layer %d, at (%g, %g) and (%g, %g): %s")
          :format(a.layer, a.x, a.y, b.x, b.y, fix), first.turn > second.turn and first.place or second.place)
        break
      end
    end
  end
end

local function count_fault(count)
  if count == 0 then return "has no tiles: give it layers, stacks or tiles" end
  if count > layout.MOST_TILES then return ("has %d tiles, but may have %d"):format(count, layout.MOST_TILES) end
  if count % 3 == 0 then return nil end
  return ("has %d tiles, which do not divide by 3: add %d or take away %d"):format(count, 3 - count % 3, count % 3)
end

local function check(read, found, place, fail)
  local fault = count_fault(#found)
  if #found <= layout.MOST_TILES then check_overlaps(found, fail) end
  if fault then fail(fault, place) else supply.check(read, fail, place) end
  local difficulty = read.difficulty or 1
  if type(difficulty) ~= "number" or difficulty % 1 ~= 0 or difficulty < 1 or difficulty > layout.HARDEST then
    fail(("has the difficulty %s, but may have 1 to %d"):format(tostring(difficulty), layout.HARDEST), "difficulty")
  end
end

--- Reads a level's definition, or anything of that shape. It returns the layout, or else nil and all that is wrong.
---@param definition tiles.LevelDefinition|tiles.Layout
---@return tiles.Layout?
---@return tiles.Problem[]
function layout.read(definition)
  local problems = {}
  local function fail(why, place) problems[#problems + 1] = { why = why, place = place } end

  local found = gather(definition, fail)
  if #problems > 0 then return nil, problems end -- a count of what is left would mislead
  local read = {
    tiles = {}, kinds = definition.kinds, triples = definition.triples, difficulty = definition.difficulty,
  }
  for id, entry in ipairs(found) do read.tiles[id] = entry.tile end
  check(read, found, definition.layers and "layers" or definition.tiles and "tiles" or "stacks", fail)
  return #problems == 0 and read or nil, problems
end

--- One line of text for the option `draft`, such as "1;kinds=3;0,0,1;8,0,1,B;16,0,1,?". The first field is the format.
---@param given tiles.Layout it need not be sound
---@return string
function layout.encode(given)
  local fields = { FORMAT }
  for _, key in ipairs { "kinds", "difficulty" } do
    if given[key] then fields[#fields + 1] = key .. "=" .. given[key] end
  end
  for kind = 1, layout.KINDS do
    local triples = given.triples and given.triples[kind]
    if triples then fields[#fields + 1] = letters.of_kind[kind] .. "=" .. triples end
  end
  for _, tile in ipairs(given.tiles) do
    local marks = (letters.of_kind[tile.kind or 0] or "") .. (tile.blind and "?" or "")
    fields[#fields + 1] = ("%.8g,%.8g,%d%s"):format(tile.x, tile.y, tile.layer, marks == "" and "" or "," .. marks)
  end
  return table.concat(fields, ";")
end

--- Adds one field of the text to a definition, and returns whether it could.
local function decode_field(definition, field)
  local x, y, layer, letter, blind = field:match("^([^,]+),([^,]+),(%d+),?([A-P]?)(%??)$")
  if x then
    local kind = letters.to_kind[letter]
    local tile = { x = tonumber(x), y = tonumber(y), layer = tonumber(layer), kind = kind, blind = blind == "?" }
    table.insert(definition.tiles, tile)
    return true
  end
  local key, number = field:match("^(%a+)=(%d+)$")
  if key == "kinds" or key == "difficulty" then
    definition[key] = tonumber(number)
  elseif key and letters.to_kind[key] then
    definition.triples = definition.triples or {}
    definition.triples[letters.to_kind[key]] = tonumber(number)
  else
    return false
  end
  return true
end

--- Reads what `encode` wrote, and checks it as `read` does.
---@param text string
---@return tiles.Layout?
---@return tiles.Problem[]
function layout.decode(text)
  local format, fields = text:match("^%s*([^;%s]*);?(.*)$")
  if format ~= FORMAT then
    return nil, { { why = ("is in the format %q, but only %q is known"):format(format:sub(1, 20), FORMAT) } }
  end
  local definition = { tiles = {} }
  for field in fields:gmatch("[^;%s]+") do
    if not decode_field(definition, field) then
      return nil, { { why = ('has the field %q, which is neither "x,y,layer" nor "key=number"'):format(field) } }
    end
  end
  return layout.read(definition)
end

return layout
