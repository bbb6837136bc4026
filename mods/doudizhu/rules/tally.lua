--- A hand by its ranks alone, which is all that combinations care about.
local cards = require "rules.cards"

local tally = {}

local byte = string.byte
local RANK_OF_BYTE = {}
for rank, letter in ipairs(cards.letters) do RANK_OF_BYTE[byte(letter)] = rank end

---@class doudizhu.Tally
---@field counts integer[] by rank
---@field with integer[][] `with[n]` lists the ranks that it has n or more of, lowest first

local function count(text, step)
  local counts, bytes = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, { byte(text, 1, -1) }
  local with = { {}, {}, {}, {} }
  for i = 1, #bytes, step do
    local rank = RANK_OF_BYTE[bytes[i]]
    local held = counts[rank] + 1
    local ranks = with[held]
    counts[rank], ranks[#ranks + 1] = held, rank
  end
  return { counts = counts, with = with }
end

---@param pile string lowest first
---@return doudizhu.Tally
function tally.of_pile(pile)
  return count(pile, 2)
end

---@param ranks string lowest first, and four of a rank at most
---@return doudizhu.Tally
function tally.of_ranks(ranks)
  return count(ranks, 1)
end

return tally
