local cards = require "rules.cards"

--- What the smart bot knows of its deck's suits, and which one it builds on.
local suits = {}

--- How many cards of each suit it owns. It counts again only after `forget`.
---@param me hotdeck.Adviser
---@return table<string, integer>
function suits.owned(me)
  local memory = me.memory
  memory.suits = memory.suits or me:query("suits")
  return memory.suits
end

--- Call this when the deck may be about to change.
---@param me hotdeck.Adviser
function suits.forget(me)
  me.memory.suits = nil
end

--- The suit that it has most of or, while they are level, the one that a joker of these pays for.
---@param me hotdeck.Adviser
---@param jokers? hotdeck.Card[]
---@return string
function suits.favourite(me, jokers)
  local owned, bonus, best = suits.owned(me), {}, "hearts"
  for _, joker in ipairs(jokers or {}) do
    local suit = joker.family == "per_suit" and joker.config.suit
    if suit then bonus[suit] = 2.5 end
  end
  if not jokers and me.memory.suit then bonus[me.memory.suit] = 0.5 end
  for _, suit in ipairs(cards.SUITS) do
    if owned[suit] + (bonus[suit] or 0) > owned[best] + (bonus[best] or 0) then best = suit end
  end
  return best
end

return suits
