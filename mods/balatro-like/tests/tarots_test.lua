local test = require "hotdeck.test"
local support = require "tests.support"

local keys, use = support.keys, support.use

local function holding(t, key, setup)
  setup.consumables = { key, unpack(setup.consumables or {}) }
  return support.round(t, setup)
end

--- Uses a tarot on as many cards as it takes, once one more has been refused.
local function use_on_most(t, key, most, hand)
  local me = use(holding(t, key, { hand = hand }), key)
  assert(not me:send("answer", support.first(me, most + 1)))
  assert(me:send("answer", support.first(me, most)))
  t:equal(keys(me, "consumables"), {})
  return me
end

local function enhances(enhancement, most)
  return function(t, key)
    local me = use_on_most(t, key, most, { "2S", "3S", "4S" })
    t:equal(keys(me, "hand", "enhancement"), { enhancement, most == 2 and enhancement or nil })
  end
end

local function dyes(to, from)
  return function(t, key)
    local me = use_on_most(t, key, 3, { "2" .. from, "3" .. from, "4" .. from, "5" .. from })
    t:equal(keys(me, "hand"), { "2" .. to, "3" .. to, "4" .. to, "5" .. from })
  end
end

local function makes_two(kind)
  return function(t, key)
    t:equal(keys(use(holding(t, key, {}), key), "consumables", "kind"), { kind, kind })
    t:equal(#use(holding(t, key, { consumables = { "obol" } }), key):view():zone("consumables"), 2, "with room for one")
  end
end

local function dollars_after(t, key, setup)
  return use(holding(t, key, setup), key):view().state.dollars
end

support.each("tarot", {
  porter = enhances("bonus", 2),
  kindler = enhances("mult", 2),
  charmer = enhances("lucky", 2),
  mimic = enhances("wild", 1),
  glazier = enhances("glass", 1),
  smith = enhances("steel", 1),
  mason = enhances("stone", 1),
  gilder = enhances("gold", 1),

  sexton = dyes("S", "H"),
  suitor = dyes("H", "S"),
  forester = dyes("C", "S"),
  jeweller = dyes("D", "S"),

  herald = function(t, key)
    t:equal(keys(use_on_most(t, key, 2, { "KS", "AH", "9C" }), "hand"), { "AS", "2H", "9C" })
  end,
  reaper = function(t, key)
    local me = use_on_most(t, key, 2, { "KS", "AH", "9C" })
    t:equal({ keys(me, "hand"), me:view().info.deck_size }, { { "9C" }, 44 + 1 })
  end,
  forger = function(t, key)
    local hand = { { "2S", seal = "red" }, { "KH", enhancement = "glass", edition = "foil", bonus_chips = 5 } }
    local me = use(holding(t, key, { hand = hand }), key)
    assert(not me:send("answer", support.first(me, 1)))
    assert(me:send("answer", support.first(me, 2)))
    t:equal(keys(me, "hand", "label"), { "KH (Crystal) (Silvered)", "KH (Crystal) (Silvered)" })
    t:equal(keys(me, "hand", "chips"), { 15, 15 })
  end,

  chronicler = function(t, key)
    local me = holding(t, key, { consumables = { key, "gemel", "eclipse" }, options = { consumable_slots = 4 } })
    assert(not me:send("use", key), "nothing has been used yet")
    for _, next in ipairs { "gemel", "eclipse", key, key } do use(me, next) end
    t:equal(keys(me, "consumables"), { "gemel", "gemel" })
  end,
  stargazer = makes_two("planet"),
  dealer = makes_two("tarot"),
  impresario = function(t, key)
    t:equal(#use(holding(t, key, {}), key):view():zone("jokers"), 1)
    assert(not holding(t, key, { options = { joker_slots = 0 } }):send("use", key))
  end,

  miser = function(t, key)
    for before, after in pairs { [-3] = -3, [7] = 14, [21] = 41 } do
      t:equal(dollars_after(t, key, { state = { dollars = before } }), after)
    end
  end,
  appraiser = function(t, key)
    t:equal(dollars_after(t, key, { jokers = { "spark", { "spark", sell_bonus = 5 } } }), 4 + 1 + 6)
    t:equal(dollars_after(t, key, { jokers = { { "spark", sell_bonus = 60 } } }), 4 + 50)
  end,
  gambler = function(t, key)
    assert(not holding(t, key, { jokers = { { "spark", edition = "foil" } } }):send("use", key))
    local shares = support.shares(t:match { give = { jokers = { "spark" } } }, 400, function(game)
      local joker = game:zone("jokers"):top()
      joker.edition = nil
      require("rules.items").use(game, 1, game:zone("consumables"):spawn(key))
      return joker.edition or "none"
    end)
    support.expect_shares(shares, 400, { none = 0.75, foil = 0.125, holographic = 0.0875, negative = 0 })
  end,
})

test("a tarot explains the enhancement that it gives", function(t)
  local porter = t:match { give = { consumables = { "porter" } } }:view():zone("consumables")[1]
  t:equal({ porter.text, porter.modifiers[1].text }, { "Makes up to 2 cards Weighted", "+30 Chips when scored" })
end)

test("a tarot's prompt holds up play, and cancelling it keeps the tarot", function(t)
  local me = use(holding(t, "smith", {}), "smith")
  t:equal(me:view().prompt.text, "Smith: choose a card")
  assert(not me:send("play", support.first(me, 1)))
  assert(me:send("cancel"))
  t:equal({ keys(me, "consumables"), keys(me, "hand", "enhancement") }, { { "smith" }, {} })
  assert(me:send("play", support.first(me, 1)))
end)

test("a tarot needs enough of a hand to aim at", function(t)
  assert(not t:match { give = { consumables = { "smith" } } }:send("use", "smith"))
  t:equal({ holding(t, "forger", { hand = { "2S" } }):send("use", "forger") }, { nil, "It needs more cards in hand" })
end)

test("a new enhancement replaces the old, and Granite gives the rank back", function(t)
  local me = use(holding(t, "porter", { hand = { { "9S", enhancement = "stone" }, "9H" } }), "porter", 1)
  t:equal(support.play(me, 2), 58 * 2)
end)

test("a Ghost consumable takes its slot with it", function(t)
  local me = support.round(t, { consumables = { { "dealer", edition = "negative" }, "gemel", "trine" } })
  t:equal(me:view().info.consumable_slots, 3)
  assert(not me:send("use", "dealer"))
end)
