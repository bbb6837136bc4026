local modifiers = require "rules.modifiers"
local spelling = require "hotdeck.spelling"

--- The methods and computed keys of a playing card.
local cards = {}

cards.SUITS = { "spades", "hearts", "clubs", "diamonds" }
cards.RANK_KEYS = { "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A" } -- ranks 2 to 14
cards.JACK, cards.KING, cards.ACE = 11, 13, 14

cards.TWIN_SUIT = { spades = "clubs", clubs = "spades", hearts = "diamonds", diamonds = "hearts" }

cards.WORDS = { -- what {suit} and {rank} show in a text
  spades = "Spade", hearts = "Heart", clubs = "Club", diamonds = "Diamond",
  J = "Jack", Q = "Queen", K = "King", A = "Ace",
}

local SUIT_NAMES = { spades = "Spades", hearts = "Hearts", clubs = "Clubs", diamonds = "Diamonds" }
local RANK_NAMES = { [11] = "Jack", [12] = "Queen", [13] = "King", [14] = "Ace" }
local FACE_CHIPS, ACE_CHIPS = 10, 11

---@class poker.Card: hotdeck.Object
---@field rank integer 2 to 14, the ace
---@field suit string
---@field enhancement? string
---@field edition? string
---@field seal? string
---@field bonus_chips number gained for good
---@field played_in? integer the round in which it was last played
---@field chips number what it scores before its modifiers
---@field debuffed boolean it forms hands, but scores and triggers nothing
---@field rankless boolean it has no rank or suit, and always scores
---@field any_suit boolean
---@field has_rank fun(card: poker.Card, rank: string|integer): boolean
---@field has_suit fun(card: poker.Card, suit: string): boolean
---@field is_face fun(card: poker.Card): boolean

--- A misspelt suit or rank would otherwise just never match.
local function need_known(what, given, known)
  for i = 1, #known do
    if known[i] == given then return end
  end
  if given == nil then error(("give a %s, and call it with a colon: card:has_%s(...)"):format(what, what), 3) end
  error(("unknown %s %q%s"):format(what, tostring(given), spelling.hint(tostring(given), known)), 3)
end

local function rank_key(card)
  return cards.RANK_KEYS[card.rank - 1] or tostring(card.rank)
end

local function key_of(card)
  return rank_key(card) .. SUIT_NAMES[card.suit]:sub(1, 1)
end

---@param card poker.Card
---@return string such as "King of Diamonds"
function cards.name(card)
  return (RANK_NAMES[card.rank] or card.rank) .. " of " .. SUIT_NAMES[card.suit]
end

---@param card poker.Card
---@return string such as "KD"
function cards.key(card)
  return key_of(card)
end

---@param card poker.Card
---@return string
function cards.label(card)
  return modifiers.label(card, card.key) .. (card.debuffed and " (debuffed)" or "")
    .. (card.price and ", $" .. card.price or "")
end

---@param card poker.Card
---@return number
function cards.chips(card)
  local rank = card.rankless and 0 or card.rank
  return (rank == cards.ACE and ACE_CHIPS or math.min(rank, FACE_CHIPS)) + card.bonus_chips
end

---@param card poker.Card
---@param rank string|integer "Q" or 12
---@return boolean
function cards.has_rank(card, rank)
  if type(rank) ~= "number" then need_known("rank", rank, cards.RANK_KEYS) end
  return not card.rankless and (card.rank == rank or rank_key(card) == rank)
end

---@param card poker.Card
---@param suit string
---@return boolean
function cards.has_suit(card, suit)
  need_known("suit", suit, cards.SUITS)
  if card.rankless then return false end
  local own = card.suit
  return own == suit or card.any_suit and not card.debuffed
    or own == cards.TWIN_SUIT[suit] and card.game:value("suits_merge")
end

--- How many different suits some cards can fill. Each card fills one, even if it counts as several.
---@param list poker.Card[]
---@return integer
function cards.count_suits(list)
  local filled, count = {}, 0
  local function fill(card)
    for _, suit in ipairs(cards.SUITS) do
      if not filled[suit] and card:has_suit(suit) then
        filled[suit], count = true, count + 1
        return
      end
    end
  end
  for _, wild in ipairs { false, true } do -- those with the most choice go last
    for _, card in ipairs(list) do
      if card.any_suit == wild and not card.debuffed then fill(card) end
    end
  end
  return count
end

--- What a copy of a card takes from it.
---@param card poker.Card
---@return table properties
function cards.likeness(card)
  return {
    rank = card.rank, suit = card.suit, enhancement = card.enhancement, edition = card.edition, seal = card.seal,
    bonus_chips = card.bonus_chips,
  }
end

---@param card poker.Card
---@return boolean
function cards.is_face(card)
  return card.rank >= cards.JACK and card.rank <= cards.KING and not card.rankless or card.game:value("all_faces")
end

local BY_KEY = {}
for rank = 2, cards.ACE do
  for _, suit in ipairs(cards.SUITS) do
    local card = { rank = rank, suit = suit }
    BY_KEY[key_of(card)] = card
  end
end

--- The properties of the card that a key such as "10H" stands for.
---@param key string
---@return table properties its rank and suit
function cards.parse(key)
  local known = BY_KEY[key] or BY_KEY[key:upper()]
  if known then return { rank = known.rank, suit = known.suit } end
  error(("%q is not a card: write a rank and a suit's letter, such as KD or 10H"):format(key), 0)
end

return cards
