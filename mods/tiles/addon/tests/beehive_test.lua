local test = require "hotdeck.test"

test("the beehive can be won", function(t)
  local me = t:match { options = { level = "beehive" } }
  while not me:view().result do assert(me:send("take", me:query("hint").tile)) end
  t:equal(me:view().result.winners, { 1 })
end)
