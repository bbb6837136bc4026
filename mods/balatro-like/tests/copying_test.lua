local test = require "hotdeck.test"
local support = require "tests.support"

local score = support.score

local PAIR, PLAIN = { "9D", "9S" }, 28 * 2

test("a copied Magpie pays twice and grows once, from either side", function(t)
  for _, jokers in ipairs { { "parrot", "magpie" }, { "magpie", "understudy" } } do
    local points, me = score(t, { hand = PAIR, jokers = jokers })
    t:equal({ points, me:view():zone("jokers"):find("magpie").state.mult }, { 28 * 4, 1 })
  end
end)

test("a copied Candle does not burn out early, or take its copier with it", function(t)
  local points, me = score(t, { hand = PAIR, jokers = { "parrot", { "candle", state = { chips = 10 } } } })
  t:equal({ points, me:view():zone("jokers")[2].state.chips }, { 48 * 2, 5 })
  support.play(me, 1)
  t:equal(support.keys(me, "jokers"), { "parrot" })

  points, me = score(t, { hand = PAIR, jokers = { { "candle", state = { chips = 10 } }, "understudy" } })
  t:equal({ points, support.keys(me, "jokers") }, { 48 * 2, { "candle", "understudy" } })
end)

test("a chain of copiers ends at the first joker that is not one", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "parrot", "parrot", "spark", "understudy" } }), 28 * 18)
end)

test("a ring of copiers gives nothing", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "parrot", "parrot", "understudy" } }), PLAIN)
end)

test("a copier keeps its own edition, and never takes its target's", function(t)
  local jokers = { { "parrot", edition = "foil" }, { "spark", edition = "holographic" } }
  t:equal(score(t, { hand = PAIR, jokers = jokers }), 78 * 20)
end)

test("copied retriggers add to each other and to a stamp", function(t)
  t:equal(score(t, { hand = { { "KS", seal = "red" } }, jokers = { "parrot", "curtain_call" } }), 5 + 4 * 10)
end)

test("retriggers stop at a hundred passes", function(t)
  t:equal(score(t, { hand = { "KS" }, jokers = { { "curtain_call", config = { times = 1e9 } } } }), 5 + 100 * 10)
end)

test("passive rules and income are not copied", function(t)
  local me = support.easy_round(t, { jokers = { "parrot", "satchel", "parrot", "piggy_bank" } })
  t:equal(me:view().info.hand_size, 9)
  support.play(me, 1)
  t:equal(me:view().state.payout.total, 3 + 3 + 4)
end)

test("moving a copier changes what it copies", function(t)
  local me = support.round(t, { hand = PAIR, jokers = { "spark", "parrot" } })
  assert(me:send("reorder", { card = me:view():zone("jokers")[2].id, position = 1 }))
  t:equal(support.play(me, 2), 28 * 10)
end)
