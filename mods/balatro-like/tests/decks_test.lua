local test = require "hotdeck.test"
local support = require "tests.support"

local go, keys = support.go, support.keys

local USUAL = { dollars = 4, hands = 4, discards = 3, hand_size = 8, joker_slots = 5, consumable_slots = 2 }

--- The first round has the usual resources but for some changes, and these vouchers and consumables.
local function starts_with(changes, vouchers, consumables)
  return function(t, key)
    local me = go(t:match { options = { deck = key } }, "select_blind")
    local view = me:view()
    for name, usual in pairs(USUAL) do t:equal(view.state[name] or view.info[name], changes[name] or usual, name) end
    t:equal({ keys(me, "vouchers"), keys(me, "consumables") }, { vouchers or {}, consumables or {} })
    return me
  end
end

--- How many cards a deck has in all, of each suit, with a face, and unlike any before.
local function census(t, key)
  local counts, seen = { cards = 0, faces = 0, different = 0 }, {}
  local function count(name) counts[name] = (counts[name] or 0) + 1 end
  for _, card in ipairs(t:match { options = { deck = key } }:query("deck")) do
    count("cards")
    count(card.suit)
    if card.key:find("^[JQK]") then count("faces") end
    if not seen[card.key] then count("different") end
    seen[card.key] = true
  end
  return counts
end

support.each("deck", {
  tavern = starts_with { discards = 4 },
  riverboat = starts_with { hands = 5 },
  heirloom = starts_with { dollars = 14 },
  carnival = starts_with { joker_slots = 6, hands = 3 },
  peacock = starts_with { hand_size = 10, joker_slots = 4 },

  caravan = starts_with({ consumable_slots = 3 }, { "velvet_pouch" }, { "chronicler", "chronicler" }),
  lighthouse = starts_with({ consumable_slots = 1 }, { "spyglass" }),
  bazaar = starts_with({}, { "fortune_booth", "star_chart", "extra_shelf" }),
  crypt = function(t, key)
    local me = starts_with({}, {}, { "coronation" })(t, key)
    local shares = support.shop_shares(me, 600, function(card) return card.kind end)
    support.expect_shares(shares, 600, { spectral = 2 / 30 })
  end,

  republic = function(t, key)
    t:equal(census(t, key),
      { cards = 40, faces = 0, different = 40, spades = 10, hearts = 10, clubs = 10, diamonds = 10 })
  end,
  harlequin = function(t, key)
    t:equal(census(t, key), { cards = 52, faces = 12, different = 26, spades = 26, hearts = 26 })
  end,
  jumble = function(t, key)
    local counts = census(t, key) -- 52 draws from 52 give about 33 different cards
    assert(counts.cards == 52 and counts.different > 25 and counts.different < 41, counts.different)
  end,

  journeyman = function(t, key)
    local me = support.easy_round(t, { options = { deck = key, dollars = 50 } })
    support.play(me, 1)
    t:equal(me:view().state.payout.total, 3 + 3 * 2 + 3 * 1)
  end,
  looking_glass = function(t, key)
    local me = t:match { options = { deck = key, ante_scaling = 0 } }
    for _, want in ipairs { {}, {}, { "carbon_copy" } } do
      t:equal(keys(go(support.win_blind(me), "leave_shop"), "tags"), want)
    end
  end,
  equinox = function(t, key)
    t:equal(t:match { options = { deck = key } }:view().info.target, 600)
    t:equal(support.score(t, { options = { deck = key }, hand = { "9S" } }), 7 * 7, "14 and 1")
    t:equal(support.score(t, { options = { deck = key }, hand = { "9S", "9H" }, jokers = { "spark" } }), 17 * 17)
  end,
})

test("with no deck named the cards are the usual, a random one is a real one, and a slip is explained", function(t)
  t:equal(census(t, "none"),
    { cards = 52, faces = 12, different = 52, spades = 13, hearts = 13, clubs = 13, diamonds = 13 })
  t:equal(keys(t:match { options = { deck = "random" } }, "run", "kind"), { "stake", "deck" })
  t:fails(function() t:match { options = { deck = "tavren" } } end, 'did you mean "tavern"')
end)
