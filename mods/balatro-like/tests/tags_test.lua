local test = require "hotdeck.test"
local pool = require "rules.pool"
local support = require "tests.support"

local go, keys, win_blind = support.go, support.keys, support.win_blind

--- A run of easy blinds in which the first has been skipped for a tag, with any others held already.
local function skipped_for(t, key, state, held)
  local me = t:match { options = { ante_scaling = 0 }, state = state, give = { tags = held } }
  return go(support.stock(me, "blind_tags", { { key, blind = 1 } }), "skip_blind")
end

local function opens(pack)
  return function(t, key)
    local me = skipped_for(t, key)
    t:equal({ me:view().phase, me:view().state.pack.key, me:view().state.dollars }, { "pack", pack, 4 })
    t:equal({ go(me, "skip_pack"):view().phase, keys(me, "tags") }, { "blinds", {} })
  end
end

local function pays(dollars, total, count)
  return function(t, key)
    local totals = t:match():view().state.totals
    totals[total] = count
    local me = skipped_for(t, key, { totals = totals })
    t:equal({ me:view().state.dollars, keys(me, "tags") }, { 4 + dollars, {} })
  end
end

--- The next shop has one free card, a joker with this property.
local function stocks(property, want)
  return function(t, key)
    local me = win_blind(skipped_for(t, key))
    local free = me:view():zone("shop"):filter(function(card) return card.price == 0 end)
    t:equal({ #free, free[1].kind, free[1][property], keys(me, "tags") }, { 1, "joker", want, {} })
  end
end

support.each("tag", {
  talent_scout = stocks("rarity", "uncommon"),
  headhunter = stocks("rarity", "rare"),
  silver_ticket = stocks("edition", "foil"),
  opal_ticket = stocks("edition", "holographic"),
  rainbow_ticket = stocks("edition", "polychrome"),
  ghost_ticket = stocks("edition", "negative"),

  reading = opens "tarot_crate",
  comet = opens "planet_crate",
  fresh_stock = opens "card_crate",
  audition = opens "joker_crate",
  visitation = opens "spectral_packet",

  bounty = function(t, key)
    local me = go(win_blind(skipped_for(t, key)), "leave_shop")
    t:equal({ me:view().state.dollars, keys(me, "tags") }, { 4 + 4 + 3, { key } })
    t:equal({ win_blind(me):view().state.dollars, keys(me, "tags") }, { 11 + 5 + 3 + 2 + 25, {} })
  end,
  piecework = pays(17, "hands", 17),
  thrift = pays(6, "unused_discards", 6),
  fast_lane = pays(15, "skips", 2),
  windfall = function(t, key)
    for before, after in pairs { [-3] = -3, [7] = 14, [41] = 81 } do
      t:equal(skipped_for(t, key, { dollars = before }):view().state.dollars, after)
    end
  end,

  referral = function(t, key)
    local me = win_blind(skipped_for(t, key))
    local vouchers = keys(me, "shop_vouchers")
    assert(#vouchers == 2 and vouchers[1] ~= vouchers[2] and #me:view():zone("tags") == 0)
  end,
  open_house = function(t, key)
    local me = win_blind(skipped_for(t, key))
    t:equal({ keys(me, "shop", "price"), keys(me, "shop_packs", "price") }, { { 0, 0 }, { 0, 0 } })
    t:equal(keys(me, "shop_vouchers", "price"), { 10 })
    assert(keys(go(me, "reroll"), "shop", "price")[1] > 0)
  end,
  lucky_dip = function(t, key)
    local me = win_blind(skipped_for(t, key))
    t:equal({ me:view().info.reroll_cost, go(me, "reroll"):view().info.reroll_cost }, { 0, 1 })
    t:equal(win_blind(go(me, "leave_shop")):view().info.reroll_cost, 5)
  end,

  recast = function(t, key)
    local me = skipped_for(t, key)
    assert(keys(me, "next_boss")[1] ~= keys(t:match(), "next_boss")[1])
    t:equal({ #me:view():zone("next_boss"), keys(me, "tags") }, { 1, {} })
  end,
  carbon_copy = function(t, key)
    t:equal(keys(skipped_for(t, key, nil, { key }), "tags"), { key, key })
    t:equal(keys(skipped_for(t, "bounty", nil, { key, key }), "tags"), { "bounty", "bounty", "bounty" })
  end,
  armful = function(t, key)
    local me = go(skipped_for(t, key), "select_blind")
    t:equal(#me:view():zone("hand"), 11)
    support.play(me, 1)
    t:equal({ keys(me, "tags"), me:view().info.hand_size }, { {}, 8 })
  end,
  walk_ons = function(t, key)
    t:equal(keys(skipped_for(t, key), "jokers", "rarity"), { "common", "common" })
  end,
  masterclass = function(t, key)
    local me = t:match { give = { tags = { "carbon_copy" } } }
    go(support.stock(me, "blind_tags", { { key, blind = 1, state = { hand = "flush" } } }), "skip_blind")
    t:equal({ support.hand_type(me, "flush").level, keys(me, "tags") }, { 1 + 3 + 3, {} })
  end,
})

test("nine tags are barred from ante 1", function(t)
  for ante, want in pairs { [0] = 15, [1] = 15, [2] = 24 } do
    t:equal(support.read(t:match { state = { ante = ante } }, function(game)
      return #game:definitions("tag"):filter(function(tag) return pool.is_available(game, tag) end)
    end), want)
  end
end)

test("the totals that tags read are kept by play", function(t)
  local me = support.easy_round(t, {})
  assert(me:send("discard", support.first(me, 3)))
  support.play(me, 2)
  t:equal(me:view().state.totals,
    { hands = 1, cards_played = 2, cards_discarded = 3, unused_discards = 2, skips = 0, shops = 0 })
end)

test("two tags for jokers take a slot each, and a second perk waits for a shop of its own", function(t)
  local me = win_blind(skipped_for(t, "headhunter", nil, { "talent_scout", "lucky_dip", "lucky_dip" }))
  t:equal({ keys(me, "shop", "rarity"), keys(me, "tags") }, { { "uncommon", "rare" }, { "lucky_dip" } })
end)

test("packs from tags open one after another", function(t)
  local me, opened = skipped_for(t, "comet", nil, { "reading", "carbon_copy" }), {}
  while me:view().phase == "pack" do
    opened[#opened + 1] = me:view().state.pack.key
    go(me, "skip_pack")
  end
  t:equal({ opened, me:view().phase }, { { "tarot_crate", "planet_crate", "planet_crate" }, "blinds" })
end)
