--- The three hands, which are private. Each is a pile, lowest rank first.
--- Within a rank the cards stay in the order that they came, and a play that names no suits takes the first. Were they
--- sorted, the suit that is played would tell the table which others the seat lacks.
local cards = require "rules.cards"
local tally = require "rules.tally"

local hands = {}

local find, sub = string.find, string.sub
local LETTERS, RANK_OF = cards.letters, cards.rank_of

--- The key of each seat's hand in the state.
local KEYS = { "hand1", "hand2", "hand3" }
hands.KEYS = KEYS

local tallied, tallies = {}, {} -- by seat: the pile that was last counted, and its tally

---@param ids doudizhu.CardId[]
---@param from? integer the first to take; 1 by default
---@param step? integer 1 by default
---@return string pile
function hands.arrange(ids, from, step)
  local by_rank = { "", "", "", "", "", "", "", "", "", "", "", "", "", "", "" }
  for i = from or 1, #ids, step or 1 do
    local id = ids[i]
    local rank = RANK_OF[id]
    by_rank[rank] = by_rank[rank] .. id
  end
  return table.concat(by_rank)
end

--- Adds cards that the table has seen. They go first in their ranks, as playing one gives nothing away.
---@param pile string
---@param shown string a pile
---@return string
function hands.merge(pile, shown)
  for id in shown:gmatch("..") do
    local at = find(pile, "[" .. sub(cards.RANKS, RANK_OF[id]) .. "]") or #pile + 1
    pile = sub(pile, 1, at - 1) .. id .. sub(pile, at)
  end
  return pile
end

--- It is good until the seat's hand changes.
---@param state table
---@param seat integer
---@return doudizhu.Tally
function hands.tally(state, seat)
  local pile = state[KEYS[seat]]
  if tallied[seat] ~= pile then tallied[seat], tallies[seat] = pile, tally.of_pile(pile) end
  return tallies[seat]
end

local function put_first(pile, id)
  local first, at = assert(find(pile, sub(id, 1, 1), 1, true)), assert(find(pile, id, 1, true))
  return sub(pile, 1, first - 1) .. id .. sub(pile, first, at - 1) .. sub(pile, at + 2)
end

--- Divides a pile into a play's cards, which it must hold, and the rest.
---@param pile string
---@param play doudizhu.Reading
---@param named? doudizhu.CardId[] cards that must be among them
---@return string taken
---@return string rest
function hands.take(pile, play, named)
  if named then
    for _, id in ipairs(named) do pile = put_first(pile, id) end
  end
  local taken, uses, counts = "", play.uses, play.counts
  for i = 1, #uses do
    local from = find(pile, LETTERS[uses[i]], 1, true) --[[@as integer]]
    local after = from + 2 * counts[uses[i]]
    taken, pile = taken .. sub(pile, from, after - 1), sub(pile, 1, from - 1) .. sub(pile, after)
  end
  return taken, pile
end

--- Takes a play's cards from a seat's hand.
---@param state table
---@param seat integer
---@param play doudizhu.Reading
---@param named? doudizhu.CardId[]
---@return string taken
---@return string rest
function hands.remove(state, seat, play, named)
  local pile = state[KEYS[seat]]
  local taken, rest = hands.take(pile, play, named)
  state[KEYS[seat]] = rest
  if tallied[seat] == pile then -- far cheaper than counting the rest
    tallied[seat] = false -- in case a limit stops the action half way
    tally.subtract(tallies[seat], play)
    tallied[seat] = rest
  end
  return taken, rest
end

return hands
