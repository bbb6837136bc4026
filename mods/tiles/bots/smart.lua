-- Plays from what a player sees: the places of the tiles, and the faces that show. It never asks for a hint.
-- It clears the triple that leaves the tray emptiest and digs deepest. With none in reach, it takes a chance.

local Position = require "rules.position"
local chains = require "rules.chains"
local cover = require "rules.cover"

local DIGGING = 3 -- what the most urgent tiles are worth, in slots of the tray

--- How much lies beneath each tile, from 0 up to 1. Piles that are left for last leave too few tiles to choose from.
local function urgency_of(tiles, under, total)
  local depth, deepest, urgency = {}, 0, {}
  for _, tile in ipairs(tiles) do
    depth[tile.id] = 0
    for _, below in ipairs(under[tile.id]) do depth[tile.id] = math.max(depth[tile.id], depth[below] + 1) end
    deepest = math.max(deepest, depth[tile.id])
  end
  for id = 1, total do urgency[id] = (depth[id] or 0) / (deepest + 1) end
  return urgency
end

local function study(me, info)
  local tiles, memory = me:query("board").tiles, me.memory
  memory.layout, memory.left, memory.cover = info.layout, info.left, cover.of(tiles)
  memory.urgency = urgency_of(tiles, memory.cover.under, info.total)
end

local function best_chain(position, urgency)
  local best, highest = nil, -math.huge
  for _, chain in ipairs(chains.find(position, urgency)) do
    local worth = -chain.size
    for _, id in ipairs(chain) do worth = worth + DIGGING * urgency[id] / #chain end
    if worth > highest then best, highest = chain, worth end
  end
  return best
end

--- The free tile that best pairs up and uncovers others.
local function best_gamble(position, urgency)
  local free_of_kind, best, highest = {}, nil, -math.huge
  for _, id in ipairs(position.free) do free_of_kind[position.kind[id]] = (free_of_kind[position.kind[id]] or 0) + 1 end
  for _, id in ipairs(position.free) do
    local worth = urgency[id] + 2 * position.held[position.kind[id]] + free_of_kind[position.kind[id]]
    for _, below in ipairs(position.under[id]) do
      worth = worth + (position.kind[below] and 0.5 or 1) / position.blocks[below]
    end
    if worth > highest then best, highest = id, worth end
  end
  return best
end

return bot {
  choose = function(view, _, me)
    local info, memory = view.info, me.memory
    if info.full then return "revive" end
    if memory.layout ~= info.layout or info.left > memory.left then study(me, info) end
    local position = Position.new(memory.cover, info)
    local chain = best_chain(position, memory.urgency)
    if chain then return "take", chain[1] end
    if position.size == Position.SLOTS - 1 then
      for _, tool in ipairs { "move_out", "take_back", "shuffle" } do
        if view:can(tool) then return tool end
      end
    end
    return "take", best_gamble(position, memory.urgency)
  end,
}
