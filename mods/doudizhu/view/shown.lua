-- What the table shows. Events change it step by step, and when they are told it is set to the view.
local cards = require "rules.cards"
local public = require "rules.public"
local session = require "view.session"

local shown = {}

---@class view.Picture: doudizhu.Table
---@field phase doudizhu.Phase|"dealing"
---@field turn? integer the seat that everyone waits for
---@field hand? doudizhu.CardId[] the bottom seat's, if it is face up
---@field deck integer cards still to be dealt
---@field showing_bottom? boolean the landlord's three cards are in the middle, for all to see

---@type view.Picture
shown.now = nil

---Shows the latest view as it is.
function shown.catch_up()
  local view = session.view
  local now = public.read(view) --[[@as view.Picture]]
  now.phase, now.deck = view.phase, 0
  now.turn = not (now.outcome or view.paused) and view.turn or nil
  now.hand = session.sees_hand() and view.info.hand and { unpack(view.info.hand) } or nil
  shown.now = now
end

---Clears the table for a deal.
---@param deal integer
---@param size integer of the deck
function shown.clear(deal, size)
  local seats = {}
  for seat, old in ipairs(shown.now.seats) do
    seats[seat] = { count = 0, score = deal > 1 and old.score or 0, ready = false }
  end
  shown.now = {
    phase = "dealing", deal = deal, deals = shown.now.deals, deck = size, stake = 0, bombs = 0, turns = {},
    seats = seats, hand = session.sees_hand() and {} or nil,
  }
end

---Takes cards out of the face-up hand.
---@param ids doudizhu.CardId[]
function shown.take(ids)
  local hand = shown.now.hand or {}
  for _, id in ipairs(ids) do
    for index = #hand, 1, -1 do
      if hand[index] == id then table.remove(hand, index) end
    end
  end
end

---Sorts cards into the face-up hand.
---@param ids doudizhu.CardId[]
function shown.give(ids)
  shown.take(ids)
  shown.now.hand = shown.now.hand and cards.list(table.concat(shown.now.hand) .. table.concat(ids))
end

---What the stake is multiplied by.
---@return integer
function shown.multiplier()
  local now = shown.now
  return now.outcome and now.outcome.unit / now.stake or 2 ^ now.bombs
end

return shown
