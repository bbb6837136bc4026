--- What the tests share: setting up a round, playing it and reading what came of it.
local support = {}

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

return support
