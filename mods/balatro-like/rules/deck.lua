local cards = require "rules.cards"

--- Builds the deck, and moves cards between it and the hand.
local deck = {}

local SORT_KEYS = { rank = { "rankless", "-rank", "-suit" }, suit = { "rankless", "-suit", "-rank" } }
local ZONES = { "deck", "hand", "played", "spent" }

---@param game hotdeck.Game
function deck.build(game)
  local zone = game:zone("deck")
  local card = { kind = "card", rank = 2, suit = "spades" } -- spawn copies it
  for _, suit in ipairs(cards.SUITS) do
    for rank = 2, cards.ACE do
      card.rank, card.suit = rank, suit
      zone:spawn(card)
    end
  end
end

--- Every playing card that the player owns, wherever it is.
---@param game hotdeck.Game
---@return hotdeck.List
function deck.cards(game)
  local all = game:zone("deck"):cards()
  for i = 2, #ZONES do
    for _, card in ipairs(game:zone(ZONES[i])) do all[#all + 1] = card end
  end
  return all
end

---@param game hotdeck.Game
---@return integer
function deck.size(game)
  local size = 0
  for i = 1, #ZONES do size = size + #game:zone(ZONES[i]) end
  return size
end

--- How many of the player's cards have an enhancement.
---@param game hotdeck.Game
---@param key? string of the enhancement; any by default
---@return integer
function deck.count_enhanced(game, key)
  local count = 0
  for i = 1, #ZONES do
    for _, card in ipairs(game:zone(ZONES[i])) do
      local enhancement = card.enhancement and card:trait("enhancement")
      if enhancement and (not key or enhancement.key == key) then count = count + 1 end
    end
  end
  return count
end

--- However many cards alterants take away, the player holds one.
---@param game hotdeck.Game
---@return integer
function deck.hand_size(game)
  return math.max(1, math.floor(game:value("hand_size")))
end

--- Cards that lie face down go last, and keep their order, which would otherwise give them away.
---@param game hotdeck.Game
function deck.sort(game)
  local hand = game:zone("hand")
  local hidden = hand:filter(function(card) return not card.face_up end)
  hand:sort_by(unpack(SORT_KEYS[game.state.sort]))
  if #hidden > 0 then hand:take(hidden) end
end

local function draw_one_by_one(game, count, after)
  for _ = 1, math.min(count, #game:zone("deck")) do
    local card = game:zone("deck"):top()
    local event = game:signal("card_drawing", { card = card, source = card, after = after, face_down = false })
    if not card.destroyed then card:move_to(game:zone("hand"), nil, event.face_down) end
  end
end

--- Draws up to the hand size, and sorts the hand.
---@param game hotdeck.Game
---@param after "start"|"play"|"discard"
function deck.refill(game, after)
  local hand = game:zone("hand")
  local count = math.floor(game:value("draw_count", { after = after }, deck.hand_size(game) - #hand))
  if game:hears("card_drawing") then draw_one_by_one(game, count, after) else game:zone("deck"):deal(hand, count) end
  deck.sort(game)
  game:signal("cards_drawn", { after = after })
end

--- Puts every card back in the deck.
---@param game hotdeck.Game
function deck.gather(game)
  for _, name in ipairs { "hand", "played", "spent" } do
    local zone = game:zone(name)
    zone:deal(game:zone("deck"), #zone)
  end
end

--- Whether the player has a hand: in a round, or to aim a pack's cards at.
---@param game hotdeck.Game
---@return boolean
function deck.is_dealt(game)
  return #game:zone("hand") > 0
end

---@return string[]
function deck.orders()
  return { "rank", "suit" }
end

---@param game hotdeck.Game
---@param order "rank"|"suit"
function deck.sort_by(game, _, order)
  game.state.sort = order
  deck.sort(game)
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
