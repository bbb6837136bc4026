local cards = require "rules.cards"

--- Finds the patterns in some cards, from which the hand types are defined.
--- It reads only rank, suit, rankless, any_suit and debuffed, so a view's cards do as well as the match's.
local shape = {}

---@class poker.Shape
---@field cards poker.Card[] those that have a rank and a suit
---@field groups poker.Card[][] the cards of each rank: the largest group first, and then the highest
---@field flush? poker.Card[]
---@field straight? poker.Card[]

---@class poker.ShapeRules
---@field flush_size number
---@field straight_size number
---@field straight_gap number
---@field suits_merge? boolean

local MERGED = { spades = "spades", clubs = "spades", hearts = "hearts", diamonds = "hearts" }

local function find_flush(ranked, size, merge)
  if #ranked < size then return nil end
  local suits, counts = {}, { spades = 0, hearts = 0, clubs = 0, diamonds = 0, any = 0 }
  for i = 1, #ranked do
    local card = ranked[i]
    suits[i] = card.any_suit and not card.debuffed and "any" or merge and MERGED[card.suit] or card.suit
    counts[suits[i]] = counts[suits[i]] + 1
  end
  local best = cards.SUITS[1]
  for i = 2, #cards.SUITS do
    if counts[cards.SUITS[i]] > counts[best] then best = cards.SUITS[i] end
  end
  if counts[best] + counts.any < size then return nil end
  local flush = {}
  for i = 1, #ranked do
    if suits[i] == best or suits[i] == "any" then flush[#flush + 1] = ranked[i] end
  end
  return flush
end

--- The longest run, the highest of those that tie. An ace counts at either end, never both.
local function find_straight(of_rank, size, gap)
  local best_low, best_high, best_length = 0, 0, 0
  local low, previous, length = 0, -math.huge, 0
  for rank = 1, cards.ACE do
    if of_rank[rank == 1 and cards.ACE or rank] then
      if rank - previous > gap + 1 then low, length = rank, 0 end
      previous, length = rank, length + (rank == cards.ACE and low == 1 and 0 or 1)
      if length >= best_length then best_low, best_high, best_length = low, rank, length end
    end
  end
  if best_length < size then return nil end
  local run = {}
  for rank = best_low, best_low == 1 and math.min(best_high, cards.KING) or best_high do
    for _, card in ipairs(of_rank[rank == 1 and cards.ACE or rank] or {}) do run[#run + 1] = card end
  end
  return run
end

---@param played poker.Card[]
---@param rules poker.ShapeRules
---@return poker.Shape
function shape.of(played, rules)
  local ranked, of_rank = {}, {}
  for i = 1, #played do
    local card = played[i]
    if not card.rankless then
      local rank = card.rank
      local group = of_rank[rank]
      if group then group[#group + 1] = card else of_rank[rank] = { card } end
      ranked[#ranked + 1] = card
    end
  end

  local groups = {}
  for rank = cards.ACE, 2, -1 do
    local group = of_rank[rank]
    if group then
      local place = #groups + 1
      while place > 1 and #groups[place - 1] < #group do place = place - 1 end
      table.insert(groups, place, group)
    end
  end

  local size = rules.straight_size
  local straight = #groups >= size and find_straight(of_rank, size, rules.straight_gap) or nil
  local flush = find_flush(ranked, rules.flush_size, rules.suits_merge)
  return { cards = ranked, groups = groups, flush = flush, straight = straight }
end

--- The cards of the largest group, and of the next, if they are at least these sizes.
---@param found poker.Shape
---@param first integer
---@param second? integer
---@return poker.Card[]?
function shape.sets(found, first, second)
  local largest, next_largest = found.groups[1], found.groups[2]
  if not largest or #largest < first then return nil end
  if not second then return largest end
  return next_largest and #next_largest >= second and shape.both(largest, next_largest) or nil
end

--- The cards of two patterns together, if both were found. A card may come twice.
---@param a? poker.Card[]
---@param b? poker.Card[]
---@return poker.Card[]?
function shape.both(a, b)
  if not (a and b) then return nil end
  local joined = { unpack(a) }
  for _, card in ipairs(b) do joined[#joined + 1] = card end
  return joined
end

return shape
