-- Tries each action in a copy of the match, lets both seats rest to the end, and takes the one that leaves it furthest
-- ahead. It knows no card by name, so it plays yours too.

local COIN_WORTH = 0.5 -- in fame, for a coin that comes early enough to be spent
local SPENDING_ROUNDS = 2

local function lead(view, counter)
  return view:counter(counter, view.seat) - view:counter(counter, view.seat % view.seats + 1)
end

local function rest_for(fork, turns)
  for _ = 1, turns do
    local seat = fork:next_seat()
    if not seat then return end
    if not fork:send(seat, "rest") then fork:send(seat, fork:actions(seat)[1]) end -- a card has asked something
  end
end

local function worth(fork, action, view)
  local rounds = view:counter("rounds_left")
  fork:send(view.seat, action)
  rest_for(fork, (rounds - SPENDING_ROUNDS - 1) * view.seats)
  local coins = rounds > 1 and lead(fork:view(view.seat), "coins") or 0
  rest_for(fork, rounds * view.seats)
  return lead(fork:view(view.seat), "fame") + COIN_WORTH * coins
end

return bot {
  choose = function(view, random, me)
    local fork, best, highest = assert(me:fork(random)), nil, -math.huge
    for _, action in ipairs(fork:actions(view.seat) or {}) do
      local value = action.name == "cancel" and -math.huge or worth(fork:fork(), action, view)
      if value > highest then best, highest = action, value end
    end
    return best
  end,
}
