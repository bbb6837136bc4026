local test = require "hotdeck.test"
local support = require "tests.support"

local keys = support.keys

--- A shop that has just these for sale.
local function shop_of(t, stock, setup)
  setup.start = "shop"
  local me = t:match(setup)
  me:edit(function(game)
    for _, item in ipairs(game:zone("shop")) do item:destroy() end
    for _, item in ipairs(stock) do game:zone("shop"):spawn(item[1], { edition = item.edition }) end
  end)
  return me
end

--- Everything that the shop can stock, as a count by key.
local function whole_pool(me)
  local counts = {}
  me:edit(function(game)
    game:zone("jokers"):spawn("satchel", {
      scripts = { alterants = { { value = "shop_slots", set = 60 } } },
    })
    require("rules.shop").open(game)
    for _, item in ipairs(game:zone("shop")) do counts[item.key] = (counts[item.key] or 0) + 1 end
  end)
  return counts
end

test("a price is the cost and the edition's surcharge, and a card sells for half", function(t)
  local me = shop_of(t, {
    { "spark" }, { "ballast" }, { "gemel" }, { "smith" }, { "spark", edition = "foil" },
    { "spark", edition = "holographic" }, { "spark", edition = "polychrome" }, { "spark", edition = "negative" },
  }, {})
  t:equal(keys(me, "shop", "price"), { 2, 3, 3, 3, 4, 5, 7, 7 })
  t:equal(keys(me, "shop", "sell_value"), { 1, 1, 1, 1, 2, 2, 3, 3 })
end)

test("buying needs the money, and selling gives some back", function(t)
  local me = shop_of(t, { { "cameo" }, { "prism" } }, {})
  assert(not me:send("buy", "prism"))
  assert(me:send("buy", "cameo"))
  t:equal({ me:view().state.dollars, keys(me, "jokers"), keys(me, "shop") }, { 0, { "cameo" }, { "prism" } })
  assert(me:send("sell", "cameo"))
  t:equal({ me:view().state.dollars, keys(me, "jokers") }, { 2, {} })
end)

test("buying needs a slot of the right sort, which a Ghost brings with it", function(t)
  local me = shop_of(t, { { "spark" }, { "cameo" }, { "prism", edition = "negative" }, { "gemel" }, { "smith" } },
    { options = { dollars = 50, joker_slots = 1, consumable_slots = 1 } })
  assert(me:send("buy", "spark"))
  assert(me:send("buy", "gemel"))
  assert(not me:send("buy", "smith"))
  assert(me:send("buy", "prism"))
  t:equal(me:view().info.joker_slots, 2)
  assert(me:send("sell", "prism"))
  assert(not me:send("buy", "cameo"))
end)

test("a reroll restocks, costs a dollar more each time, and starts again in the next shop", function(t)
  local me = t:match { start = "shop", options = { dollars = 17, ante_scaling = 0 } }
  local before = keys(me, "shop", "id")
  assert(me:send("reroll"))
  assert(#before == 2 and #me:view():zone("shop") == 2 and not me:view():zone("shop"):find(before[1]))
  assert(me:send("reroll"))
  t:equal({ me:view().state.dollars, me:view().info.reroll_cost }, { 6, 7 })
  assert(not me:send("reroll"))
  assert(me:send("leave_shop"))
  t:equal(keys(me, "shop"), {})
  assert(me:send("select_blind"))
  support.play(me, 1)
  assert(me:send("cash_out"))
  t:equal(me:view().info.reroll_cost, 5)
end)

test("a reroll does not change the shuffle", function(t)
  local function next_hand(rerolls)
    local me = t:match { start = "shop", options = { dollars = 50 } }
    for _ = 1, rerolls do assert(me:send("reroll")) end
    assert(me:send("leave_shop"))
    assert(me:send("select_blind"))
    return keys(me, "hand")
  end
  t:equal(next_hand(3), next_hand(0))
end)

test("the shop stocks nothing twice and nothing owned, and stops when it runs out", function(t)
  local counts, total = whole_pool(t:match { give = { jokers = { "spark" }, consumables = { "gemel" } } }), 0
  for key, count in pairs(counts) do
    t:equal(count, 1, key)
    total = total + 1
  end
  t:equal({ counts.spark, counts.gemel, counts.prism, counts.smith, counts.trine }, { nil, nil, 1, 1, 1 })
  assert(total < 60)
end)

test("a secret hand and its planet appear once it has been played", function(t)
  t:equal({ whole_pool(t:match()).quintal, support.hand_type(t:match(), "five_of_a_kind") }, {})
  local _, me = support.score(t, { hand = { "9S", "9S", "9H", "9C", "9D" } })
  local counts = whole_pool(me)
  t:equal({ support.hand_type(me, "five_of_a_kind").played, counts.quintal, counts.zenith }, { 1, 1 })
end)
