--- Deals the cards, and gives the landlord the bottom three.
local announce = require "rules.announce"
local cards = require "rules.cards"
local hands = require "rules.hands"

local deal = {}

local BOTTOM = 3
--- Each seat's first card in the shuffled deck. After the bottom cards, a round goes left, right, and then to seat 1.
local FIRST_CARD = { BOTTOM + 3, BOTTOM + 2, BOTTOM + 1 }

local function as_drawn(deck)
  local drawn = { {}, {}, {} }
  for seat, first in ipairs(FIRST_CARD) do
    for i = first, #deck, 3 do table.insert(drawn[seat], deck[i]) end
  end
  return drawn
end

--- Ends the bidding.
---@param game hotdeck.Game
---@param seat integer
function deal.appoint(game, seat)
  local state, hand = game.state, hands.KEYS[seat]
  state[hand] = hands.merge(state[hand], state.face_down)
  state.landlord, state.bottom, state.face_down = seat, state.face_down, ""
  game.phase, game.turn = "playing", seat
  if game.watched then announce.landlord(game) end
end

---@param game hotdeck.Game
function deal.start(game)
  local state, deck = game.state, game:random("deal"):shuffle(cards.deck)
  for seat, key in ipairs(hands.KEYS) do state[key] = hands.arrange(deck, FIRST_CARD[seat], 3) end
  state.face_down = hands.arrange { unpack(deck, 1, BOTTOM) }
  state.bids, state.stake, state.landlord, state.bottom = "---", 0, 0, ""
  state.turns, state.to_beat, state.played_by, state.bombs, state.outcome = "", "", 0, 0, false
  if game.watched then announce.deal(game, as_drawn(deck)) end
  if game.options.bidding then
    game.phase, game.turn = "bidding", game:random("first bidder"):integer(3)
  else
    state.stake = 1
    deal.appoint(game, 1)
  end
end

--- For a bot's fork: deals again every card whose place the seat does not know.
---@param game hotdeck.Game
---@param seat integer
function deal.again_unseen(game, seat)
  local state = game.state
  if state.outcome then return end -- every hand has been shown
  local keys, unseen, known = { hands.KEYS[seat % 3 + 1], hands.KEYS[(seat + 1) % 3 + 1], "face_down" }, "", {}
  for _, key in ipairs(keys) do
    known[key] = ""
    for id in state[key]:gmatch("..") do
      if state.bottom:find(id, 1, true) then known[key] = known[key] .. id else unseen = unseen .. id end
    end
  end
  local pool = game:random("fork"):shuffle(cards.list(unseen))
  for _, key in ipairs(keys) do
    local dealt = {}
    for i = 1, (#state[key] - #known[key]) / 2 do dealt[i] = table.remove(pool) end
    state[key] = hands.merge(hands.arrange(dealt), known[key])
  end
end

return deal
