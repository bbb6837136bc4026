local test = require "hotdeck.test"

test("Glow Worm adds its Mult to a hand", function(t)
  local me = t:match { start = "round", give = { hand = { "KD" }, jokers = { "glow_worm" } } }
  assert(me:send("play", { "KD" }))
  t:equal(me:view().state.score, (5 + 10) * (1 + 6))
end)
