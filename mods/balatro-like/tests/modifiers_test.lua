local test = require "hotdeck.test"
local support = require "tests.support"

local score = support.score

-- What a lone nine scores with each modifier. Plain, it is 14 x 1.
local NINES = {
  enhancement = { bonus = 44, mult = 14 * 5, glass = 14 * 2, stone = 55, steel = 14, gold = 14, wild = 14 },
  edition = { foil = 64, holographic = 14 * 11, polychrome = 21, negative = 14 },
  seal = { red = 23, gold = 14, blue = 14, purple = 14 },
}

for trait, wants in pairs(NINES) do
  for id, want in pairs(wants) do
    test(("a nine with the %s %s scores %d"):format(id, trait, want), function(t)
      t:equal(score(t, { hand = { { "9S", [trait] = id } } }), want)
    end)
  end
end

test("a Chameleon completes any flush", function(t)
  t:equal(score(t, { hand = { "2S", "4S", "6S", "8S", { "KH", enhancement = "wild" } } }), 65 * 4)
end)

test("Iron multiplies while held, twice with an Echo Stamp; an edition does nothing in hand", function(t)
  local held = { { "2S", enhancement = "steel", seal = "red", edition = "foil" } }
  t:equal(score(t, { hand = { "9S", "9H" }, held = held }), 28 * 4.5)
end)

test("Granite always scores, and has no rank", function(t)
  t:equal(score(t, { hand = { "9S", { "9H", enhancement = "stone" } } }), 5 + 9 + 50)
end)

--- Plays the same five cards ten times over, and returns how many are left and the player.
local function play_fifty(t, card, jokers)
  local me = support.round(t, { options = { hands = 11, hand_size = 1, ante_scaling = 1e9 }, jokers = jokers })
  for _ = 1, 10 do
    support.deal(me, { card, card, card, card, card })
    support.play(me, 5)
  end
  return #me:view():zone("spent"), me
end

test("Crystal shatters about one time in four, however often it was retriggered", function(t)
  local left = play_fifty(t, { "9S", enhancement = "glass" })
  assert(left >= 30 and left <= 45, left .. " of 50 are left")
  t:equal((play_fifty(t, { "9S", enhancement = "glass", seal = "red" })), left)
end)

test("Charmed gives its mult and its money when the chances come off", function(t)
  local hand = { { "9S", enhancement = "lucky" } }
  for factor, want in pairs { [15] = { 14 * 21, 24 }, [0] = { 14, 4 } } do
    local points, me = score(t, { hand = hand, jokers = { { "horseshoe", config = { factor = factor } } } })
    t:equal({ points, me:view().state.dollars }, want)
  end
end)

test("Gilded pays if held at the end of the round, in time for interest", function(t)
  local me = support.easy_round(t, { hand = { "9S", { "2S", enhancement = "gold" } } })
  support.play(me, 1)
  t:equal({ me:view().state.dollars, me:view().state.payout.lines[3] }, { 7, { text = "Interest", dollars = 1 } })
end)

test("a Coin Stamp pays on each pass", function(t)
  local _, me = score(t, { hand = { { "KS", seal = "gold" } }, jokers = { "curtain_call" } })
  t:equal(me:view().state.dollars, 10)
end)

test("a Star Stamp creates the last hand's planet, while there is room", function(t)
  local stamped = { "2S", seal = "blue" }
  local me = support.easy_round(t, { hand = { "9S", "9H", stamped, stamped, stamped } })
  support.play(me, 2)
  t:equal(support.keys(me, "consumables"), { "gemel", "gemel" })
end)

test("a Moon Stamp creates a tarot when discarded, while there is room", function(t)
  local stamped = { "2S", seal = "purple" }
  local me = support.round(t, { hand = { stamped, stamped }, consumables = { "gemel" } })
  assert(me:send("discard", support.first(me, 2)))
  t:equal(support.keys(me, "consumables", "kind"), { "planet", "tarot" })
end)

test("on a joker, an edition that adds comes before its effect, and one that multiplies after", function(t)
  t:equal(score(t, { hand = { "9S", "9H" }, jokers = { { "prism", edition = "holographic" } } }), 28 * 18)
  t:equal(score(t, { hand = { "9S", "9H" }, jokers = { { "spark", edition = "polychrome" } } }), 28 * 9)
  t:equal(score(t, { hand = { "9S", "9H" }, jokers = { { "ladder", edition = "foil" } } }), 78 * 2)
end)
