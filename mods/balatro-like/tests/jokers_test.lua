local test = require "hotdeck.test"
local support = require "tests.support"

local round, play, score = support.round, support.play, support.score

local PAIR, FLUSH, STRAIGHT = { "9S", "9H" }, { "2H", "4H", "6H", "8H", "10H" }, { "2S", "3H", "4C", "5D", "6S" }

-- A joker, its text, and hands with what each scores beside it.
local CASES = {
  { "spark", "+4 Mult", { hand = PAIR, want = 28 * 6 } },
  { "ballast", "+60 Chips", { hand = PAIR, want = 88 * 2 } },
  { "prism", "x1.5 Mult", { hand = PAIR, want = 28 * 3 } },
  { "anchor", "+30 Chips for each discard left",
    { hand = PAIR, want = 118 * 2 }, { hand = PAIR, state = { discards = 0 }, want = 28 * 2 } },
  { "beehive", "+3 Mult for each Joker you own",
    { hand = PAIR, want = 28 * 5 }, { hand = PAIR, jokers = { "beehive", "satchel" }, want = 28 * 8 } },
  { "cameo", "+30 Chips for each scored face card",
    { hand = { "KS", "KH", "QS" }, want = 90 * 2 }, { hand = { "AS" }, want = 16 } },
  { "clover", "Straights and Flushes need only 4 cards",
    { hand = { "2H", "4H", "6H", "8H", "KS" }, want = 55 * 4 }, { hand = { "2S", "3H", "4C", "5D" }, want = 44 * 4 } },
  { "curtain_call", "Scored face cards trigger 1 more time",
    { hand = { "JS" }, want = 25 }, { hand = { "10S" }, want = 15 } },
  { "echo", "Cards held in hand trigger 1 more time",
    { hand = PAIR, held = { { "2S", enhancement = "steel" } }, want = 28 * 4.5 } },
  { "ladder", "+100 Chips if the hand contains Straight",
    { hand = STRAIGHT, want = 150 * 4 }, { hand = PAIR, want = 28 * 2 } },
  { "last_train", "x3 Mult on the last hand of a round",
    { hand = PAIR, state = { hands = 1 }, want = 28 * 6 }, { hand = PAIR, state = { hands = 2 }, want = 28 * 2 } },
  { "locket", "+3 Mult for each scored card of hearts", { hand = { "9S", "9H", "2H" }, want = 28 * 5 } },
  { "masquerade", "Every card is a face card", { hand = PAIR, jokers = { "masquerade", "cameo" }, want = 88 * 2 } },
  { "monsoon", "x2 Mult if the hand contains Flush", { hand = FLUSH, want = 65 * 8 }, { hand = PAIR, want = 28 * 2 } },
  { "spotlight", "The first scored face card gives x2 Mult",
    { hand = { "QS", "KS", "KH" }, want = 30 * 4 }, { hand = PAIR, want = 28 * 2 } },
  { "stepping_stones", "Straights may skip 1 rank at each step",
    { hand = { "AS", "3H", "5C", "7D", "9S" }, want = 65 * 4 },
    { hand = { "2S", "3H", "4C", "5D", "8S" }, want = 13 } },
  { "throne", "x1.5 Mult for each K held in hand", { hand = PAIR, held = { "KS", "KH", "QS" }, want = 28 * 4.5 } },
  { "tiara", "+13 Mult for each Q held in hand", { hand = { "QS" }, held = { "QH", "KS", "QD" }, want = 15 * 27 } },
  { "twin_cherries", "+8 Mult if the hand contains Pair",
    { hand = { "9S", "9H", "9D" }, want = 57 * 11 }, { hand = { "9S" }, want = 14 } },
  { "umbrella", "Every played card scores", { hand = { "9S", "9H", "2C" }, want = 30 * 2 } },
  { "parrot", "Copies the Joker to its right",
    { hand = PAIR, jokers = { "ballast", "parrot", "spark" }, want = 88 * 10 }, { hand = PAIR, want = 28 * 2 } },
  { "understudy", "Copies the leftmost Joker",
    { hand = PAIR, jokers = { "spark", "ballast", "understudy" }, want = 88 * 10 }, { hand = PAIR, want = 28 * 2 } },
}

for _, case in ipairs(CASES) do
  local id, text = case[1], case[2]
  test(id .. ": " .. text, function(t)
    for i = 3, #case do
      local setup = case[i]
      local points, me = score(t, {
        hand = setup.hand, held = setup.held, state = setup.state, jokers = setup.jokers or { id },
      })
      t:equal(points, setup.want, table.concat(setup.hand, " "))
      t:equal(me:view():zone("jokers"):find(id).text, text)
    end
  end)
end

test("Candle burns down with each hand, and then out", function(t)
  local points, me = score(t, { hand = PAIR, jokers = { "candle" } })
  t:equal(points, 128 * 2)
  t:equal(me:view():zone("jokers")[1].text, "+95 Chips, and burns down by 5 with each hand")
  points, me = score(t, { hand = PAIR, jokers = { { "candle", state = { chips = 5 } } } })
  t:equal({ points, #me:view():zone("jokers") }, { 33 * 2, 0 })
end)

test("Magpie gains for each scored Diamond, at once and for good", function(t)
  local points, me = score(t, { hand = { "9D", "9D", "2D" }, jokers = { "magpie" } })
  t:equal(points, 28 * 4)
  support.deal(me, PAIR)
  t:equal(play(me, 2), 28 * 4)
end)

test("Crossroads gives the hand or the discards that are chosen", function(t)
  for choice, want in ipairs { { 5, 3 }, { 4, 5 } } do
    local me = t:match { give = { jokers = { "crossroads" } } }
    assert(me:send("select_blind"))
    t:equal(me:view().prompt.text, "Which way?")
    assert(me:send(me:view().actions[choice]))
    t:equal({ me:view().state.hands, me:view().state.discards }, want)
  end
end)

test("Horseshoe doubles a listed chance and its text, and two of them stack", function(t)
  local me = round(t, { jokers = { "orrery", "horseshoe" } })
  t:equal(me:view():zone("jokers")[1].text, "2 in 4 chance to level up the played hand")
  me = round(t, { jokers = { "orrery", "horseshoe", "horseshoe" } })
  for _ = 1, 3 do play(me, 1) end
  t:equal(support.hand_type(me, "high_card").level, 4)
end)

test("Orrery levels the hand up before it scores, if the chance comes off", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { { "orrery", config = { one_in = 1 } } } }), 43 * 3)
  t:equal(score(t, { hand = PAIR, jokers = { { "orrery", config = { one_in = 1e9 } } } }), 28 * 2)
end)

test("Piggy Bank adds a line to the payout", function(t)
  local me = support.easy_round(t, { jokers = { "piggy_bank" } })
  play(me, 1)
  t:equal(me:view().state.payout.lines[3], { text = "Piggy Bank", dollars = 4 })
end)

test("Satchel holds one more card, but not from the shop's shelf", function(t)
  for zone, want in pairs { jokers = 9, shop = 8 } do
    local me = t:match { give = { [zone] = { "satchel" } } }
    assert(me:send("select_blind"))
    t:equal(#me:view():zone("hand"), want, zone)
  end
end)

test("Signet stamps the first scoring card that has none, once a round", function(t)
  local _, me = score(t, { hand = { "2C", { "9S", seal = "gold" }, "9H", "9D" }, jokers = { "signet" } })
  support.deal(me, PAIR)
  play(me, 2)
  me:edit(function(game)
    local stamped = game:zone("spent"):map(function(card) return card.seal ~= nil end)
    t:equal(stamped, { false, true, true, false, false, false })
  end)
end)
