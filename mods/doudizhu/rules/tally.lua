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

--- What the nth card of a rank, and the big joker besides, add to a shape. Shapes are negative because they are keys,
--- and a table would make room for every positive key below its highest.
local SHAPE_OF_NTH, SHAPE_OF_BIG_JOKER = { -1, -16, -16 ^ 2, -16 ^ 3 }, -16 ^ 4

local function count(text, step)
  local counts, bytes = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, { byte(text, 1, -1) }
  local with = { {}, {}, {}, {} }
  for i = 1, #bytes, step do
    local rank = RANK_OF_BYTE[bytes[i]]
    local held = counts[rank] + 1
    local ranks = with[held]
    counts[rank], ranks[#ranks + 1] = held, rank
  end
  local shape = counts[BIG_JOKER] * SHAPE_OF_BIG_JOKER
  for n = 1, 4 do shape = shape + #with[n] * SHAPE_OF_NTH[n] end
  return { counts = counts, with = with, shape = shape }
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
  local shape = held.shape - played[BIG_JOKER] * SHAPE_OF_BIG_JOKER
  for i = 1, #uses do
    local rank = uses[i]
    local left = counts[rank] - played[rank]
    for n = left + 1, counts[rank] do
      local ranks = with[n]
      for at = #ranks, 1, -1 do
        if ranks[at] == rank then
          remove(ranks, at)
          break
        end
      end
      shape = shape - SHAPE_OF_NTH[n]
    end
    counts[rank] = left
  end
  held.shape = shape
end

return tally
