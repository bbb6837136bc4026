-- Plays from what a player sees: the places of the tiles, and the faces that show. It never asks for a hint.
-- It clears the triple that leaves the tray emptiest and digs deepest. With none in reach, it takes a chance.

local Position = require "rules.position"
local chains = require "rules.chains"
local cover = require "rules.cover"

local DIGGING = 3 -- what the most urgent tiles are worth, in slots of the tray

--- Works out what lies on what. That holds until the board is laid again, or a tile returns that was not on it.
local function study(me, info)
  local memory = me.memory
  memory.layout, memory.left, memory.cover = info.layout, info.left, cover.of(me:query("board").tiles)
  memory.urgency = Position.new(memory.cover, info):depths()
end

local function best_chain(position, urgency)
  local best, highest = nil, -math.huge
  for _, chain in ipairs((chains.find(position, urgency))) do
    local worth = chains.worth(chain, urgency, DIGGING)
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

--- A tool to use when no triple is in reach. Taking a tile back makes the room that a shuffle needs.
local function best_tool(view, room)
  if room == 1 and view:can("move_out") then return "move_out" end
  if room == 1 and view:can("take_back") then return "take_back" end
  local has_backed_off = room == 2 and not view.info.tools.take_back
  if (room == 1 or has_backed_off) and view:can("shuffle") then return "shuffle" end
end

return bot {
  choose = function(view, _, me)
    local info, memory = view.info, me.memory
    if info.full then return "revive" end
    if memory.layout ~= info.layout or info.left > memory.left then study(me, info) end
    local position = Position.new(memory.cover, info)
    local chain = best_chain(position, memory.urgency)
    if chain then return "take", chain[1] end
    local tool = best_tool(view, Position.SLOTS - position.size)
    if tool then return tool end
    return "take", best_gamble(position, memory.urgency)
  end,
}
