local test = require "hotdeck.test"
local support = require "tests.support"

local go, keys = support.go, support.keys

local DRAWS = 600

local function at(t, level)
  return t:match { options = { stake = level } }
end

local function targets(me)
  local listed = {}
  for ante = 0, 8 do
    me:edit(function(game) game.state.ante = ante end)
    listed[ante + 1] = me:view().info.target
  end
  return listed
end

local function rewards(me)
  local blinds = me:view().info.blinds
  return { blinds[1].reward, blinds[2].reward, blinds[3].reward }
end

--- The shares of a joker that can be kept which get each fate and lease.
local function expect_stickers(t, level, chances)
  local shares = support.shares(at(t, level), DRAWS, function(game)
    local joker = require("rules.pool").show(game, "shop", game:definition("spark", "joker"))
    local fate, lease = joker.fate or "", joker.lease or ""
    joker:destroy()
    return fate, lease
  end)
  support.expect_shares(shares, DRAWS, chances)
end

support.each("stake", {
  tin = function(t)
    t:equal(targets(at(t, 1)), { 100, 300, 800, 2000, 5000, 11000, 20000, 35000, 50000 })
    t:equal(rewards(at(t, 1)), { 3, 4, 5 })
  end,
  copper = function(t)
    t:equal(rewards(at(t, 2)), { 0, 4, 5 })
    t:equal(support.win_blind(t:match { options = { stake = 2, ante_scaling = 0 } }):view().state.dollars, 4 + 3)
  end,
  jade = function(t)
    t:equal(targets(at(t, 3)), { 100, 300, 900, 2600, 8000, 20000, 36000, 60000, 100000 })
    expect_stickers(t, 3, { tenured = 0 })
  end,
  onyx = function(t) expect_stickers(t, 4, { tenured = 0.3, fading = 0, hired = 0 }) end,
  lapis = function(t)
    t:equal(go(at(t, 4), "select_blind"):view().state.discards, 3)
    t:equal(go(at(t, 5), "select_blind"):view().state.discards, 2)
  end,
  amethyst = function(t)
    t:equal(targets(at(t, 6)), { 100, 300, 1000, 3200, 9000, 25000, 60000, 110000, 200000 })
  end,
  amber = function(t) expect_stickers(t, 7, { tenured = 0.3, fading = 0.3, hired = 0 }) end,
  platinum = function(t) expect_stickers(t, 8, { tenured = 0.3, fading = 0.3, hired = 0.3 }) end,
})

test("stakes add up, and there are no more than eight", function(t)
  t:equal(keys(at(t, 3), "run"), { "tin", "copper", "jade" })
  t:fails(function() at(t, 9) end, 'option "stake" must be from 1 to 8, not 9')
end)

test("a joker that is meant to go is never Tenured", function(t)
  local shares = support.shop_shares(at(t, 4), DRAWS, function(card)
    return card.fate and (card.keepable and "keepable" or "perishable") or ""
  end)
  assert(shares.keepable and not shares.perishable)
end)

support.each("fate", {
  tenured = function(t, key)
    local me = t:match { give = { jokers = { { "spark", fate = key } } } }
    t:equal({ me:send("sell", "spark") }, { nil, "A Tenured Joker cannot be sold" })
    t:equal(support.read(me, function(game) return require("rules.run").destroy(game:zone("jokers")[1]) end), false)
    t:equal(keys(me, "jokers"), { "spark" })
  end,
  fading = function(t, key)
    local jokers, points = { { "spark", fate = key, edition = "foil" } }, {}
    local me = t:match { options = { ante_scaling = 0 }, give = { jokers = jokers } }
    for round = 1, 6 do
      go(me, "select_blind"):edit(require("rules.blinds").disable_boss)
      support.deal(me, { "9S" })
      points[round] = support.play(me, 1)
      go(me, "cash_out", "leave_shop")
    end
    t:equal(points, { 320, 320, 320, 320, 320, 14 })
    assert(me:send("sell", "spark"))
  end,
})

support.each("lease", {
  hired = function(t, key)
    local me = t:match { start = "shop", options = { ante_scaling = 0, dollars = 2 } }
    assert(support.stock(me, "shop", { { "prism", lease = key, edition = "foil" } }):send("buy", "prism"))
    t:equal({ me:view().state.dollars, keys(me, "jokers", "sell_value") }, { 1, { 1 } })
    support.play(go(me, "leave_shop", "select_blind"), 1)
    t:equal(me:view().state.dollars, 1 - 3)
  end,
})
