local test = require "hotdeck.test"

local PAIR = { played = { "9S", "9H" }, held = { "QD" } }

local function shop_with(t, owned, offered)
  local me = t:match { start = "shop", give = { jokers = owned, shop = offered } }
  return me, function(id) return { id = (me:view():zone("jokers"):find(id) or me:view():zone("shop"):find(id)).id } end
end

test("what_if scores an imagined hand under any line-up, and changes nothing", function(t)
  local me, joker = shop_with(t, { "spark", "magpie" }, { "prism", "tiara" })
  local before = me:hash()
  local function points(...) return me:query("what_if", { jokers = { ... }, hand = PAIR }) end
  t:equal(points(), 28 * 2)
  t:equal(points(joker "spark", joker "prism"), 28 * (2 + 4) * 1.5)
  t:equal(points(joker "prism", joker "spark"), 28 * (2 * 1.5 + 4))
  t:equal(points(joker "tiara", { id = joker("magpie").id, state = { mult = 5 } }), 28 * (2 + 13 + 5))
  t:equal(me:hash(), before)
end)

test("what_if knows only of jokers that are on show, and only between rounds", function(t)
  local me = shop_with(t, {}, {})
  for id = 1, 52 do t:equal(me:query("what_if", { jokers = { { id = id } }, hand = PAIR }), nil) end
  t:equal(t:match { start = "round" }:query("what_if", { jokers = {}, hand = PAIR }), nil)
end)
