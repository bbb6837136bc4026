local cards = require "rules.cards"

--- Builds the deck, and moves cards between it and the hand.
local deck = {}

local SORT_KEYS = { rank = { "rankless", "-rank", "-suit" }, suit = { "rankless", "-suit", "-rank" } }

---@param game hotdeck.Game
function deck.build(game)
  local ranks, no_faces = {}, game.options.no_faces
  for rank = 2, cards.ACE do
    if not (no_faces and rank >= cards.JACK and rank <= cards.KING) then ranks[#ranks + 1] = rank end
  end
  local zone, erratic = game:zone("deck"), game.options.erratic_deck and game:random("deck")
  local card = { kind = "card", rank = 2, suit = "spades" } -- spawn copies it
  for _, suit in ipairs(cards.SUITS) do
    for _, rank in ipairs(ranks) do
      card.rank, card.suit = rank, suit
      if erratic then card.rank, card.suit = erratic:pick(ranks), erratic:pick(cards.SUITS) end
      zone:spawn(card)
    end
  end
end

--- However many cards alterants take away, the player holds one.
---@param game hotdeck.Game
---@return integer
function deck.hand_size(game)
  return math.max(1, math.floor(game:value("hand_size")))
end

--- Draws up to the hand size, and sorts the hand.
---@param game hotdeck.Game
function deck.refill(game)
  local hand = game:zone("hand")
  game:zone("deck"):deal(hand, deck.hand_size(game) - #hand)
  hand:sort_by(unpack(SORT_KEYS[game.state.sort]))
end

--- Puts every card back in the deck.
---@param game hotdeck.Game
function deck.gather(game)
  for _, name in ipairs { "hand", "played", "spent" } do
    local zone = game:zone(name)
    zone:deal(game:zone("deck"), #zone)
  end
end

---@return string[]
function deck.orders()
  return { "rank", "suit" }
end

---@param game hotdeck.Game
---@param order "rank"|"suit"
function deck.sort_by(game, _, order)
  game.state.sort = order
  game:zone("hand"):sort_by(unpack(SORT_KEYS[order]))
end

--- Replaces the hand for a test. A card is a key such as "KD", or { "KD", seal = "red" }.
---@param zone hotdeck.Zone
---@param gifts (string|table)[]
---@return boolean handled
function deck.give(_, zone, gifts)
  if zone.name ~= "hand" then return false end
  for _, card in ipairs(zone) do card:destroy() end
  for _, gift in ipairs(gifts) do
    if type(gift) == "string" then gift = { gift } end
    local properties = gift[1] and cards.parse(gift[1]) or {}
    for key, value in pairs(gift) do
      if key ~= 1 then properties[key] = value end
    end
    properties.kind = "card"
    zone:spawn(properties)
  end
  return true
end

return deck
