-- Finds the triples that are within reach. A chain is the tiles to take, in order, to clear one: those of its kind, and
-- whatever lies on them.

local Position = require "rules.position"
local letters = require "rules.letters"

local chains = {}

local MOST_FREE = 40 -- to start from: so many always hold a triple, and more only take time
local DEEPEST = 4 -- takes, to reach one tile

--- Appends a tile to a chain after all that lies on it, unless that makes it longer than `most`.
local function append(position, chain, has, id, most)
  if has[id] then return true end
  if most <= #chain then return false end
  if position.blocks[id] > 0 then
    local lids, blocks = position.lids[id], position.blocks
    for i = 1, #lids do
      if blocks[lids[i]] and not append(position, chain, has, lids[i], most - 1) then return false end
    end
  end
  chain[#chain + 1], has[id] = id, true
  return true
end

--- By kind, the tiles that at most `most` takes reach, by id how many each takes, and how many it looked at.
local function within_reach(position, most)
  local by_kind, cost, queue = {}, {}, { unpack(position.free, 1, math.min(#position.free, MOST_FREE)) }
  local kinds, under, blocks = position.kind, position.under, position.blocks
  local waiting, at = {}, 1
  for kind = 1, letters.KINDS do by_kind[kind] = {} end
  while queue[at] do
    local id, takes = queue[at], 1
    if blocks[id] > 0 then
      local chain = {}
      takes = append(position, chain, {}, id, most) and #chain or most + 1
    end
    if kinds[id] and takes <= most then
      local same = by_kind[kinds[id]]
      same[#same + 1], cost[id] = id, takes
      if takes < most then
        local below = under[id]
        for i = 1, #below do
          local next_id = below[i]
          waiting[next_id] = (waiting[next_id] or blocks[next_id]) - 1
          if waiting[next_id] == 0 then queue[#queue + 1] = next_id end
        end
      end
    end
    at = at + 1
  end
  return by_kind, cost, #queue
end

--- How many tiles the tray holds after a chain, or nil if it fills on the way.
local function size_after(position, chain)
  local size, held, kinds, changed = position.size, position.held, position.kind, {}
  for i = 1, #chain do
    local kind = kinds[chain[i]]
    local count = changed[kind] or held[kind]
    changed[kind], size = (count + 1) % 3, size + (count == 2 and -2 or 1)
    if size == Position.SLOTS then return nil end
  end
  return size
end

---@class tiles.Chain
---@field [integer] integer ids
---@field size integer of the tray afterwards
---@field worth? number for a search to sort by

local function add_chain(found, position, targets, wanted, left_out, most)
  local chain, has = {}, {}
  for i = 1, wanted + 1 do
    if i ~= left_out and not append(position, chain, has, targets[i], most) then return end
  end
  chain.size = size_after(position, chain)
  if chain.size then found[#found + 1] = chain end
end

--- The shortest chains of each kind that the tray has room for. They go through no tile whose kind is unknown.
---@param position tiles.Position
---@param urgency table<integer, number> by id, from 0 up to 1: of two tiles that are as near, the more urgent is used
---@return tiles.Chain[]
---@return integer effort how many tiles it looked at
function chains.find(position, urgency)
  local most = Position.SLOTS - position.size
  local by_kind, cost, effort = within_reach(position, math.min(most, DEEPEST))
  local function nearer(a, b) return cost[a] - urgency[a] < cost[b] - urgency[b] end
  local found = {}
  for kind = 1, letters.KINDS do
    local targets, wanted = by_kind[kind], 3 - position.held[kind]
    if #targets >= wanted and wanted <= most then
      if #targets > wanted then table.sort(targets, nearer) end
      add_chain(found, position, targets, wanted, wanted + 1, most)
      if #targets > wanted then add_chain(found, position, targets, wanted, wanted, most) end
    end
  end
  return found, effort
end

--- How good a chain is: it should leave the tray empty, and take urgent tiles.
---@param chain tiles.Chain
---@param urgency table<integer, number>
---@param digging number what the most urgent tiles are worth, in slots of the tray
---@return number
function chains.worth(chain, urgency, digging)
  local total = 0
  for i = 1, #chain do total = total + urgency[chain[i]] end
  return digging * total / #chain - chain.size
end

return chains
