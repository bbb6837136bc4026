--- The events, each with its words for text play. Only `dealt` holds a hidden card, and it goes to one seat.
local cards = require "rules.cards"
local judge = require "rules.judge"
local public = require "rules.public"

local announce = {}

---@param game hotdeck.Game
---@param drawn doudizhu.CardId[][] by seat
function announce.deal(game, drawn)
  game:emit("dealing", { deal = game.state.deal, text = "" })
  for seat, ids in ipairs(drawn) do game:emit("dealt", { cards = ids, text = "" }, seat) end
end

---@param game hotdeck.Game
---@param seat integer
---@param bid integer
function announce.bid(game, seat, bid)
  local text = bid == 0 and ("Seat %d passes"):format(seat) or ("Seat %d bids %d"):format(seat, bid)
  game:emit("bid", { seat = seat, bid = bid, text = text })
end

---@param game hotdeck.Game
function announce.redeal(game)
  game:emit("redeal", { text = "Nobody bids, so the cards are dealt again" })
end

---@param game hotdeck.Game
function announce.landlord(game)
  local state = game.state
  game:emit("landlord", {
    seat = state.landlord, stake = state.stake, bottom = cards.list(state.bottom),
    text = ("Seat %d is the landlord, and takes %s"):format(state.landlord, cards.ranks(state.bottom)),
  })
end

---@param game hotdeck.Game
---@param seat integer
---@param play doudizhu.Reading
---@param pile string
---@param left integer
function announce.play(game, seat, play, pile, left)
  local event = judge.describe(play, pile) --[[@as table]]
  event.seat, event.left = seat, left
  event.text = ("Seat %d plays %s (%s)"):format(seat, play.ranks, event.title:lower())
  game:emit("played", event)
end

---@param game hotdeck.Game
---@param seat integer
function announce.pass(game, seat)
  game:emit("passed", { seat = seat, text = ("Seat %d passes"):format(seat) })
  if game.state.to_beat == "" then game:emit("trick_won", { seat = game.turn, text = "" }) end
end

---@param game hotdeck.Game
function announce.outcome(game)
  local event = public.outcome(game.state.outcome) --[[@as table]]
  event.text = ("The %s%s, for a unit of %d"):format(
    event.winner == "landlord" and "landlord wins" or "peasants win",
    event.spring and " by " .. event.spring or "", event.unit)
  game:emit("scored", event)
end

return announce
