-- Where the rules meet each other. tests/copying_test.lua has the copiers.
local test = require "hotdeck.test"
local support = require "tests.support"

local score, keys = support.score, support.keys

local PAIR = { "9S", "9H" }
local NO_HEARTS, NO_FACES = { { "blight", config = { suit = "hearts" } } }, { "regicide" }
local CERTAIN = { "horseshoe", "horseshoe", "horseshoe", "horseshoe" } -- 16 times as likely

local function wild(key) return { key, enhancement = "wild" } end
local function stone(key) return { key, enhancement = "stone" } end

--- The type of some cards, and the places of those that score.
local function classify(t, hand, jokers)
  local me = support.round(t, { hand = hand, jokers = jokers })
  local ids, places = keys(me, "hand", "id"), {}
  for place, id in ipairs(ids) do places[id] = place end
  local found, scoring = me:query("hand", ids), ""
  for _, id in ipairs(found.scoring) do scoring = scoring .. places[id] end
  return found.key .. " " .. scoring
end

local function dollars(me)
  return me:view().state.dollars
end

test("retriggers add, never multiply", function(t)
  local jokers = { "curtain_call", "woodpecker", "music_box" }
  t:equal(score(t, { hand = { { "KS", seal = "red" } }, jokers = jokers }), 5 + (1 + 1 + 1 + 2 + 1) * 10)
  local held = { { "QS", seal = "red" } }
  t:equal(score(t, { hand = PAIR, held = held, jokers = { "echo", "echo", "tiara" } }), 28 * (2 + 4 * 13))
end)

test("retriggers add: rolls, money and growth come on every pass", function(t)
  local jokers = { "curtain_call", "magpie", "miners_lamp", { "autograph", config = { one_in = 1 } } }
  local points, me = score(t, { hand = { { "KD", seal = "red" } }, jokers = jokers })
  t:equal({ points, dollars(me) }, { 35 * 4, 4 + 3 * (1 + 2) })

  me = select(2, score(t, { hand = { "KD" }, jokers = { { "curtain_call", config = { times = 99 } }, "autograph" } }))
  local paid = (dollars(me) - 4) / 2
  assert(paid > 30 and paid < 70, "a hundred even chances came off " .. paid .. " times")
end)

test("debuffed cards form hands, but give no chips, modifiers or triggers", function(t)
  local fancy = { "9H", enhancement = "mult", edition = "foil", seal = "gold" }
  local jokers = { "locket", "unicycle", "music_box", "tiara" }
  local points, me = score(t, { hand = { "9S", fancy }, held = { "QH" }, jokers = jokers, blind = NO_HEARTS })
  t:equal({ points, dollars(me) }, { (10 + 2 * 39) * 2, 4 })
end)

test("debuffed cards set off no joker that looks through the hand", function(t)
  t:equal(score(t, { hand = { "KH", "KS" }, jokers = { "spotlight" }, blind = NO_HEARTS }), 20 * 4)
  t:equal(score(t, { hand = { "KH" }, jokers = { "house_of_cards" }, blind = NO_HEARTS }), 5 * 2)
  t:equal(score(t, { hand = { "9C", "9H" }, jokers = { "club_soda" }, blind = NO_HEARTS }), 19 * 2)
  t:equal(score(t, { hand = { "9C", "9H", "9S", "9D" }, jokers = { "bouquet" }, blind = NO_HEARTS }), 87 * 7)
  t:equal(score(t, { hand = { { "9H", enhancement = "mult" } }, jokers = { "leech" }, blind = NO_HEARTS }), 5)
end)

test("debuffed cards: a wild has only its printed suit, and a stone gives nothing", function(t)
  t:equal(score(t, { hand = { "2S", "4S", "6S", "8S", wild "10D" }, blind = NO_HEARTS }), 5)
  t:equal(score(t, { hand = { "2S", "4S", "6S", "8S", wild "10S" }, blind = NO_HEARTS }), 55 * 4)
  t:equal(score(t, { hand = { stone "2S" }, jokers = { "masquerade" }, blind = NO_FACES }), 5)
end)

test("a debuffed joker loses its effect and its edition's, but keeps a Ghost's slot", function(t)
  local jokers = { { "spark", edition = "foil", off = true }, { "satchel", edition = "negative", off = true } }
  local points, me = score(t, { hand = PAIR, jokers = jokers })
  t:equal({ points, me:view().info.hand_size, me:view().info.joker_slots }, { 28 * 2, 8, 6 })
end)

