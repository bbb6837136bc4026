local test = require "hotdeck.test"
local support = require "tests.support"

--- The planet takes its hand type to level 2, where that has these chips and mult.
local function levels(hand, chips, mult)
  return function(t, key)
    local me = support.use(t:match { give = { consumables = { key } }, state = { times_played = { [hand] = 1 } } }, key)
    local row = support.hand_type(me, hand)
    t:equal({ row.level, row.chips, row.mult, #me:view():zone("consumables") }, { 2, chips, mult, 0 })
  end
end

support.each("planet", {
  cinder = levels("high_card", 15, 2),
  gemel = levels("pair", 25, 3),
  tandem = levels("two_pair", 40, 3),
  trine = levels("three_of_a_kind", 50, 5),
  meridian = levels("straight", 60, 7),
  marina = levels("flush", 50, 6),
  hearth = levels("full_house", 65, 6),
  bastion = levels("four_of_a_kind", 90, 10),
  aurora = levels("straight_flush", 140, 12),
  quintal = levels("five_of_a_kind", 155, 15),
  halcyon = levels("flush_house", 180, 18),
  zenith = levels("flush_five", 210, 19),
})

test("a planet's text gives what its hand type gains", function(t)
  local me = t:match { give = { consumables = { "gemel" } } }
  t:equal(support.keys(me, "consumables", "text"), { "Level up Pair: +15 Chips and +1 Mult" })
end)
