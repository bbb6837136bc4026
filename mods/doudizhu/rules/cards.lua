--- The 54 cards. In the match's state, several are a "pile": their ids joined in one string, which is cheap to keep.
--- Inside the rules a rank is a number, from 1 for a 3 up to 15 for the big joker.
local cards = {}

local SUITS = { "spade", "heart", "club", "diamond" }

cards.RANKS = "3456789TJQKA2BR"
cards.ACE, cards.TWO, cards.SMALL_JOKER, cards.BIG_JOKER = 12, 13, 14, 15

---@type string[] each rank's letter
cards.letters = {}
---@type table<string, integer> the rank of a letter or of a card's id
cards.rank_of = {}
---@type table<doudizhu.CardId, doudizhu.Card>
cards.by_id = {}
---@type doudizhu.CardId[] sorted
cards.deck = {}

local function add(rank, suit)
  local letter, order = cards.letters[rank], #cards.deck + 1
  local id = letter .. (suit and suit:sub(1, 1) or "*")
  cards.by_id[id] = { id = id, rank = letter, value = rank + 2, suit = suit, order = order }
  cards.deck[order], cards.rank_of[id], cards.rank_of[letter] = id, rank, rank
end

for rank = 1, cards.BIG_JOKER do cards.letters[rank] = cards.RANKS:sub(rank, rank) end
add(cards.BIG_JOKER)
add(cards.SMALL_JOKER)
for rank = cards.TWO, 1, -1 do
  for _, suit in ipairs(SUITS) do add(rank, suit) end
end

local function comes_first(a, b)
  return cards.by_id[a].order < cards.by_id[b].order
end

--- The cards of a pile, sorted as a hand is.
---@param pile string
---@return doudizhu.CardId[]
function cards.list(pile)
  local ids = {}
  for id in pile:gmatch("..") do ids[#ids + 1] = id end
  table.sort(ids, comes_first)
  return ids
end

--- A pile without its suits, as in "33344".
---@param pile string
---@return string
function cards.ranks(pile)
  return (pile:gsub("[shcd*]", ""))
end

return cards
