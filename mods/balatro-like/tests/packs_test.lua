local test = require "hotdeck.test"
local pool = require "rules.pool"
local stock = require "rules.stock"
local support = require "tests.support"

local go, keys = support.go, support.keys

local function opened(t, key, setup)
  setup = setup or {}
  setup.start, setup.state = "shop", { dollars = 20 }
  local me = support.stock(t:match(setup), "shop_packs", { key })
  assert(me:send("buy", key))
  return me
end

-- Something of each kind that can be taken with no more ado.
local SIMPLE = { tarot = "miser", planet = "gemel", spectral = "eclipse", joker = "spark" }

local function holds(kind, shows, picks, cost)
  return function(t, key)
    local me = opened(t, key)
    local view = me:view()
    t:equal(#view:zone("pack"):filter(function(card) return card.kind == kind end), shows)
    t:equal({ #view:zone("pack"), view.state.dollars }, { shows, 20 - cost })
    t:equal(#view:zone("hand"), (kind == "tarot" or kind == "spectral") and 8 or 0)
    if SIMPLE[kind] then support.stock(me, "pack", { SIMPLE[kind], SIMPLE[kind], SIMPLE[kind] }) end
    for _ = 1, picks do assert(me:send("take", me:view():zone("pack")[1])) end
    view = me:view()
    t:equal({ view.phase, #view:zone("pack"), #view:zone("hand"), #view:zone("consumables") }, { "shop", 0, 0, 0 })
    t:equal({ #view:zone("jokers"), #view:zone("deck") },
      { kind == "joker" and picks or 0, kind == "card" and 52 + picks or 52 })
  end
end

support.each("pack", {
  tarot_packet = holds("tarot", 3, 1, 4),
  tarot_parcel = holds("tarot", 5, 1, 6),
  tarot_crate = holds("tarot", 5, 2, 8),
  planet_packet = holds("planet", 3, 1, 4),
  planet_parcel = holds("planet", 5, 1, 6),
  planet_crate = holds("planet", 5, 2, 8),
  card_packet = holds("card", 3, 1, 4),
  card_parcel = holds("card", 5, 1, 6),
  card_crate = holds("card", 5, 2, 8),
  joker_packet = holds("joker", 2, 1, 4),
  joker_parcel = holds("joker", 4, 1, 6),
  joker_crate = holds("joker", 4, 2, 8),
  spectral_packet = holds("spectral", 2, 1, 4),
  spectral_parcel = holds("spectral", 4, 1, 6),
  spectral_crate = holds("spectral", 4, 2, 8),
})

test("skipping a pack leaves the shop as it was", function(t)
  local me = opened(t, "tarot_packet")
  local shelf = keys(me, "shop", "id")
  assert(not me:send("leave_shop") and not me:send("reroll") and not me:send("play", support.first(me, 1)))
  local view = go(me, "skip_pack"):view()
  t:equal({ view.phase, view.state.pack, #view:zone("deck"), keys(me, "shop", "id") }, { "shop", nil, 52, shelf })
end)

test("a card of a pack can prompt: cancelling keeps the pick, and the change lasts", function(t)
  local me = support.stock(opened(t, "tarot_packet"), "pack", { "smith", "miser" })
  assert(me:send("take", "smith"))
  assert(not me:send("skip_pack"))
  t:equal({ keys(go(me, "cancel"), "pack"), me:view().state.pack.picks }, { { "smith", "miser" }, 1 })
  assert(me:send("take", "smith"))
  assert(me:send("answer", support.first(me, 1)))
  local iron = require("hotdeck.list").new(me:query("deck")):filter(function(card) return card.enhancement end)
  t:equal({ me:view().phase, #iron }, { "shop", 1 })
end)

test("what the player holds can be aimed at a pack's hand, and costs no pick", function(t)
  local me = support.use(opened(t, "tarot_packet", { give = { consumables = { "reaper" } } }), "reaper", 2)
  t:equal({ me:view().phase, me:view().state.pack.picks, me:view().info.deck_size }, { "pack", 1, 50 })
end)

test("a joker needs room, which a sale can make or a Ghost can bring", function(t)
  local me = opened(t, "joker_crate", { options = { joker_slots = 1 }, give = { jokers = { "spark" } } })
  support.stock(me, "pack", { "prism", { "cameo", edition = "negative" }, "ballast" })
  t:equal({ me:send("take", "prism") }, { nil, "You have no free slot" })
  assert(me:send("take", "cameo"))
  assert(me:send("sell", "spark"))
  assert(me:send("take", "prism"))
  t:equal({ keys(me, "jokers"), me:view().phase }, { { "cameo", "prism" }, "shop" })
end)

test("a consumable needs no room, unless it creates something", function(t)
  local me = opened(t, "tarot_packet", { give = { consumables = { "gemel", "trine" } } })
  support.stock(me, "pack", { "dealer", "miser" })
  t:equal({ me:send("take", "dealer") }, { nil, "It cannot be used now" })
  assert(me:send("take", "miser"))
end)

test("a pack with nothing to aim at, or nothing in it, can be left", function(t)
  local me = t:match { start = "shop" }
  me:edit(function(game) stock.clear(game, "deck") end)
  assert(support.stock(me, "shop_packs", { "tarot_packet" }):send("buy", "tarot_packet"))
  assert(not support.stock(me, "pack", { "smith" }):send("take", "smith"))
  t:equal(go(support.stock(me, "pack", {}), "skip_pack"):view().phase, "shop")
end)

test("the shop has packs by their weights", function(t)
  local me, total = t:match(), 3 * 6.5 + 1.95 + 0.97
  local shares = support.shares(me, 1500, function(game)
    stock.clear(game, "shop_packs")
    stock.add_packs(game)
    return game:zone("shop_packs")[1].key, game:zone("shop_packs")[1].holds
  end)
  support.expect_shares(shares, 1500, {
    tarot_packet = 4 / total, planet_parcel = 2 / total, card_crate = 0.5 / total, joker_packet = 1.2 / total,
    tarot = 6.5 / total, planet = 6.5 / total, card = 6.5 / total, joker = 1.95 / total, spectral = 0.97 / total,
  })
end)

test("a pack's playing cards are enhanced, stamped and given editions at the listed rates", function(t)
  local shares = support.shares(t:match(), 4000, function(game)
    local card = pool.card(game, "test", true)
    return card.enhancement and "enhanced" or "", card.seal and "stamped" or "", card.edition or ""
  end)
  support.expect_shares(shares, 4000,
    { enhanced = 0.4, stamped = 0.2, foil = 0.04, holographic = 0.028, polychrome = 0.012, negative = 0 })
end)

test("Legend and Eclipse are found only in their packs, three times in a thousand", function(t)
  local me = t:match()
  for kind, chances in pairs { tarot = { legend = 0.003, eclipse = 0 }, planet = { legend = 0, eclipse = 0.003 } } do
    local shares = support.shares(me, 5000, function(game) return (pool.rare_find(game, kind) or { key = "" }).key end)
    support.expect_shares(shares, 5000, chances)
  end
  local drawn = support.shares(me, 300, function(game) return pool.draw(game, "spectral", "test").key end)
  t:equal({ drawn.legend, drawn.eclipse }, {})
end)
