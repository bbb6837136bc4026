local test = require "hotdeck.test"
local support = require "tests.support"

-- Each planet's hand type, and the chips and mult of that at level 2.
local PLANETS = {
  cinder = { "high_card", 15, 2 }, gemel = { "pair", 25, 3 }, tandem = { "two_pair", 40, 3 },
  trine = { "three_of_a_kind", 50, 5 }, meridian = { "straight", 60, 7 }, marina = { "flush", 50, 6 },
  hearth = { "full_house", 65, 6 }, bastion = { "four_of_a_kind", 90, 10 }, aurora = { "straight_flush", 140, 12 },
  quintal = { "five_of_a_kind", 155, 15 }, halcyon = { "flush_house", 180, 18 }, zenith = { "flush_five", 210, 19 },
}

-- Each tarot's enhancement, and the most cards that it takes.
local TAROTS = {
  porter = { "bonus", 2 }, kindler = { "mult", 2 }, charmer = { "lucky", 2 }, mimic = { "wild", 1 },
  glazier = { "glass", 1 }, smith = { "steel", 1 }, mason = { "stone", 1 }, gilder = { "gold", 1 },
}

for id, want in pairs(PLANETS) do
  test(id .. " levels up " .. want[1], function(t)
    local me = t:match { give = { consumables = { id } }, state = { times_played = { [want[1]] = 1 } } }
    assert(me:send("use", id))
    local row = support.hand_type(me, want[1])
    t:equal({ row.key, row.chips, row.mult }, want)
    t:equal(#me:view():zone("consumables"), 0)
  end)
end

for id, tarot in pairs(TAROTS) do
  local enhancement, most = unpack(tarot)
  test(("%s makes up to %d cards %s"):format(id, most, enhancement), function(t)
    local me = support.round(t, { hand = { "2S", "3S", "4S" }, consumables = { id } })
    assert(me:send("use", id))
    assert(not me:send("answer", support.first(me, most + 1)))
    assert(me:send("answer", support.first(me, most)))
    t:equal(support.keys(me, "hand", "enhancement"), { enhancement, most == 2 and enhancement or nil })
    t:equal(#me:view():zone("consumables"), 0)
  end)
end

test("a consumable's text gives the numbers of what it gives", function(t)
  local me = t:match { give = { consumables = { "gemel", "porter" } } }
  t:equal(support.keys(me, "consumables", "text"),
    { "Level up Pair: +15 Chips and +1 Mult", "Makes up to 2 cards Weighted: +30 Chips when scored" })
end)

test("a tarot's prompt holds up play, and cancelling it keeps the tarot", function(t)
  local me = support.round(t, { consumables = { "smith" } })
  assert(me:send("use", "smith"))
  t:equal(me:view().prompt.text, "Choose what becomes Iron")
  assert(not me:send("play", support.first(me, 1)))
  assert(me:send("cancel"))
  t:equal({ support.keys(me, "consumables"), support.keys(me, "hand", "enhancement") }, { { "smith" }, {} })
  assert(me:send("play", support.first(me, 1)))
end)

test("a tarot needs a hand to aim at", function(t)
  assert(not t:match { give = { consumables = { "smith" } } }:send("use", "smith"))
end)

test("a new enhancement replaces the old, and Granite gives the rank back", function(t)
  local me = support.round(t, { hand = { { "9S", enhancement = "stone" }, "9H" }, consumables = { "porter" } })
  assert(me:send("use", "porter"))
  assert(me:send("answer", support.first(me, 1)))
  t:equal(support.play(me, 2), 58 * 2)
end)
