local test = require "hotdeck.test"
local support = require "tests.support"

local function case(name, position)
  test(name, function(t) support.check(t, position) end)
end

--- The keys of the cards that an action may choose.
local function choices(me, name)
  local keys = {}
  for _, action in ipairs(me:view().actions) do
    if action.name == name then keys[#keys + 1] = action.choice.key end
  end
  return keys
end

test("the first seat starts with 4 cards and 1 mana, and the second with 6", function(t)
  local me, them = t:match {}
  t:equal({ #me:view():zone("hand"), #me:view():zone("deck"), me:view():counter("mana") }, { 4, 20, 1 })
  assert(me:send("end_turn"))
  t:equal({ #them:view():zone("hand"), #them:view():zone("deck"), them:view():counter("mana") }, { 6, 18, 1 })
end)

test("matches deal from the whole pool, with no card twice in one", function(t)
  local seen = {}
  for seed = 1, 12 do
    t:match { seed = tostring(seed) }:edit(function(game)
      local zones = { game:zone("hand", 1), game:zone("deck", 1), game:zone("hand", 2), game:zone("deck", 2) }
      for _, zone in ipairs(zones) do
        for _, card in ipairs(zone) do
          assert(seen[card.key] ~= seed, card.key .. " is dealt twice")
          seen[card.key] = seed
        end
      end
    end)
  end
  t:match {}:edit(function(game)
    for _, card in ipairs(game:definitions("card")) do t:equal(seen[card.key] ~= nil, card.dealt, card.key) end
  end)
end)

test("a card is on offer only with the mana, the room and the target for it", function(t)
  local hand = { "shade", "quarry_ox", "scorch", "brand_iron", "oubliette" }
  local poor = support.position(t, {
    mine = { hand = hand, mana = 3, field = {} }, theirs = { field = { "quarry_ox" } },
  })
  t:equal(choices(poor, "play"), { "shade", "scorch" })
  local full = support.position(t, { mine = { hand = hand, field = { "shade", "shade", "shade", "shade", "shade" } } })
  t:equal(choices(full, "play"), { "scorch", "brand_iron", "oubliette" })
end)

test("a creature attacks once a turn, and not on the turn it arrives", function(t)
  local me, them = support.position(t, { mine = { hand = { "puffball" } } })
  support.play({ me, them }, { "play puffball" })
  t:equal(choices(me, "attack"), { "road_warden" })
  support.play({ me, them }, { "attack road_warden osric" })
  t:equal(choices(me, "attack"), {})
  support.play({ me, them }, { "end_turn", "end_turn" })
  t:equal(choices(me, "attack"), { "road_warden", "puffball" })
end)

test("guards must be attacked first, but do not stop spells", function(t)
  local me = support.position(t, { mine = { hand = { "scorch" } }, theirs = { field = { "shade", "hedge_warden" } } })
  assert(me:send("attack", "road_warden"))
  t:equal(choices(me, "answer"), { "hedge_warden" })
  assert(me:send("cancel"))
  assert(me:send("play", "scorch"))
  t:equal(choices(me, "answer"), { "road_warden", "shade", "hedge_warden", "brenna", "osric" })
end)

test("a hero's power is used once a turn", function(t)
  local me, them = support.position(t, {})
  support.play({ me, them }, { "use brenna osric" })
  t:equal(choices(me, "use"), {})
  support.play({ me, them }, { "end_turn", "end_turn" })
  t:equal(choices(me, "use"), { "brenna" })
end)

test("a trap is hidden from the other seat, even as it is played", function(t)
  local me, them = support.position(t, { mine = { hand = { "fire_pit" }, field = {} } })
  them:events()
  assert(me:send("play", "fire_pit"))
  t:equal(me:view():zone("board")[1].key, "fire_pit")
  t:equal(them:view():zone("board", 1)[1].key, nil)
  local function assert_silent(value)
    assert(value ~= "fire_pit" and value ~= "Fire Pit", "an event names the trap")
    for _, inner in pairs(type(value) == "table" and value or {}) do assert_silent(inner) end
  end
  assert_silent(them:events())
end)

test("every trap costs the same, so that its price gives nothing away", function(t)
  t:match {}:edit(function(game)
    for _, card in ipairs(game:definitions("card")) do
      if card.type == "trap" then t:equal(card.cost, 2, card.key) end
    end
  end)
end)

case("declining a spell's target gives back the card and the mana", {
  mine = { hand = { "scorch" } }, moves = { "play scorch decline" }, gives = { hand = "scorch", mana = 10 },
})

case("declining an attack's target leaves the creature ready", { moves = { "attack road_warden decline" }, gives = {} })

case("creatures wound each other at once", {
  moves = { "attack road_warden shade" },
  gives = { field = "", their_field = "quarry_ox 5/6", discard = "road_warden", their_discard = "shade" },
})

case("gear is discarded with its host", {
  mine = { field = { { "road_warden", "brand_iron" } } }, moves = { "attack road_warden quarry_ox" },
  gives = { field = "", their_field = "shade 2/2", discard = "road_warden brand_iron" },
})

case("a creature dies when it loses the gear that kept it alive", {
  mine = { field = { { "tinker", "bark_mail", wound = 4 } } }, moves = { "use tinker" }, gives = { field = "" },
})

case("an attacker that a trap kills deals no damage", {
  theirs = { traps = { "fire_pit" } }, moves = { "attack road_warden osric" }, gives = { field = "" },
})

case("a second trap waits if the first has taken the attacker away", {
  theirs = { traps = { "whirlpool", "fire_pit" } }, moves = { "attack road_warden osric" },
  gives = { field = "", hand = "road_warden", their_traps = "fire_pit" },
})

case("a trap springs once for two deaths", {
  mine = { field = { "shade", "shade" }, traps = { "seed_bed" }, hand = { "wildfire" } }, theirs = { field = {} },
  moves = { "play wildfire" }, gives = { field = "sprout 1/1 spent, sprout 1/1 spent, sprout 1/1 spent" },
})

case("a frozen creature misses one turn", {
  theirs = { field = { { "shade", frost = 1 } }, deck = { "sprout", "sprout" } },
  moves = { "end_turn", "end_turn", "end_turn", "attack shade brenna" },
  gives = { their_field = "shade 2/2 spent", life = 13 },
})

case("mana is refilled each turn, and grows to 10", {
  mine = { mana = 0, max_mana = 10 }, moves = { "end_turn", "end_turn" }, gives = { mana = 10, their_mana = 6 },
})

case("a full hand loses the turn's card", {
  theirs = { hand = { "shade", "shade", "shade", "shade", "shade", "shade", "shade", "shade", "shade" } },
  moves = { "end_turn" }, gives = { their_discard = "sprout" },
})

case("an empty deck hurts more each turn", {
  theirs = { deck = {} }, moves = { "end_turn", "end_turn", "end_turn" }, gives = { their_life = 25 - 1 - 2 },
})

test("the weather changes every fourth turn", function(t)
  local me, them = t:match {}
  support.play({ me, them }, { "end_turn", "end_turn", "end_turn" })
  t:equal(me:view():zone("weather")[1].key, "clear_skies")
  support.play({ me, them }, { "end_turn" })
  t:equal(#me:view():zone("weather"), 1)
  assert(me:view():zone("weather")[1].key ~= "clear_skies")
end)

test("a hero's fall ends the match, and two at once are a draw", function(t)
  local won = support.position(t, { theirs = { wounds = 22 } })
  support.play({ won }, { "attack road_warden osric" })
  t:equal(won:view().result.winners, { 1 })

  local drawn = support.position(t, {
    mine = { wounds = 24, field = { "cinder_imp" } }, theirs = { wounds = 24, field = { "cinder_imp" } },
  })
  support.play({ drawn }, { "attack cinder_imp cinder_imp" })
  t:equal(drawn:view().result.winners, {})
end)

test("fatigue ends a match in which nobody plays a card", function(t)
  local seats = { t:match {} }
  for _ = 1, 80 do
    if seats[1]:view().result then break end
    support.play(seats, { "end_turn" })
  end
  assert(seats[1]:view().result)
end)

test("the standing that bots go by is the same whatever is hidden", function(t)
  local one = support.position(t, { theirs = { hand = { "slag_wyrm" }, traps = { "fire_pit" }, deck = { "scorch" } } })
  local other = support.position(t, { theirs = { hand = { "sprout" }, traps = { "toll_gate" }, deck = { "shade" } } })
  t:equal(one:query("standing"), other:query("standing"))
end)
