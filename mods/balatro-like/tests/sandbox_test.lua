local test = require "hotdeck.test"
local support = require "tests.support"

local go, keys = support.go, support.keys

local function sandbox(t, start)
  return t:match { start = start, options = { sandbox = true } }
end

local function give(me, ...)
  for _, wish in ipairs { ... } do assert(me:send("give", wish)) end
  return me
end

test("a plain run has neither give nor set", function(t)
  assert(not t:match():send("give", "spark") and not t:match():send("set", { "dollars", 9 }))
end)

test("each thing goes where it belongs, with any modifiers", function(t)
  local me = give(sandbox(t), { "spark", edition = "foil" }, "gemel", { id = "spare_hand", kind = "voucher" }, "bounty")
  t:equal({ keys(me, "jokers", "edition"), keys(me, "consumables"), keys(me, "vouchers"), keys(me, "tags") },
    { { "foil" }, { "gemel" }, { "spare_hand" }, { "bounty" } })
  t:equal(give(me, "KD"):view().info.deck_size, 53)
  give(go(me, "select_blind"), { "10h", seal = "red" })
  t:equal(keys(me, "hand", "label")[9], "10H (Echo Stamp)")
end)

test("a pack opens at once, or after the round", function(t)
  t:equal(give(sandbox(t, "shop"), "joker_packet"):view().phase, "pack")
  local me = give(support.easy_round(t, { options = { sandbox = true } }), "joker_packet")
  support.play(me, 1)
  t:equal({ go(me, "cash_out"):view().phase, go(me, "skip_pack"):view().phase }, { "pack", "shop" })
end)

test("a boss starts the round again, against itself", function(t)
  local me = give(sandbox(t, "round"), "drought")
  t:equal({ keys(me, "blind"), me:view().state.discards, me:view().info.target }, { { "drought" }, 0, 600 })
  t:equal({ keys(give(me, "cold_open"), "hand"), me:view().state.discards, #keys(me, "blind_tags") }, { {}, 3, 0 })
end)

test("a lost round starts again", function(t)
  local me = give(sandbox(t, "round"), "sudden_death")
  support.play(me, 1)
  t:equal({ me:view().phase, me:view().result, #me:view():zone("deck") }, { "blinds", nil, 52 })
  t:equal(keys(go(me, "select_blind"), "blind"), { "sudden_death" })
end)

test("anything but a joker can be given in any phase, and play goes on", function(t)
  for _, start in ipairs { false, "round", "shop" } do
    local me = sandbox(t, start or nil)
    for _, kind in ipairs { "tag", "pack", "boss", "voucher", "tarot", "planet", "spectral" } do
      for _, card in ipairs(me:query("catalogue", kind)) do give(me, { id = card.definition, kind = kind }) end
    end
    while me:view().phase == "pack" do go(me, "skip_pack") end
    local view = me:view()
    assert(view:can("select_blind") or view:can("play") or view:can("leave_shop"))
  end
end)

test("set changes a figure", function(t)
  local me = sandbox(t, "round")
  for name, value in pairs { dollars = -7, hands = 9, discards = 0, ante = 5 } do
    assert(me:send("set", { name, value }))
    t:equal(me:view().state[name], value)
  end
  t:equal(me:view().info.target, 11000)
end)

test("bad input is refused with its reason, and changes nothing", function(t)
  local me = sandbox(t, "round")
  local before = me:hash()
  for _, case in ipairs {
    { "give", "sprak", 'did you mean "spark"' }, { "give", "tavern", 'the deck "Tavern" cannot be given' },
    { "give", { "KD", seal = "rde" }, 'did you mean "red"' }, { "give", { "KD", edition = {} }, "unknown edition" },
    { "give", { "spark", kind = "jokr" }, "unknown jokr" }, { "give", { "spark", kind = "tag" }, "unknown tag" },
    { "give", nil, "name one card" }, { "give", 7, "name one card" }, { "give", { "KD", "QD" }, "name one card" },
    { "give", "", "unknown" }, { "give", "1S", "unknown" },
    { "set", "ante", "name dollars" }, { "set", { "score", 5 }, "name dollars" }, { "set", { {}, 5 }, "name dollars" },
    { "set", { "ante" }, "whole number" }, { "set", { "ante", 1.5 }, "whole number" },
    { "set", { "hands", 0 }, "from 1 to" }, { "set", { "dollars", 1e300 }, "to 1000000000" },
  } do
    local sent, why = me:send(case[1], case[2])
    assert(not sent and why:find(case[3], 1, true), why)
  end
  t:equal(me:hash(), before)
end)