test("wild cards trigger every suit's joker, and every suit's boss debuffs them", function(t)
  t:equal(score(t, { hand = { wild "9S" }, jokers = { "locket", "kite", "trowel", "cudgel" } }), 14 * 13)
  for _, boss in ipairs { "blight", "black_frost", "rust", "smog" } do
    t:equal(score(t, { hand = { wild "9S" }, blind = { boss } }), 5, boss)
  end
end)

test("wild cards fill one suit each, where several are wanted", function(t)
  local jokers = { "bouquet" }
  t:equal(score(t, { hand = { wild "9S", "9H", "9D" }, jokers = jokers }), 57 * 3)
  t:equal(score(t, { hand = { wild "9S", "9S", "5S", "5H" }, jokers = jokers }), 48 * 2)
  t:equal(score(t, { hand = { wild "9S", wild "9S", "5S", "5H" }, jokers = jokers }), 48 * 6)
end)

test("when all are faces, the face boss debuffs the whole deck", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "masquerade" }, blind = NO_FACES }), 10 * 2)
end)

test("stone cards match no rank or suit, played or held", function(t)
  local jokers = { "locket", "golden_coach", "cameo", "throne" }
  t:equal(score(t, { hand = { stone "KH" }, held = { stone "KS" }, jokers = jokers }), 55)
  t:equal(classify(t, { "KS", stone "KH" }), "high_card 12")
  t:equal(classify(t, { "2H", "4H", "6H", "8H", stone "10H" }), "high_card 45")
end)

test("stone cards are faces when all are, and alone are a high card", function(t)
  t:equal(score(t, { hand = { stone "2S" }, jokers = { "masquerade", "cameo" } }), 85)
  t:equal(classify(t, { stone "2S", stone "2S", stone "2S", stone "2S", stone "2S" }), "high_card 12345")
end)

test("stone cards have their rank and suit again once the enhancement goes", function(t)
  local leech = { "leech", config = { gain = 0 } }
  t:equal(score(t, { hand = { stone "KH" }, jokers = { leech, "locket", "cameo" } }), (5 + 10 + 30) * 4)
end)

test("aces are high or low, never both", function(t)
  t:equal(score(t, { hand = { "AS", "2H", "3C", "4D", "5S" } }), (30 + 11 + 14) * 4)
  t:equal(classify(t, { "10S", "JH", "QC", "KD", "AS" }), "straight 12345")
  t:equal(classify(t, { "QS", "KH", "AC", "2D", "3S" }), "high_card 3")
  t:equal(classify(t, { "10S", "KH" }), "high_card 2")
end)

test("gaps allow one missing rank at every step, and do not wrap", function(t)
  local jokers = { "stepping_stones" }
  t:equal(classify(t, { "AS", "3H", "5C", "7D", "9S" }, jokers), "straight 12345")
  t:equal(classify(t, { "6S", "8H", "10C", "QD", "AS" }, jokers), "straight 12345")
  t:equal(classify(t, { "2S", "3H", "6C", "7D", "8S" }, jokers), "high_card 5")
  t:equal(classify(t, { "JS", "KH", "AC", "3D", "5S" }, jokers), "high_card 3")
end)

test("four-card hands: an unrelated fifth card does not score, but a repeated rank does", function(t)
  t:equal(classify(t, { "2S", "3H", "4C", "5D", "KS" }, { "clover" }), "straight 1234")
  t:equal(classify(t, { "2S", "3H", "4C", "5D", "5S" }, { "clover" }), "straight 12345")
end)

test("four-card hands: a straight and a flush of different cards are a straight flush", function(t)
  t:equal(classify(t, { "2S", "3S", "4S", "5D", "KS" }, { "clover" }), "straight_flush 12345")
end)

test("four-card hands: a full house or five of a kind with four of a suit is its flush form", function(t)
  t:equal(classify(t, { "9S", "9S", "9S", "5S", "5D" }, { "clover" }), "flush_house 12345")
  t:equal(classify(t, { "9S", "9S", "9S", "9S", "9D" }, { "clover" }), "flush_five 12345")
end)

