local test = require "hotdeck.test"
local List = require "hotdeck.list"
local support = require "tests.support"

local KINDS = { "joker", "tarot", "planet", "spectral", "voucher", "pack", "tag", "boss", "deck", "stake" }

test("the preview is what the hand then scores, and changes nothing", function(t)
  local me = support.round(t, {
    hand = { { "9D", seal = "gold" }, "9H", { "2S", enhancement = "steel" } }, jokers = { "magpie", "spark" },
  })
  me:events()
  local before = me:hash()
  t:equal(me:query("score", { "9D", "9H" }), { chips = 28, mult = 3 + 1 + 4, points = 224, uncertain = false })
  t:equal({ me:hash(), me:events() }, { before, {} })
  t:equal(support.play(me, 2), 224)
end)

test("the preview tells nothing of the rolls to come, and does not disturb them", function(t)
  local scores = {}
  for seed = 1, 20 do
    local setup = { seed = seed, hand = { { "9S", enhancement = "lucky" } } }
    local me = support.round(t, setup)
    t:equal(me:query("score", { "9S" }), { chips = 14, mult = 1, points = 14, uncertain = true })
    local points = support.play(me, 1)
    t:equal(points, (support.score(t, setup)))
    scores[points] = true
  end
  t:equal(scores, { [14] = true, [14 * 21] = true })
end)

test("a forbidden hand previews as nothing", function(t)
  t:equal(support.boss_round(t, "quorum", { hand = { "9S" } }):query("score", { "9S" }).points, 0)
end)

test("the hand query names one card for each key", function(t)
  local me = support.round(t, { hand = { "9S", "9S", "9S" } })
  t:equal({ me:query("hand", { "9S" }).key, me:query("hand", { "9S", "9S" }).key }, { "high_card", "pair" })
end)

test("a selection of nothing, or outside a round, has no answer", function(t)
  local me = support.round(t, { hand = { "9S" } })
  for _, query in ipairs { "hand", "score" } do
    for _, selection in ipairs { {}, { "KD" }, { {} }, { true }, "9S", 7 } do
      t:equal(me:query(query, selection), nil)
    end
    t:equal(t:match():query(query, { "9S" }), nil)
  end
end)

test("the deck query lists every card in a fixed order, and marks those still to come", function(t)
  local me = support.round(t, {})
  assert(me:send("discard", support.first(me, 5)))
  local cards = List.new(me:query("deck"))
  t:equal({ #cards, #cards:filter(function(card) return card.left end) }, { 52, 52 - 8 - 5 })
  t:equal({ cards[1].key, cards[52].key, cards[1].id, cards[1].position }, { "2C", "AS" })
  for _, held in ipairs(me:view():zone("hand")) do t:equal(cards:find(held.key).left, false) end
end)

test("the catalogue has each definition with its text filled in, in any phase", function(t)
  local counts = {}
  for _, me in ipairs { t:match(), t:match { start = "round" }, t:match { start = "shop" } } do
    for _, kind in ipairs(KINDS) do
      local cards = List.new(me:query("catalogue", kind))
      for _, card in ipairs(cards) do assert(card.kind == kind and card.text:find("^[^{]+$"), card.key) end
      counts[kind] = #cards:filter(function(card) return card.definition:find("^balatro%-like:") end)
    end
  end
  counts.joker = nil
  t:equal(counts,
    { tarot = 22, planet = 12, spectral = 18, voucher = 32, pack = 15, tag = 24, boss = 28, deck = 15, stake = 8 })
  t:fails(function() t:match():query("catalogue", "jokr") end, 'did you mean "joker"')
end)

-- Numbers that a text words in some other way.
local UNSPOKEN = { pace = true, weight = true, lowest = true, highest = true }

test("a text follows each number of its config", function(t)
  t:match():edit(function(game)
    for _, kind in ipairs { "enhancement", "edition", "seal", unpack(KINDS, 2) } do
      for _, definition in ipairs(game:definitions(kind)) do
        for key, value in pairs(definition.config or {}) do
          if type(value) == "number" and not UNSPOKEN[key] then
            local text = game:spawn(definition, { config = { [key] = 777 } }).text
            assert(text:find("777"), ("%s: %q does not show %s"):format(definition.key, text, key))
          end
        end
      end
    end
  end)
end)
