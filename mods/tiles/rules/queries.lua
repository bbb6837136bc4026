local attempt = require "rules.attempt"
local board = require "rules.board"
local hint = require "rules.hint"
local layout = require "rules.layout"
local levels = require "rules.levels"

local queries = {}

local function bounds_of(tiles)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for _, tile in ipairs(tiles) do
    left, right = math.min(left, tile.x), math.max(right, tile.x + layout.TILE)
    top, bottom = math.min(top, tile.y), math.max(bottom, tile.y + layout.TILE)
  end
  return { x = left, y = top, width = right - left, height = bottom - top }
end

---@param game hotdeck.Game
---@return tiles.Board
function queries.board(game)
  local state, laid = attempt.see(game)
  local tiles = {}
  for id, tile in ipairs(laid.layout.tiles) do
    local mark = state.marks:sub(id, id)
    if mark ~= board.GONE then
      tiles[#tiles + 1] = {
        id = id, x = tile.x, y = tile.y, layer = tile.layer, blind = tile.blind,
        free = mark == board.FREE, kind = mark ~= board.HIDDEN and attempt.kind_of(state, id) or nil,
      }
    end
  end
  return { tiles = tiles, bounds = bounds_of(laid.layout.tiles) }
end

---@param game hotdeck.Game
---@return tiles.Listing[]
function queries.levels(game)
  local listings = {}
  for place, definition in ipairs(game:definitions("level")) do
    local tiles, layers = levels.layout(definition).tiles, 1
    for id = 2, #tiles do
      if tiles[id].layer ~= tiles[id - 1].layer then layers = layers + 1 end
    end
    listings[place] = {
      id = levels.id_of(definition), name = definition.name, order = definition.order, tiles = #tiles, layers = layers,
    }
  end
  return listings
end

---@param game hotdeck.Game
---@param id any
---@return tiles.Layout?
function queries.layout(game, _, id)
  local definition = id ~= nil and game:definition(tostring(id), "level")
  return definition and levels.layout(definition) or nil
end

---@param game hotdeck.Game
---@return tiles.Hint
function queries.hint(game)
  return (hint.find(game, attempt.see(game)))
end

return queries
