local test = require "hotdeck.test"

test("the gold mine pays each turn", function(t)
  local me = t:match { options = { rest_coins = 0 }, give = { board = { "gold_mine" } } }
  local before = me:view():counter("coins", 1)
  assert(me:send("rest"))
  t:equal(me:view():counter("coins", 1), before + 3)
end)
