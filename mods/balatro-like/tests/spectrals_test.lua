local support = require "tests.support"

local keys, use = support.keys, support.use

local SIX = { "2S", "3H", "4C", "5D", "6S", "7H" }

local function used(t, key, setup, targets)
  setup.consumables = { key }
  return use(support.round(t, setup), key, targets)
end

local function count_different(list)
  local seen, count = {}, 0
  for _, item in ipairs(list) do seen[item] = true end
  for _ in pairs(seen) do count = count + 1 end
  return count
end

local function stamps(seal)
  return function(t, key)
    t:equal(keys(used(t, key, { hand = SIX }, 1), "hand", "seal"), { seal })
  end
end

local function trades_for(count, lowest, highest)
  return function(t, key)
    assert(not t:match { give = { consumables = { key } } }:send("use", key), "it needs a hand")
    for seed = 1, 8 do
      local view = used(t, key, { hand = SIX, seed = seed }):view()
      local new = view:zone("hand"):filter(function(card) return card.enhancement end)
      t:equal({ #new, #view:zone("hand"), view.info.deck_size }, { count, 5 + count, 44 + 5 + count })
      for _, card in ipairs(new) do assert(card.rank >= lowest and card.rank <= highest and not card.rankless) end
    end
  end
end

support.each("spectral", {
  obol = stamps("gold"),
  knell = stamps("red"),
  wisp = stamps("blue"),
  nightmare = stamps("purple"),
  glamour = function(t, key)
    local editions = {}
    for seed = 1, 25 do editions[keys(used(t, key, { hand = SIX, seed = seed }, 1), "hand", "edition")[1]] = true end
    t:equal(editions, { foil = true, holographic = true, polychrome = true })
  end,
  doppelganger = function(t, key)
    local me = used(t, key, { hand = { { "KH", seal = "red" }, "2S" } }, 1)
    t:equal(keys(me, "hand", "label"), { "KH (Echo Stamp)", "2S", "KH (Echo Stamp)", "KH (Echo Stamp)" })
  end,

  procession = trades_for(3, 11, 13),
  revenant = trades_for(2, 14, 14),
  swarm = trades_for(4, 2, 10),
  shroud = function(t, key)
    local me = used(t, key, { hand = SIX })
    t:equal({ count_different(keys(me, "hand", "suit")), keys(me, "hand", "rank") }, { 1, { 2, 3, 4, 5, 6, 7 } })
  end,
  dirge = function(t, key)
    local me = used(t, key, { hand = SIX })
    t:equal({ count_different(keys(me, "hand", "rank")), count_different(keys(me, "hand", "suit")) }, { 1, 4 })
    t:equal(me:view().info.hand_size, 7)
  end,
  pyre = function(t, key)
    local view = used(t, key, { hand = SIX }):view()
    t:equal({ #view:zone("hand"), view.info.deck_size, view.state.dollars }, { 1, 44 + 1, 24 })
  end,

  ransom = function(t, key)
    local me = used(t, key, { state = { dollars = 30 } })
    t:equal({ keys(me, "jokers", "rarity"), me:view().state.dollars }, { { "rare" }, 0 })
    assert(not support.round(t, { consumables = { key }, options = { joker_slots = 0 } }):send("use", key))
  end,
  possession = function(t, key)
    local me = use(support.round(t, { jokers = { "spark", "spark" }, consumables = { key, key, key } }), key)
    t:equal(me:view().info.hand_size, 8 - 1)
    local view = use(me, key):view()
    t:equal({ keys(me, "jokers", "edition"), view.info.joker_slots }, { { "negative", "negative" }, 7 })
    t:equal(view.info.hand_size, 8 - 1 - 2)
    assert(not me:send("use", key), "no joker is plain")
  end,
  changeling = function(t, key)
    local grown = { "magpie", state = { mult = 9 }, edition = "foil" }
    local me = used(t, key, { jokers = { grown, grown, grown } })
    t:equal(keys(me, "jokers", "state"), { { mult = 9 }, { mult = 9 } })
    t:equal(keys(me, "jokers", "edition"), { "foil", "foil" })
    me = used(t, key, { jokers = { { "spark", edition = "negative" } } })
    t:equal(keys(me, "jokers", "label"), { "Spark (Ghost), sells for $3", "Spark, sells for $1" })
  end,
  coronation = function(t, key)
    local jokers = { { "prism", edition = "foil" }, "spark", { "cameo", edition = "foil", fate = "tenured" } }
    local me = used(t, key, { jokers = jokers })
    t:equal({ keys(me, "jokers"), keys(me, "jokers", "edition") }, { { "spark", "cameo" }, { "polychrome", "foil" } })
  end,
  legend = function(t, key)
    t:equal(keys(used(t, key, {}), "jokers", "rarity"), { "legendary" })
  end,
  eclipse = function(t, key)
    local levels = support.read(used(t, key, {}), function(game)
      return game:definitions("hand"):map(function(type) return game.state.levels[type.key] end)
    end)
    t:equal(levels, { 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2 })
  end,
})
