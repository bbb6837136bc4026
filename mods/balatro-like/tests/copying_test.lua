local test = require "hotdeck.test"
local support = require "tests.support"

local score = support.score

local PAIR, PLAIN = { "9D", "9S" }, 28 * 2

test("copies read state and never write it: a Magpie pays twice and grows once, from either side", function(t)
  for _, jokers in ipairs { { "parrot", "magpie" }, { "magpie", "understudy" } } do
    local points, me = score(t, { hand = PAIR, jokers = jokers })
    t:equal({ points, me:view():zone("jokers"):find("magpie").state.mult }, { 28 * 4, 1 })
  end
end)

test("copies read state and never write it: a Candle burns as ever, and leaves its copier", function(t)
  local points, me = score(t, { hand = PAIR, jokers = { "parrot", { "candle", state = { chips = 10 } } } })
  t:equal({ points, me:view():zone("jokers")[2].state.chips }, { 48 * 2, 5 })
  support.play(me, 1)
  t:equal(support.keys(me, "jokers"), { "parrot" })

  points, me = score(t, { hand = PAIR, jokers = { { "candle", state = { chips = 10 } }, "understudy" } })
  t:equal({ points, support.keys(me, "jokers") }, { 48 * 2, { "candle", "understudy" } })
end)

test("copy chains: one ends at the first joker that is not one", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "parrot", "parrot", "spark", "understudy" } }), 28 * 18)
end)

test("copy chains: a ring gives nothing", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "parrot", "parrot", "understudy" } }), PLAIN)
end)

test("copy chains: a copier keeps its own edition, and never takes its target's", function(t)
  local jokers = { { "parrot", edition = "foil" }, { "spark", edition = "holographic" } }
  t:equal(score(t, { hand = PAIR, jokers = jokers }), 78 * 20)
end)

test("retriggers add: those of a copier, to its target's and a stamp's", function(t)
  t:equal(score(t, { hand = { { "KS", seal = "red" } }, jokers = { "parrot", "curtain_call" } }), 5 + 4 * 10)
end)

test("retriggers add: they stop at a hundred passes", function(t)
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

test("copy chains: a missing neighbour or a debuffed target gives nothing", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "spark", "parrot" } }), 28 * 6)
  t:equal(score(t, { hand = PAIR, jokers = { "parrot", "parrot", { "spark", off = true } } }), PLAIN)
  t:equal(score(t, { hand = PAIR, jokers = { "parrot", { "parrot", off = true }, "spark" } }), 28 * 6)
end)

test("a copied Flytrap or Piranha pays twice, and eats once", function(t)
  local me = t:match { give = { jokers = { "parrot", "flytrap", "prism", "satchel" } } }
  support.deal(support.go(me, "select_blind"), PAIR)
  t:equal({ support.play(me, 2), support.keys(me, "jokers") }, { 28 * 14, { "parrot", "flytrap", "satchel" } })

  me = t:match { give = { jokers = { { "parrot", fate = "tenured" }, "piranha", "satchel", "satchel" } } }
  support.deal(support.go(me, "select_blind"), PAIR)
  t:equal({ support.play(me, 2), support.keys(me, "jokers") }, { 28 * 4.5, { "parrot", "piranha", "satchel" } })
end)

test("a copier on its left does not take the Leech's meal", function(t)
  local leech = { "leech", config = { gain = 1 } }
  t:equal(score(t, { hand = { { "9D", enhancement = "mult" }, "9S" }, jokers = { "parrot", leech } }), 28 * 8)
end)

test("a copied Gavel gives what the Gavel shows", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "parrot", "gavel" } }), 28 * (2 + 5 + 5))
end)

test("a copied Anvil gives its chips, and takes no more cards", function(t)
  local points, me = score(t, { hand = PAIR, jokers = { "parrot", "anvil" } })
  t:equal({ points, me:view().info.hand_size }, { 528 * 2, 6 })
end)

test("a copier outlives a joker that bursts", function(t)
  local me = support.easy_round(t, { jokers = { "parrot", { "soap_bubble", config = { one_in = 1 } } } })
  support.play(me, 1)
  t:equal(support.keys(me, "jokers"), { "parrot" })
end)

test("a copier earns in its own name", function(t)
  local _, me = score(t, { hand = PAIR, jokers = { "parrot", "miners_lamp" } })
  local payers = {}
  for _, event in ipairs(me:events()) do
    if event.name == "paid" then payers[#payers + 1] = event.card.key end
  end
  t:equal(payers, { "parrot", "miners_lamp" })
end)
