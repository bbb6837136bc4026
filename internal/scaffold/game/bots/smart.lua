-- Tries each action in a copy of the match, and takes the one with the best outlook. It knows no card by name, so it
-- plays yours too. It foresees only harvests, and so underrates a card that waits for something else, as the inn does.

local FORESIGHT = 3 -- harvests that it plays out; it takes the rest to be like those
local COIN_WORTH = 0.08 -- in fame, for each round that is left to spend it in

local function worth(fork, seat, rounds)
  local foreseen = math.min(rounds, FORESIGHT)
  local now, later = fork:query(seat, "outlook", 0), fork:query(seat, "outlook", foreseen)
  local function at_the_end(counter)
    return now[counter] + (later[counter] - now[counter]) * rounds / math.max(foreseen, 1)
  end
  return at_the_end("fame") + at_the_end("coins") * COIN_WORTH * rounds
end

return bot {
  choose = function(view, random, me)
    local fork, best, highest = assert(me:fork(random)), nil, -math.huge
    for _, action in ipairs(fork:actions(view.seat) or {}) do
      local after = assert(fork:fork())
      if action.name ~= "cancel" and after:send(view.seat, action) then
        local value = worth(after, view.seat, view:counter("rounds_left") - 1)
        if value > highest then best, highest = action, value end
      end
    end
    return best or view.actions[1]
  end,
}
