local test = require "hotdeck.test"
local support = require "tests.support"

local score = support.score

test("Black Frost: hearts form hands, but score and trigger nothing", function(t)
  local heart = { "9H", enhancement = "bonus", edition = "foil", seal = "gold" }
  local points, me = score(t, {
    blind = { "black_frost" }, jokers = { "locket" }, hand = { heart, "9S" },
    held = { { "2H", enhancement = "steel" } },
  })
  t:equal({ points, me:view().state.dollars }, { 19 * 2, 4 })
end)

test("Black Frost debuffs a Chameleon, which then has only its printed suit, and spares Granite", function(t)
  local hand = { "2S", "4S", "6S", "8S", { "KC", enhancement = "wild" } }
  t:equal(score(t, { blind = { "black_frost" }, hand = hand }), 5)
  hand[5] = { "KS", enhancement = "wild" }
  t:equal(score(t, { blind = { "black_frost" }, hand = hand }), 55 * 4)
  t:equal(score(t, { blind = { "black_frost" }, hand = { { "2H", enhancement = "stone" } } }), 55)
end)

test("a debuffed card gives nothing when it is discarded or kept", function(t)
  local hand = { { "2H", seal = "purple" }, "AS", { "3H", enhancement = "gold", seal = "blue" } }
  local me = support.easy_round(t, { blind = { "black_frost" }, hand = hand })
  assert(me:send("discard", support.first(me, 1)))
  assert(me:send("play", { "AS" }))
  t:equal({ me:view().phase, me:view().state.dollars, #me:view():zone("consumables") }, { "payout", 4, 0 })
end)

test("Regicide debuffs faces, which under Masquerade is every card", function(t)
  t:equal(score(t, { blind = { "regicide" }, hand = { "KS", "KH", "2S", "2H" } }), 24 * 2)
  local hand = { "2S", { "3H", enhancement = "stone" } }
  t:equal(score(t, { blind = { "regicide" }, jokers = { "masquerade" }, hand = hand }), 5)
end)

test("Pea Souper halves the base, and a half rounds up", function(t)
  t:equal(score(t, { blind = { "pea_souper" }, hand = { "9S", "9H", "9D" } }), (15 + 27) * 2)
  t:equal(score(t, { blind = { "pea_souper" }, hand = { "9S" } }), (3 + 9) * 1)
end)

test("Quorum spends a short hand for nothing, and the preview warns of it", function(t)
  local me = support.round(t, { blind = { "quorum" }, jokers = { "spark" }, hand = { "9S", "9H" } })
  t:equal(me:query("hand", { "9S" }).refused, "A hand of fewer than 5 cards scores nothing")
  t:equal({ support.play(me, 2), me:view().state.hands }, { 0, 3 })
  t:equal(score(t, { blind = { "quorum" }, hand = { "9S", "9H", "2C", "3C", "4C" } }), 28 * 2)
end)

test("Tight Squeeze takes a card in its own round only, and never the last", function(t)
  for _, case in ipairs { { blind = 1, size = 8, want = 8 }, { blind = 3, size = 8, want = 7 },
    { blind = 3, size = 1, want = 1 } } do
    local me = t:match {
      give = { next_boss = { "tight_squeeze" } }, state = { blind = case.blind }, options = { hand_size = case.size },
    }
    assert(me:send("select_blind"))
    t:equal({ #me:view():zone("hand"), me:view().info.hand_size }, { case.want, case.want })
  end
end)

test("Tollkeeper charges for each played card, even into debt", function(t)
  local _, me = score(t, { blind = { "tollkeeper" }, hand = { "9S", "9H", "2C", "3C", "4C" } })
  t:equal(me:view().state.dollars, -1)
end)

test("no boss comes before its first ante, or again before the others have", function(t)
  t:match():edit(function(game)
    local function draw(count)
      local drawn = {}
      for i = 1, count do
        require("rules.blinds").draw_boss(game)
        drawn[i] = game:zone("next_boss"):top().key
      end
      table.sort(drawn)
      return drawn
    end
    game.state.bosses_seen = {}
    t:equal(draw(6), { "black_frost", "black_frost", "quorum", "quorum", "tight_squeeze", "tight_squeeze" })
    game.state.ante = 4
    t:equal(draw(3), { "pea_souper", "regicide", "tollkeeper" })
  end)
end)

test("with no boss, the third blind is a plain one", function(t)
  local me = support.round(t, { options = { ante_scaling = 1 }, state = { blind = 3 } })
  me:edit(function(game) game:zone("next_boss"):top():destroy() end)
  t:equal({ me:view().info.blinds[3].name, me:view().info.target }, { "Boss Blind", 600 })
end)
