--- Each seat speaks once at most, and the highest bidder is the landlord.
local announce = require "rules.announce"
local deal = require "rules.deal"
local locale = require "hotdeck.locale"

local bidding = {}

local HIGHEST = 3

---@return (string|integer)[]
function bidding.choices()
  return { "pass", 1, 2, HIGHEST }
end

---@param game hotdeck.Game
---@param bid string|integer
---@return boolean
---@return string? refusal
function bidding.check(game, _, bid)
  if bid == "pass" or bid > game.state.stake then return true end
  return false, locale.text("Bid more than {stake}, or pass", { stake = game.state.stake })
end

---@param game hotdeck.Game
---@param seat integer
---@param choice string|integer
function bidding.apply(game, seat, choice)
  local state, bid = game.state, tonumber(choice) or 0
  state.bids = state.bids:sub(1, seat - 1) .. bid .. state.bids:sub(seat + 1)
  state.stake = math.max(state.stake, bid)
  announce.bid(game, seat, bid)
  if bid < HIGHEST and state.bids:find("-", 1, true) then
    game:end_turn()
  elseif state.stake > 0 then
    deal.appoint(game, (state.bids:find(tostring(state.stake), 1, true)))
  else
    announce.redeal(game)
    deal.start(game)
  end
end

return bidding
