local test = require "hotdeck.test"
local support = require "tests.support"

local go, keys = support.go, support.keys

--- A shop that has just these for sale.
local function shop_of(t, stock, setup)
  setup.start = "shop"
  return support.stock(t:match(setup), "shop", stock)
end

--- A joker that sets a value.
local function setting(value, to)
  return { "spark", scripts = { alterants = { { value = value, set = to } } } }
end

--- Everything that the shop can stock, as a count by key.
local function whole_pool(me)
  local counts = {}
  me:edit(function(game)
    game:zone("jokers"):spawn("satchel", {
      scripts = { alterants = { { value = "shop_slots", set = 200 } } },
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
  t:equal({ me:send("buy", "prism") }, { nil, "You cannot afford it" })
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
  t:equal({ me:send("buy", "smith") }, { nil, "You have no free slot" })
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
  assert(total < 200)
end)

test("a secret hand and its planet appear once it has been played", function(t)
  t:equal({ whole_pool(t:match()).quintal, support.hand_type(t:match(), "five_of_a_kind") }, {})
  local _, me = support.score(t, { hand = { "9S", "9S", "9H", "9C", "9D" } })
  local counts = whole_pool(me)
  t:equal({ support.hand_type(me, "five_of_a_kind").played, counts.quintal, counts.zenith }, { 1, 1 })
end)

test("the first shop has two cards, a voucher, and two packs, of which one is a Joker Packet", function(t)
  for seed = 1, 10 do
    local me = support.win_blind(t:match { seed = seed, options = { ante_scaling = 0 } })
    t:equal({ #keys(me, "shop"), keys(me, "shop_vouchers", "price"), #keys(me, "shop_packs") }, { 2, { 10 }, 2 })
    t:equal(keys(me, "shop_packs")[1], "joker_packet")
  end
end)

test("the shop stocks kinds, rarities and editions at the listed rates", function(t)
  local shares = support.shop_shares(t:match(), 3000, function(card)
    return card.kind, card.rarity or "", card.edition or ""
  end)
  local joker = 20 / 28
  support.expect_shares(shares, 3000, {
    joker = joker, tarot = 4 / 28, planet = 4 / 28, card = 0, spectral = 0,
    common = joker * 0.7, uncommon = joker * 0.25, rare = joker * 0.05, legendary = 0,
    foil = joker * 0.02, holographic = joker * 0.014, polychrome = joker * 0.003, negative = joker * 0.003,
  })
end)

test("a reroll leaves the packs and the voucher", function(t)
  local me = t:match { start = "shop", options = { dollars = 5 } }
  local before = { keys(me, "shop_packs", "id"), keys(me, "shop_vouchers", "id") }
  go(me, "reroll")
  t:equal({ keys(me, "shop_packs", "id"), keys(me, "shop_vouchers", "id") }, before)
end)

test("the voucher stays through an ante, is gone once bought, and renews after the boss", function(t)
  local function shop_after_a_blind(me) return keys(support.win_blind(me), "shop_vouchers") end
  local function start() return t:match { options = { ante_scaling = 0, dollars = 50 } } end
  local me = start()
  local first = shop_after_a_blind(me)
  t:equal(shop_after_a_blind(go(me, "leave_shop")), first)

  me = start()
  assert(me:send("buy", shop_after_a_blind(me)[1]))
  t:equal({ keys(me, "vouchers"), shop_after_a_blind(go(me, "leave_shop")) }, { first, {} })
  local renewed = shop_after_a_blind(go(me, "leave_shop"))
  assert(#renewed == 1 and renewed[1] ~= first[1])
end)

test("a discount rounds a half down, leaves at least $1, and lowers what things sell for", function(t)
  local me = shop_of(t, { { "spark", edition = "polychrome" }, { kind = "card", rank = 2, suit = "clubs" } },
    { give = { vouchers = { "trade_account" } } })
  t:equal({ keys(me, "shop", "price"), keys(me, "shop", "sell_value") }, { { 3, 1 }, { 1 } })
end)

test("credit allows a debt up to its limit, and what is free can be had in any debt", function(t)
  local me = shop_of(t, { "gemel", "trine", { "marina", free = true } },
    { options = { dollars = 0 }, give = { jokers = { setting("credit", 5) } } })
  assert(me:send("buy", "gemel"))
  assert(not me:send("buy", "trine") and not me:send("reroll"))
  assert(me:send("sell", "spark"))
  assert(me:send("buy", "marina"))
  t:equal({ me:view().state.dollars, keys(me, "consumables", "price") }, { -2, { 3, 3 } })
end)

test("a free reroll comes first, and does not raise the cost", function(t)
  local me = t:match { start = "shop", options = { dollars = 5 }, give = { jokers = { setting("free_rerolls", 1) } } }
  t:equal({ me:view().info.reroll_cost, go(me, "reroll"):view().info.reroll_cost }, { 0, 5 })
  t:equal({ go(me, "reroll"):view().state.dollars, me:view().info.reroll_cost }, { 0, 6 })
end)

test("buy_and_use needs no slot, pays before the card acts, and is only for what can act here", function(t)
  local me = shop_of(t, { "miser", "gemel", "smith", "dealer", "spark" },
    { options = { dollars = 10, consumable_slots = 0 } })
  for _, key in ipairs { "smith", "dealer", "spark" } do assert(not me:send("buy_and_use", key), key) end
  assert(not me:send("buy", "miser"))
  assert(me:send("buy_and_use", "miser"))
  assert(me:send("buy_and_use", "gemel"))
  t:equal({ me:view().state.dollars, support.hand_type(me, "pair").level }, { (10 - 3) * 2 - 3, 2 })
  t:equal(keys(me, "shop"), { "smith", "dealer", "spark" })
end)

test("a playing card that is bought joins the deck", function(t)
  local me = shop_of(t, { { kind = "card", rank = 14, suit = "clubs", edition = "foil" } }, {})
  assert(me:send("buy", "AC"))
  t:equal({ me:view().state.dollars, me:view().info.deck_size }, { 4 - 3, 53 })
end)
