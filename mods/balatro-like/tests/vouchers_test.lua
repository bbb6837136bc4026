local test = require "hotdeck.test"
local packs = require "rules.packs"
local pool = require "rules.pool"
local stock = require "rules.stock"
local support = require "tests.support"

local go, keys = support.go, support.keys

local DRAWS = 600

--- A shop in which a voucher has been bought, after the one that it needs.
local function bought(t, key, state)
  local me = t:match { start = "shop", options = { dollars = 200, ante_scaling = 0 }, state = state }
  local needed = support.read(me, function(game) return game:definition(key, "voucher").needs end)
  for _, voucher in ipairs(needed and { needed, key } or { key }) do
    assert(support.stock(me, "shop_vouchers", { voucher }):send("buy", voucher))
  end
  return me
end

--- In the next round, these keys of the view's state or info are so.
local function gives(want)
  return function(t, key)
    local view = go(bought(t, key), "leave_shop", "select_blind"):view()
    for name, value in pairs(want) do t:equal(view.state[name] or view.info[name], value, name) end
  end
end

local function shelves(count)
  return function(t, key)
    local me = bought(t, key)
    t:equal(#me:view():zone("shop"), count, "at once")
    t:equal(#go(me, "reroll"):view():zone("shop"), count)
  end
end

--- What $3, $4, $6 and $10 become.
local function discounts(want)
  return function(t, key)
    local me = support.stock(bought(t, key), "shop", { "gemel", "obol", "tarot_parcel", "polish" })
    t:equal(keys(me, "shop", "price"), want)
  end
end

local function editions(factor)
  return function(t, key)
    local function draw(game) return pool.edition(game, "test", "joker_chance") or "none" end
    local chances = { foil = 0.02 * factor, holographic = 0.014 * factor, none = 1 - 0.037 * factor - 0.003 }
    support.expect_shares(support.shares(bought(t, key), 4000, draw), 4000, chances)
  end
end

local function rerolls_from(cost)
  return function(t, key)
    local me = bought(t, key)
    t:equal({ me:view().info.reroll_cost, go(me, "reroll"):view().info.reroll_cost }, { cost, cost + 1 })
  end
end

local function stocks(kind, weight, of_the_others)
  return function(t, key)
    local shares = support.shop_shares(bought(t, key), DRAWS, function(card) return card.kind end)
    support.expect_shares(shares, DRAWS, { [kind] = weight / (weight + of_the_others) })
  end
end

local function caps_interest(most)
  return function(t, key)
    local me = go(bought(t, key), "leave_shop", "select_blind")
    support.play(me, 1)
    t:equal(me:view().state.payout.lines[3], { text = "Interest", dollars = most })
  end
end

local function open(game, pack)
  stock.clear(game, "pack")
  packs.open(game, game:definition(pack, "pack"))
  return game:zone("pack")
end

local function boss_rerolls(t, key, most)
  local me, count = go(bought(t, key), "leave_shop"), 0
  local dollars = me:view().state.dollars
  while count < most do
    local boss = keys(me, "next_boss")[1]
    if not me:send("reroll_boss") then break end
    count = count + 1
    assert(keys(me, "next_boss")[1] ~= boss)
  end
  t:equal(me:view().state.dollars, dollars - 10 * count)
  return count, me
end

support.each("voucher", {
  extra_shelf = shelves(3),
  back_room = shelves(4),
  staff_rate = discounts { 2, 3, 4, 7 },
  trade_account = discounts { 1, 2, 3, 5 },
  polish = editions(2),
  high_gloss = editions(4),
  rummage = rerolls_from(3),
  ransack = rerolls_from(1),
  fortune_booth = stocks("tarot", 9.6, 24),
  fortune_fair = stocks("tarot", 32, 24),
  star_chart = stocks("planet", 9.6, 24),
  star_atlas = stocks("planet", 32, 24),
  card_counter = function(t, key)
    local shares = support.shop_shares(bought(t, key), DRAWS, function(card)
      return card.kind, card.kind == "card" and card.label ~= card.key .. ", $1" and "modified" or "plain"
    end)
    support.expect_shares(shares, DRAWS, { card = 4 / 32, modified = 0 })
  end,
  card_boutique = function(t, key)
    local shares = support.shop_shares(bought(t, key), DRAWS, function(card)
      return card.kind == "card" and card.enhancement and "enhanced" or "other"
    end)
    support.expect_shares(shares, DRAWS, { enhanced = 4 / 32 * 0.4 })
  end,

  velvet_pouch = gives { consumable_slots = 3 },
  candlelit_table = function(t, key)
    local shares = support.shares(bought(t, key), 200, function(game) return open(game, "tarot_packet")[1].kind end)
    support.expect_shares(shares, 200, { spectral = 0.2 })
  end,
  spyglass = function(t, key)
    local me = bought(t, key, { times_played = { flush = 3, pair = 2 } })
    local shares = support.shares(me, 100, function(game) return open(game, "planet_packet")[1].key end)
    support.expect_shares(shares, 100, { marina = 1 })
  end,
  planetarium = function(t, key)
    local me = bought(t, key)
    support.stock(me, "consumables", { "gemel", "trine", "gemel" })
    support.deal(go(me, "leave_shop", "select_blind"), { "9S", "9H" })
    t:equal(support.play(me, 2), 28 * 2 * 1.5 * 1.5)
  end,

  spare_hand = gives { hands = 5 },
  sleight = gives { hands = 6 },
  wicker_bin = gives { discards = 4 },
  dust_cart = gives { discards = 5 },
  long_sleeves = gives { hand_size = 9 },
  wide_cuffs = gives { hand_size = 10 },
  nest_egg = caps_interest(10),
  endowment = caps_interest(20),
  empty_seat = gives { joker_slots = 5, dollars = 190 },
  guest_of_honour = gives { joker_slots = 6 },
  hourglass = gives { ante = 0, hands = 3, discards = 3 },
  sundial = gives { ante = -1, hands = 3, discards = 2 },
  second_opinion = function(t, key)
    local count, me = boss_rerolls(t, key, 5)
    t:equal(count, 1)
    for _ = 1, 3 do go(support.win_blind(me), "leave_shop") end
    assert(me:send("reroll_boss"), "and again in the next ante")
  end,
  last_word = function(t, key)
    t:equal((boss_rerolls(t, key, 99)), 18, "until the $180 is gone")
  end,
})

test("vouchers come in sixteen pairs, and the second turns up only after the first", function(t)
  local function on_offer(me)
    local count, shares = 0, support.shares(me, 300, function(game) return pool.draw(game, "voucher", "test").key end)
    for _ in pairs(shares) do count = count + 1 end
    return count, shares
  end
  t:equal((on_offer(t:match())), 16)
  local count, shares = on_offer(t:match { give = { vouchers = { "polish" } } })
  t:equal({ count, shares.polish, shares.high_gloss ~= nil }, { 16, nil, true })
end)

test("there is no boss reroll without a voucher", function(t)
  assert(not t:match { options = { dollars = 50 } }:send("reroll_boss"))
end)

test("a name that comes from an id is a title", function(t)
  t:equal(keys(t:match { give = { vouchers = { "guest_of_honour" } } }, "vouchers", "name"), { "Guest of Honour" })
end)
