local support = require "tests.support" -- the game's own
local test = require "hotdeck.test"

test("four of a kind may carry a single card", function(t)
  local players = support.position(t, "99992", "55667", "8") -- the three hands; seat 1 leads
  support.act(players, "play", "99992")
  t:equal(players[1]:view().result.winners, { 1 })
end)
