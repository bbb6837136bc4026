--- What the tests share: setting up a round, playing it and reading what came of it.
local support = {}

local test = require "hotdeck.test"

local OUT_OF_REACH = 1000 -- an ante_scaling at which no test's hand ends the round

--- A round that is not won by accident. `setup` has the zones to give, and may have options, state and seed.
function support.round(t, setup)
  local options = { ante_scaling = OUT_OF_REACH }
  for key, value in pairs(setup.options or {}) do options[key] = value end
  return t:match {
    start = "round", options = options, state = setup.state, seed = setup.seed,
    give = { hand = setup.hand, jokers = setup.jokers, consumables = setup.consumables, blind = setup.blind },
  }
end

--- A round that any hand wins.
function support.easy_round(t, setup)
  setup.options = setup.options or {}
  setup.options.ante_scaling = 0
  return support.round(t, setup)
end

--- The first cards of the hand.
function support.first(me, count)
  return { unpack(me:view():zone("hand"), 1, count) }
end

--- Plays the first cards of the hand, and returns their points.
function support.play(me, count)
  local before = me:view().state.score
  assert(me:send("play", support.first(me, count)))
  return me:view().state.score - before
end

--- The points of setup.hand, with setup.held left in hand, and the player.
function support.score(t, setup)
  local played, hand = setup.hand, { unpack(setup.hand) }
  for _, card in ipairs(setup.held or {}) do hand[#hand + 1] = card end
  local whole = { hand = hand }
  for key, value in pairs(setup) do whole[key] = whole[key] or value end
  local me = support.round(t, whole)
  return support.play(me, #played), me
end

--- Replaces the hand in the middle of a test.
function support.deal(me, cards)
  me:edit(function(game) require("rules.deck").give(game, game:zone("hand"), cards) end)
end

--- One key of each card in a zone; its `key` by default.
function support.keys(me, zone, key)
  return me:view():zone(zone):map(function(card) return card[key or "key"] end)
end

--- The view's row for a hand type, if the player knows of it.
function support.hand_type(me, key)
  for _, row in ipairs(me:view().info.hands) do
    if row.key == key then return row end
  end
end

--- Declares a test for each case, which gets t and its key, and one more that fails if a definition has no case.
function support.each(kind, cases)
  for key, case in pairs(cases) do
    test(kind .. " " .. key, function(t) case(t, key) end)
  end
  test("every " .. kind .. " has a case", function(t)
    for _, card in ipairs(t:match():query("catalogue", kind)) do
      assert(cases[card.key] or not card.definition:find("^balatro%-like:"), card.key .. " has none")
    end
  end)
end

--- Sends each of some actions that take no choice.
function support.go(me, ...)
  for _, action in ipairs { ... } do assert(me:send(action)) end
  return me
end

--- What a function makes of the match itself.
function support.read(me, reader)
  local result
  me:edit(function(game) result = reader(game) end)
  return result
end

--- Uses a consumable, aimed at the first cards of the hand if there is a count.
function support.use(me, key, count)
  assert(me:send("use", key))
  if count then assert(me:send("answer", support.first(me, count))) end
  return me
end

--- The boss's round of ante 1, entered as a player would. `setup` is as for support.round.
function support.boss_round(t, boss, setup)
  setup = setup or {}
  local options = { ante_scaling = OUT_OF_REACH }
  for key, value in pairs(setup.options or {}) do options[key] = value end
  local me = t:match {
    options = options, seed = setup.seed, state = { blind = 3 },
    give = { next_boss = { boss }, jokers = setup.jokers, consumables = setup.consumables },
  }
  assert(me:send("select_blind"))
  if setup.hand then support.deal(me, setup.hand) end
  return me
end

--- Plays the next blind, which must be easy, and goes into the shop.
function support.win_blind(me)
  support.go(me, "select_blind")
  me:edit(function(game) require("rules.blinds").disable_boss(game) end)
  support.play(me, 1)
  return support.go(me, "cash_out")
end

--- Puts just these in a zone. Each is an id, { id, property = ... }, or a card's properties.
function support.stock(me, zone, items)
  me:edit(function(game)
    require("rules.stock").clear(game, zone)
    for _, item in ipairs(items) do
      if type(item) == "string" then item = { item } end
      local properties = {}
      for key, value in pairs(item) do properties[key] = key ~= 1 and value or nil end
      game:zone(zone):spawn(item[1] or properties, item[1] and properties)
    end
  end)
  return me
end

--- Counts the keys that `draw(game)` returns in so many calls, as shares of the calls.
function support.shares(me, calls, draw)
  local shares, BATCH = {}, 100 -- an edit has an action's budget
  for _ = 1, calls / BATCH do
    me:edit(function(game)
      for _ = 1, BATCH do
        for _, key in ipairs { draw(game) } do shares[key] = (shares[key] or 0) + 1 / calls end
      end
    end)
  end
  return shares
end

--- The shares of the keys that `describe(card)` gives to so many of the shop's cards.
function support.shop_shares(me, cards, describe)
  local stock = require "rules.stock"
  return support.shares(me, cards, function(game)
    stock.clear(game, "shop")
    stock.add_cards(game, 1)
    return describe(game:zone("shop"):top())
  end)
end

--- Fails unless each share is within three and a half standard deviations of its chance.
function support.expect_shares(shares, calls, chances)
  for key, chance in pairs(chances) do
    local share, deviation = shares[key] or 0, math.sqrt(chance * (1 - chance) / calls)
    assert(math.abs(share - chance) <= 3.5 * deviation + 1e-9, ("%s: got %.4f, want %.4f"):format(key, share, chance))
  end
end

return support
