local test = require "hotdeck.test"

test("building a card costs coins, and it harvests at once", function(t)
  local me = t:match { give = { market = { "orchard" } } }
  assert(me:send("build", "orchard"))
  t:equal(me:view():counter("coins", 1), 4 - 3 + 1)
  t:equal(me:view():counter("fame", 1), 1)
end)

test("a card that costs too much cannot be built", function(t)
  local me = t:match { give = { market = { "castle" } } }
  assert(not me:send("build", "castle"))
  t:equal(me:view():counter("coins", 1), 4)
end)

test("the old forest grows, and the most fame wins", function(t)
  local me, rival = t:match { options = { rounds = 3 }, give = { board = { "old_forest" } } }
  for _ = 1, 3 do
    assert(me:send("rest"))
    assert(rival:send("rest"))
  end
  t:equal(me:view():counter("fame", 1), 1 + 2 + 3)
  t:equal(me:view().result.winners, { 1 })
end)