test("contains differs from is", function(t)
  local jokers = { "bookends", "trident", "roller_skate" } -- 50 for a pair, 100 for three, 80 for two pair
  t:equal(score(t, { hand = { "9S", "9H", "9D", "5C", "5D" }, jokers = jokers }), (77 + 230) * 4)
  t:equal(score(t, { hand = { "9S", "9H", "9D", "9C" }, jokers = jokers }), (96 + 150) * 7)
  t:equal(score(t, { hand = { "9S", "9H", "9D", "9C", "9C" }, jokers = jokers }), (165 + 150) * 12)
  t:equal(dollars(select(2, score(t, { hand = { "9S", "9H", "9D", "5C", "5D" }, jokers = { "menu_board" } }))), 4)
end)

test("order changes results, among jokers, cards and held cards", function(t)
  t:equal(score(t, { hand = PAIR, jokers = { "spark", "lovebirds" } }), 28 * 12)
  t:equal(score(t, { hand = PAIR, jokers = { "lovebirds", "spark" } }), 28 * 8)
  local adds, doubles = { "9S", enhancement = "mult" }, { "9H", enhancement = "glass" }
  t:equal(score(t, { hand = { adds, doubles } }), 28 * 12)
  t:equal(score(t, { hand = { doubles, adds } }), 28 * 8)
  t:equal(score(t, { hand = PAIR, held = { "QS", "KS" }, jokers = { "throne", "tiara" } }), 28 * 22.5)
  t:equal(score(t, { hand = PAIR, held = { "KS", "QS" }, jokers = { "throne", "tiara" } }), 28 * 16)
end)

test("order changes results before the hand scores: gilding, then draining", function(t)
  local leech = { "leech", config = { gain = 1 } }
  local points, me = score(t, { hand = { "KS" }, jokers = { "gold_leaf", leech, "gold_tooth" } })
  t:equal({ points, dollars(me) }, { 15 * 2, 4 })
  points, me = score(t, { hand = { "KS" }, jokers = { leech, "gold_leaf", "gold_tooth" } })
  t:equal({ points, dollars(me) }, { 15, 8 })
end)

test("removal during a phase: a joker that goes does not cost the next its turn", function(t)
  local stub = { "candle", state = { chips = 5 } }
  local _, me = score(t, { hand = PAIR, jokers = { stub, stub, "candle" } })
  t:equal(keys(me, "jokers", "state"), { { chips = 95 } })
end)

test("removal during a phase: a joker that has been eaten does not act", function(t)
  local me = support.go(t:match { give = { jokers = { "flytrap", "fortune_cookie", "chisel" } } }, "select_blind")
  t:equal({ keys(me, "jokers"), keys(me, "consumables"), #me:query("deck") }, { { "flytrap", "chisel" }, {}, 53 })
end)

test("removal during a phase: every Crystal card scores before any shatters, and the jokers are told", function(t)
  local hand = { { "KS", enhancement = "glass" }, { "KH", enhancement = "glass" } }
  local points, me = score(t, { hand = hand, jokers = { "mosaic", "guillotine", unpack(CERTAIN) } })
  local states = keys(me, "jokers", "state")
  t:equal({ points, states[1].factor, states[2].factor }, { 30 * 8, 2.5, 3 })
end)

test("removal during a phase: creations never overfill the slots", function(t)
  local jokers = { "begging_bowl", "shooting_star", "planchette" }
  local _, me = score(t, { hand = { "2S", "3S", "4S", "5S", "6S" }, jokers = jokers })
  t:equal(keys(me, "consumables", "kind"), { "tarot", "planet" })
end)

test("score previews are pure: nothing grows, is paid, made or drawn", function(t)
  local setup = {
    hand = { { "8D", enhancement = "lucky" } },
    jokers = { "magpie", "miners_lamp", "begging_bowl", "tracing_paper", "whetstone", "orrery", "signet" },
  }
  local asked, unasked = support.round(t, setup), support.round(t, setup)
  t:equal(asked:query("score", { "8D" }).uncertain, true)
  t:equal(asked:hash(), unasked:hash())
  t:equal(support.play(asked, 1), support.play(unasked, 1))
  t:equal(asked:hash(), unasked:hash())
end)

test("each purpose has its own stream: a joker's rolls leave the shuffle alone", function(t)
  local function second_hand(jokers)
    local me = support.easy_round(t, { jokers = jokers })
    support.play(me, 1)
    return keys(support.go(me, "cash_out", "reroll", "leave_shop", "select_blind"), "hand")
  end
  t:equal(second_hand { "orrery", "tip_jar", "weathervane", "dice_cup" }, second_hand { "dice_cup" })
end)
