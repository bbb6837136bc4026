--- A hand by its ranks alone, which is all that combinations care about.
local cards = require "rules.cards"

local tally = {}

local byte, remove = string.byte, table.remove
local BIG_JOKER = cards.BIG_JOKER
local RANK_OF_BYTE = {}
for rank, letter in ipairs(cards.letters) do RANK_OF_BYTE[byte(letter)] = rank end

---@class doudizhu.Tally
---@field counts integer[] by rank
---@field with integer[][] `with[n]` lists the ranks that it has n or more of, lowest first
---@field shape integer equal if the `with` lists are equally long, and both or neither have the big joker

--- It is negative, because a table would make room for every positive key below it.
local function shape_of(counts, with)
  return -(#with[1] + 16 * #with[2] + 256 * #with[3] + 4096 * #with[4] + 65536 * counts[BIG_JOKER])
end

local function count(text, step)
  local counts, bytes = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, { byte(text, 1, -1) }
  local with = { {}, {}, {}, {} }
  for i = 1, #bytes, step do
    local rank = RANK_OF_BYTE[bytes[i]]
    local held = counts[rank] + 1
    local ranks = with[held]
    counts[rank], ranks[#ranks + 1] = held, rank
  end
  return { counts = counts, with = with, shape = shape_of(counts, with) }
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

--- Takes a play's cards out of a tally that holds them.
---@param held doudizhu.Tally
---@param play doudizhu.Reading
function tally.subtract(held, play)
  local counts, with, uses, played = held.counts, held.with, play.uses, play.counts
  for i = 1, #uses do
    local rank = uses[i]
    local left = counts[rank] - played[rank]
    for n = left + 1, counts[rank] do
      local ranks, at = with[n], #with[n]
      while ranks[at] ~= rank do at = at - 1 end
      remove(ranks, at)
    end
    counts[rank] = left
  end
  held.shape = shape_of(counts, with)
end

return tally
