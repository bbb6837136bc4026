local support = require "tests.support" -- the game's own
local test = require "hotdeck.test"

test("Ash Heron burns the enemy hero as it arrives", function(t)
  local me = support.position(t, { mine = { hand = { "ash_heron" } } })
  local before = support.describe(me)
  assert(me:send("play", "ash_heron"))
  t:equal(support.describe(me).their_life, before.their_life - 2)
end)
