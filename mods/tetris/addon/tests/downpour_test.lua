local test = require "hotdeck.test"

test("a piece falls a row in four frames", function(t)
  local me = t:match { options = { mode = "downpour" } }
  local before = me:view().state.y
  assert(me:send("tick", "none", 20))
  t:equal(before - me:view().state.y, 5)
end)
