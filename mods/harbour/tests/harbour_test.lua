local test = require "hotdeck.test"
local support = require "tests.support" -- the game's own

local OFFICERS = { "KS", "QH", "JD" }
local LONE_TWO = { "2S" } -- 7 Chips and 1 Mult

test("a King, a Queen and a Jack are a Captain's Table, and only they score", function(t)
  t:equal(support.score(t, { hand = { "KS", "QH", "JD", "2C" } }), (35 + 30) * 3)
  t:equal(support.score(t, { hand = { "KS", "KC", "QH", "QD", "JD" } }), (35 + 50) * 3, "above Two Pair")
  t:equal(support.score(t, { hand = { "KS", "QH", "JD", "10C", "9C" } }), (30 + 49) * 4, "below a Straight")
  t:equal(support.score(t, { hand = { "AS", "KH", "QD" } }), 5 + 11, "an Ace is no officer")
end)

test("Lodestar levels it up", function(t)
  local me = support.use(support.round(t, { hand = OFFICERS, consumables = { "lodestar" } }), "lodestar")
  t:equal(support.play(me, 3), (60 + 30) * 5)
end)

test("Lighthouse multiplies only a hand that contains it", function(t)
  t:equal(support.score(t, { hand = OFFICERS, jokers = { "lighthouse" } }), math.floor(65 * 3 * 2.5))
  t:equal(support.score(t, { hand = LONE_TWO, jokers = { "lighthouse" } }), 7)
end)

test("Lobster Pot keeps the face cards that are thrown to it", function(t)
  local me = support.round(t, { hand = { "KS", "JD", "9C" }, jokers = { "lobster_pot" } })
  assert(me:send("discard", support.first(me, 3)))
  support.deal(me, LONE_TWO)
  t:equal(support.play(me, 1), 7 + 2 * 4)
end)

test("Mainsail deals a larger first hand in every round", function(t)
  local me = t:match { give = { jokers = { "mainsail" } }, options = { ante_scaling = 0 } }
  for round = 1, 2 do
    t:equal(#support.go(me, "select_blind"):view():zone("hand"), 10, "round " .. round)
    support.play(me, 1)
    support.go(me, "cash_out", "leave_shop")
  end
end)

test("Mainsail does not refill the hand so far", function(t)
  local me = support.round(t, { jokers = { "mainsail" } })
  support.play(me, 5)
  t:equal(#me:view():zone("hand"), 8)
end)

test("Tide Clock turns with each round", function(t)
  t:equal(support.score(t, { hand = LONE_TWO, jokers = { "tide_clock" } }), 7 * (1 + 10))
  t:equal(support.score(t, { hand = LONE_TWO, jokers = { "tide_clock" }, state = { round = 2 } }), 7 + 80)
end)

test("Gull pays for what does not score", function(t)
  local me = support.round(t, { hand = { "9S", "9H", "2D", "4C", "7C" }, jokers = { "gull" } })
  local before = me:view().state.dollars
  support.play(me, 5)
  t:equal(me:view().state.dollars, before + 3)
end)

test("Undertow debuffs the low cards", function(t)
  local me = support.boss_round(t, "undertow", { hand = { "2S", "5H", "6D", "AC" } })
  local debuffed = me:view():zone("hand"):map(function(card) return card.debuffed == true end)
  t:equal(debuffed, { true, true, false, false })
end)

test("the patch makes the game's Anchor heavier", function(t)
  local points, me = support.score(t, { hand = LONE_TWO, jokers = { "anchor" } })
  t:equal(points, 7 + 40 * me:view().state.discards)
end)
