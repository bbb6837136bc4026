-- Reads the three ways in which a level gives tiles: pictures, stacks and a list.

local letters = require "rules.letters"
local spelling = require "hotdeck.spelling"

local sources = { TILE = 8, MOST_TILES = 999 }

local FARTHEST = 9999
local ODD_SPACES = { "\194\160", "\227\128\128" } -- no-break, from a web page, and ideographic

---@alias tiles.Add fun(tile: tiles.Tile, place: table)

local function range(low, high, whole)
  return {
    wanted = ("a %snumber from %d to %d"):format(whole and "whole " or "", low, high),
    accepts = function(n) return type(n) == "number" and n >= low and n <= high and (not whole or n % 1 == 0) end,
  }
end

local function of_type(name, wanted)
  return { wanted = wanted, accepts = function(given) return type(given) == name end }
end

local UNITS, COUNT = range(-FARTHEST, FARTHEST), range(1, sources.MOST_TILES, true)
local SWITCH = of_type("boolean", "true or false")

local LAYER = {
  example = '{ "# # #", x = 4 }', needs = { 1 },
  keys = { of_type("string", "its picture"), x = UNITS, y = UNITS, half_rows = SWITCH },
}
local STACK = {
  example = "{ x = 0, y = 64, count = 6, dx = 1 }", needs = { "x", "y", "count" },
  keys = { x = UNITS, y = UNITS, count = COUNT, dx = UNITS, dy = UNITS, layer = COUNT },
}
local TILE = {
  example = "{ x = 0, y = 4, layer = 1 }", needs = { "x", "y", "layer" },
  keys = {
    x = UNITS, y = UNITS, layer = COUNT, kind = range(1, letters.KINDS, true), blind = SWITCH,
    line = of_type("number", "a number"),
  },
}

--- Says what is wrong with an entry of a list, if anything is.
local function fault_of(entry, shape)
  if type(entry) ~= "table" then return ("that is a %s: write it as %s"):format(type(entry), shape.example) end
  for key, given in pairs(entry) do
    local rule = shape.keys[key]
    if type(key) ~= "string" and not rule then return "with a value that has no key: write it as " .. shape.example end
    if not rule then return ("with the unknown key %q%s"):format(key, spelling.hint(key, shape.keys)) end
    if not rule.accepts(given) then
      return ("whose %s is %s, but must be %s"):format(key == 1 and "first value" or key, tostring(given), rule.wanted)
    end
  end
  for _, key in ipairs(shape.needs) do
    local name = key == 1 and "picture" or key
    if not entry[key] then return ("with no %s: write it as %s"):format(name, shape.example) end
  end
end

--- A picture's rows without their margins, and the number of the first that is not blank.
local function rows_of(picture)
  local rows, first = {}, nil
  for _, space in ipairs(ODD_SPACES) do picture = picture:gsub(space, " ") end
  for row in (picture .. "\n"):gmatch("([^\n]*)\n") do
    rows[#rows + 1] = row:match("^%s*(.-)%s*$")
    if not first and rows[#rows] ~= "" then first = #rows end
  end
  return rows, first or 1
end

local function read_picture(entry, layer, path, add, fail)
  local rows, first = rows_of(entry[1])
  local row_height = entry.half_rows and sources.TILE / 2 or sources.TILE
  for row = first, #rows do
    local place = { row = row, unpack(path) }
    for column, mark in rows[row]:gmatch("()([^%s.][\128-\191]*)") do
      if mark ~= "#" and mark ~= "?" and not letters.to_kind[mark] then
        fail(('has "%s" in layer %d: write # for a tile, ? for a blind one, A to P for a fixed kind, and . for nothing')
          :format(mark, layer), place)
        break
      end
      add({
        x = (entry.x or 0) + (column - 1) * sources.TILE / 2, y = (entry.y or 0) + (row - first) * row_height,
        layer = layer, kind = letters.to_kind[mark], blind = mark == "?",
      }, place)
    end
  end
end

local function read_layer(entry, layer, add, fail)
  if type(entry) == "string" then return read_picture({ entry }, layer, { "layers", layer }, add, fail) end
  local fault = fault_of(entry, LAYER)
  if fault then return fail("has a layer " .. fault, { "layers", layer }) end
  read_picture(entry, layer, { "layers", layer, 1 }, add, fail)
end

local function read_stack(stack, index, add, fail)
  local place, fault = { "stacks", index }, fault_of(stack, STACK)
  if fault then return fail("has a stack " .. fault, place) end
  for step = 0, stack.count - 1 do
    local x, y = stack.x + step * (stack.dx or 0), stack.y + step * (stack.dy or 0)
    add({ x = x, y = y, layer = (stack.layer or 1) + step, blind = true }, place)
  end
end

local function read_tile(tile, index, add, fail)
  local place, fault = { "tiles", index, line = type(tile) == "table" and tile.line or nil }, fault_of(tile, TILE)
  if fault then return fail("has a tile " .. fault, place) end
  add(tile, place)
end

--- Hands each tile of a level to `add`, with the place in its file that gave it.
---@param definition tiles.LevelDefinition|tiles.Layout
---@param add tiles.Add
---@param fail hotdeck.Fail
function sources.read(definition, add, fail)
  local function add_within_reach(tile, place)
    if UNITS.accepts(tile.x) and UNITS.accepts(tile.y) and COUNT.accepts(tile.layer) then return add(tile, place) end
    fail("has a tile " .. fault_of(tile, TILE), place)
  end
  for layer, entry in ipairs(definition.layers or {}) do read_layer(entry, layer, add_within_reach, fail) end
  for index, stack in ipairs(definition.stacks or {}) do read_stack(stack, index, add_within_reach, fail) end
  for index, tile in ipairs(definition.tiles or {}) do read_tile(tile, index, add, fail) end
end

return sources
