--- Reads the public state, which is all that a spectator has. Views and bots may require this too.
local cards = require "rules.cards"

local public = { DEALT = 17 }

--- How many cards each seat holds.
---@param state table
---@return integer[]
function public.counts(state)
  local counts, seat = { public.DEALT, public.DEALT, public.DEALT }, state.landlord
  if seat == 0 then return counts end
  counts[seat] = counts[seat] + #state.bottom / 2
  for pile in state.turns:gmatch("([^,]*),") do
    counts[seat], seat = counts[seat] - #pile / 2, seat % 3 + 1
  end
  return counts
end

---@param stored table the state's outcome
---@return doudizhu.Outcome
function public.outcome(stored)
  local outcome = { winner = stored.winner, spring = stored.spring, unit = stored.unit, changes = {}, hands = {} }
  for seat, pile in ipairs(stored.hands) do
    outcome.changes[seat], outcome.hands[seat] = stored.changes[seat], cards.list(pile)
  end
  return outcome
end

local function read_turns(state, seats)
  local turns, seat, standing = {}, state.landlord, nil
  for pile in state.turns:gmatch("([^,]*),") do
    local turn = { seat = seat, cards = cards.list(pile) }
    if standing and standing.seat == seat then
      for _, each in ipairs(seats) do each.latest = nil end
    end
    if pile ~= "" then standing = turn end
    turns[#turns + 1], seats[seat].latest, seat = turn, turn, seat % 3 + 1
  end
  return turns, state.to_beat ~= "" and standing or nil
end

---@param view table a view, or the game itself
---@return doudizhu.Table
function public.read(view)
  local state, seats = view.state, {}
  local landlord = state.landlord > 0 and state.landlord or nil
  for seat, count in ipairs(public.counts(state)) do
    seats[seat] = {
      count = count, score = view:counter("score", seat), bid = tonumber(state.bids:sub(seat, seat)),
      role = landlord and (seat == landlord and "landlord" or "peasant"),
      ready = state.outcome and state.outcome.ready[seat],
    }
  end
  local turns, to_beat = read_turns(state, seats)
  return {
    deal = state.deal, deals = state.deals, stake = state.stake, bombs = state.bombs,
    landlord = landlord, bottom = landlord and cards.list(state.bottom),
    seats = seats, turns = turns, to_beat = to_beat, outcome = state.outcome and public.outcome(state.outcome) or nil,
  }
end

return public
