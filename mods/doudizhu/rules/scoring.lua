--- Scores a deal, and ends the match after the last.
local announce = require "rules.announce"
local deal = require "rules.deal"
local hands = require "rules.hands"
local locale = require "hotdeck.locale"
local public = require "rules.public"

local scoring = {}

--- `left` has each seat's pile.
local function spring_of(state, left)
  local landlord = state.landlord
  if left[landlord] == "" then
    local peasants_cards = #table.concat(left) / 2
    return peasants_cards == 2 * public.DEALT and "spring" or nil
  end
  local opening = state.turns:match("^[^,]*")
  return #opening + #left[landlord] == 2 * public.DEALT + #state.bottom and "anti-spring" or nil
end

---@param game hotdeck.Game
---@param out integer the seat whose hand is empty
function scoring.settle(game, out)
  local state, left, changes = game.state, {}, {}
  for seat, key in ipairs(hands.KEYS) do left[seat] = state[key] end
  local spring = spring_of(state, left)
  local unit = state.stake * 2 ^ (state.bombs + (spring and 1 or 0))
  local from_each_peasant = out == state.landlord and unit or -unit
  for seat = 1, 3 do changes[seat] = seat == state.landlord and 2 * from_each_peasant or -from_each_peasant end
  state.outcome = {
    winner = out == state.landlord and "landlord" or "peasants", spring = spring, unit = unit, changes = changes,
    hands = left, ready = { false, false, false },
  }
  game.phase = state.deal < state.deals and "scored" or "over"
  if game.watched then announce.outcome(game) end
  for seat = 1, 3 do game:add_counter("score", changes[seat], seat) end
end

---@param game hotdeck.Game
---@param seat integer
---@return boolean
function scoring.is_awaited(game, seat)
  return not game.state.outcome.ready[seat]
end

--- The next deal waits for every seat, so that each can read the score.
---@param game hotdeck.Game
---@param seat integer
function scoring.ready(game, seat)
  local state = game.state
  state.outcome.ready[seat] = true
  for other, is_ready in ipairs(state.outcome.ready) do
    if not is_ready then
      game.turn = other
      return
    end
  end
  state.deal = state.deal + 1
  deal.start(game)
end

local function best_seats(game)
  local best, highest = {}, 0 -- the scores add up to 0, so nobody is above it only in a draw
  for seat = 1, 3 do
    local score = game:counter("score", seat)
    if score > highest then best, highest = {}, score end
    if score == highest and score > 0 then best[#best + 1] = seat end
  end
  return best
end

local function word(state, winners)
  if state.deals == 1 then
    return locale.text(state.outcome.winner == "landlord" and "The landlord wins" or "The peasants win")
  end
  if #winners == 0 then return locale.text("The match is a draw") end
  if #winners == 1 then return locale.text("Seat {seat} wins the match", { seat = winners[1] }) end
  return locale.text("Seats {seat} and {other} share the match", { seat = winners[1], other = winners[2] })
end

---@param game hotdeck.Game
---@return { winners: integer[], text: string }?
function scoring.result(game)
  if game.phase ~= "over" then return nil end
  local winners = best_seats(game)
  return { winners = winners, text = word(game.state, winners) }
end

return scoring
