local test = require "hotdeck.test"
local blinds = require "rules.blinds"
local support = require "tests.support"

local against, deal, go, keys, play = support.boss_round, support.deal, support.go, support.keys, support.play

local function points(t, boss, hand, jokers)
  return play(against(t, boss, { hand = hand, jokers = jokers }), #hand)
end

local function count_hidden(me, zone)
  return #me:view():zone(zone or "hand"):filter(function(card) return card.hidden end)
end

local function discard(me, count)
  assert(me:send("discard", support.first(me, count)))
  return me
end

--- The points of each of some hands, played in turn.
local function in_turn(me, hands)
  local scored = {}
  for i, hand in ipairs(hands) do
    deal(me, hand)
    scored[i] = play(me, #hand)
  end
  return scored
end

local function debuffs(want)
  return function(t, key)
    local me = against(t, key, { hand = { "2S", "2H", "2C", "2D" } })
    t:equal(keys(me, "hand", "debuffed"), { want == "S", want == "H", want == "C", want == "D" })
    t:equal(play(me, 4), (60 + 6) * 7)
  end
end

local function targets(want)
  return function(t, key) t:equal(against(t, key, { options = { ante_scaling = 1 } }):view().info.target, want) end
end

support.each("boss", {
  rust = debuffs "S",
  black_frost = debuffs "H",
  blight = debuffs "C",
  smog = debuffs "D",
  regicide = function(t, key) t:equal(points(t, key, { "KS", "KH", "2S", "2H" }), (20 + 4) * 2) end,
  long_memory = function(t, key)
    local me = t:match { options = { ante_scaling = 0 } }
    for round = 1, 5 do
      go(me, "select_blind"):edit(blinds.disable_boss)
      deal(me, { { "2S", bonus_chips = round } })
      play(me, 1)
      go(me, "cash_out", "leave_shop")
    end
    go(support.stock(me, "next_boss", { key }), "select_blind")
    local debuffed = require("hotdeck.list").new(me:query("deck")):filter(function(card) return card.debuffed end)
    local rounds = debuffed:map(function(card) return card.played_in end)
    assert(#rounds > 0 and not rounds:find(function(round) return round < 4 end), tostring(rounds))
  end,

  cold_open = function(t, key)
    local me = against(t, key)
    t:equal({ count_hidden(me), count_hidden(discard(me, 3)) }, { 8, 5 })
  end,
  flicker = function(t, key)
    local hidden = 0
    for seed = 1, 10 do
      hidden = hidden + count_hidden(against(t, key, { seed = seed, options = { hand_size = 52 } }))
    end
    support.expect_shares({ hidden = hidden / 520 }, 520, { hidden = 1 / 7 })
  end,
  blackout = function(t, key)
    local me = discard(against(t, key), 2)
    t:equal(count_hidden(me), 0)
    play(me, 3)
    t:equal(count_hidden(me), 3)
  end,
  incognito = function(t, key)
    local me = against(t, key, { options = { hand_size = 52 } })
    t:equal(count_hidden(me), 12)
    assert(not me:view():zone("hand"):find(function(card) return (card.key or ""):find("^[JQK]") end))
  end,

  quorum = function(t, key)
    t:equal(in_turn(against(t, key), { { "9S", "9H", "2C", "3C" }, { "9S", "9H", "2C", "3C", "4C" } }), { 0, 56 })
  end,
  one_track = function(t, key)
    t:equal(in_turn(against(t, key), { { "9S", "9H" }, { "9S" }, { "9S", "9H" } }), { 56, 0, 56 })
  end,
  critic = function(t, key)
    t:equal(in_turn(against(t, key), { { "9S", "9H" }, { "9S" }, { "9S", "9H" } }), { 56, 14, 0 })
  end,

  tight_squeeze = function(t, key)
    t:equal(#against(t, key):view():zone("hand"), 7)
    t:equal(#against(t, key, { options = { hand_size = 1 } }):view():zone("hand"), 1)
  end,
  pickpocket = function(t, key)
    local iron = { "2S", enhancement = "steel" }
    local me = against(t, key, { hand = { "9S", iron, iron, iron } })
    t:equal({ play(me, 1), #me:view():zone("spent"), me:view().state.discards }, { 14 * 1.5, 3, 3 })
  end,
  drought = function(t, key) t:equal(against(t, key):view().state.discards, 0) end,
  sudden_death = function(t, key)
    t:equal(against(t, key):view().state.hands, 1)
    targets(300)(t, key)
  end,
  ration_book = function(t, key)
    local me = discard(against(t, key), 1)
    t:equal(#me:view():zone("hand"), 8 - 1 + 3)
    play(me, 5)
    t:equal(#me:view():zone("hand"), 10 - 5 + 3)
  end,

  high_tide = targets(1200),
  pea_souper = function(t, key)
    t:equal(in_turn(against(t, key), { { "9S", "9H", "9D" }, { "9S" } }), { (15 + 27) * 2, (3 + 9) * 1 })
  end,
  dry_rot = function(t, key)
    local me = against(t, key)
    me:edit(function(game) game.state.levels.pair = 3 end)
    local pair = { "9S", "9H" }
    t:equal(in_turn(me, { pair, pair, pair }), { (25 + 18) * 3, 56, 56 })
  end,

  tollkeeper = function(t, key)
    local me = against(t, key)
    play(me, 5)
    t:equal(me:view().state.dollars, -1)
  end,
  bailiff = function(t, key)
    local me = t:match { options = { ante_scaling = 1000 }, state = { blind = 3, times_played = { pair = 2 } } }
    me:edit(function(game) blinds.set_boss(game, game:definition(key, "boss")) end)
    t:equal(keys(me, "next_boss", "text"), { "Playing your most played hand type, Pair, leaves you with $0" })
    in_turn(go(me, "select_blind"), { { "9S", "9H", "9C" } })
    t:equal(me:view().state.dollars, 4)
    in_turn(me, { { "9S", "9H" } })
    t:equal(me:view().state.dollars, 0)
  end,

  colossus = targets(1800),
  shell_game = function(t, key)
    local scores = {}
    for seed = 1, 8 do
      local me = against(t, key, { seed = seed, jokers = { "spark", "prism" }, hand = { "9S" } })
      t:equal(count_hidden(me, "jokers"), 2)
      scores[play(me, 1)] = true
    end
    t:equal(scores, { [14 * 5 * 1.5] = true, [14 * (1.5 + 4)] = true })
  end,
  heckler = function(t, key)
    local me = against(t, key, { jokers = { "spark", { "ballast", config = { chips = 10 } } } })
    local before = keys(me, "jokers", "debuffed")
    t:equal(keys(discard(me, 1), "jokers", "debuffed"), before)
    local scored = in_turn(me, { { "9S" }, { "9S" } })
    t:equal(scored, before[1] and { 24, 70 } or { 70, 24 })
  end,
  puppeteer = function(t, key)
    local me = against(t, key)
    for _, action in ipairs { "discard", "play", "play" } do
      local hand, forced = me:view():zone("hand"), me:view().info.forced_position
      t:equal({ me:send(action, { hand[forced % #hand + 1] }) }, { nil, hand[forced].name .. " must be one of them" })
      assert(me:send(action, { hand[forced] }))
    end
  end,
  ferryman = function(t, key)
    local me = against(t, key, { jokers = { "spark" }, consumables = { "gemel" } })
    assert(me:send("sell", "gemel"))
    t:equal(in_turn(me, { { "9S" } }), { 5 * 5 })
    assert(me:send("sell", "spark"))
    t:equal(in_turn(me, { { "9S" } }), { 14 })
  end,
})

test("a debuffed card forms hands, but scores and triggers nothing", function(t)
  local heart = { "9H", enhancement = "bonus", edition = "foil", seal = "gold" }
  local hand = { heart, "9S", { "2H", enhancement = "steel" } }
  local me = against(t, "black_frost", { jokers = { "locket" }, hand = hand })
  t:equal({ play(me, 2), me:view().state.dollars }, { 19 * 2, 4 })
end)

test("a suit's boss debuffs a Chameleon, which then has only its printed suit, and spares Granite", function(t)
  t:equal(points(t, "black_frost", { "2S", "4S", "6S", "8S", { "KC", enhancement = "wild" } }), 5)
  t:equal(points(t, "black_frost", { "2S", "4S", "6S", "8S", { "KS", enhancement = "wild" } }), 55 * 4)
  t:equal(points(t, "black_frost", { { "2H", enhancement = "stone" } }), 55)
end)

test("a debuffed card gives nothing when it is discarded or kept", function(t)
  local hand = { { "2H", seal = "purple" }, "AS", { "3H", enhancement = "gold", seal = "blue" } }
  local me = discard(against(t, "black_frost", { hand = hand, options = { ante_scaling = 0 } }), 1)
  assert(me:send("play", { "AS" }))
  t:equal({ me:view().phase, me:view().state.dollars, #me:view():zone("consumables") }, { "payout", 4, 0 })
end)

test("when every card is a face card, Regicide debuffs them all", function(t)
  t:equal(points(t, "regicide", { "2S", { "3H", enhancement = "stone" } }, { "masquerade" }), 5)
end)

test("a forbidden hand is spent, and the preview warns of it", function(t)
  local me = against(t, "quorum", { jokers = { "spark" }, hand = { "9S", "9H" } })
  t:equal(me:query("hand", { "9S" }).refused, "A hand of fewer than 5 cards scores nothing")
  t:equal({ play(me, 2), me:view().state.hands }, { 0, 3 })
end)

--- All that a boss can do to a round.
local function conditions(me)
  local view = me:view()
  local function is_affected(card) return card.hidden or card.debuffed end
  return {
    hands = view.state.hands, discards = view.state.discards, cards = #view:zone("hand"),
    forced = view.info.forced_position,
    affected = #view:zone("hand"):filter(is_affected) + #view:zone("jokers"):filter(is_affected),
  }
end

local USUAL = { hands = 4, discards = 3, cards = 8, affected = 0 }

test("any boss that is switched off in mid-round leaves a plain round, and still pays", function(t)
  for _, boss in ipairs(t:match():query("catalogue", "boss")) do
    local me = against(t, boss.key, { jokers = { "spark" }, options = { ante_scaling = 10 } })
    assert(support.read(me, blinds.disable_boss))
    t:equal(conditions(me), USUAL, boss.key)
    t:equal(me:view().info.target, boss.key == "sudden_death" and 3000 or 6000, boss.key)
    t:equal(in_turn(me, { { "KS", "KH" }, { "KC", "KD" }, { "9S" } }), { 180, 180, 70 }, boss.key)
    t:equal({ conditions(me).affected, conditions(me).cards, me:view().state.dollars }, { 0, 8, 4 }, boss.key)
    me:edit(function(game) game.state.score = 6000 end)
    play(me, 1)
    t:equal(me:view().state.payout.lines[1].dollars, boss.finale and 8 or 5, boss.key)
  end
end)

test("no boss does anything before its round, or after it", function(t)
  for _, boss in ipairs(t:match():query("catalogue", "boss")) do
    local me = t:match { give = { next_boss = { boss.key }, jokers = { "spark" } } }
    t:equal(conditions(go(me, "select_blind")), USUAL, boss.key)
    me = against(t, boss.key, { jokers = { "spark" }, options = { ante_scaling = 0, hand_size = 5 } })
    play(me, #me:view():zone("hand"))
    local after = conditions(go(me, "cash_out", "leave_shop", "select_blind"))
    t:equal(after, { hands = 4, discards = 3, cards = 5, affected = 0 }, boss.key)
  end
end)

test("switching a boss off wins the round at once, if the score is then enough", function(t)
  local me = against(t, "high_tide", { options = { ante_scaling = 1 }, consumables = { "gemel" } })
  me:edit(function(game)
    game.state.score = 600
    game:zone("jokers"):spawn("spark", { scripts = { alterants = { { value = "boss_off", set = true } } } })
  end)
  t:equal(support.use(me, "gemel"):view().phase, "payout")
end)

test("no boss comes before its first ante, or again before the others have; finales come every eighth", function(t)
  t:match():edit(function(game)
    local function draw(ante, count)
      local drawn = {}
      game.state.ante = ante
      for i = 1, count do
        blinds.draw_boss(game)
        drawn[i] = game:zone("next_boss"):top().key
      end
      table.sort(drawn)
      return table.concat(drawn, " ")
    end
    game.state.bosses_seen = {}
    t:equal(draw(1, 8), "black_frost blight long_memory pickpocket quorum rust smog tight_squeeze")
    t:equal(draw(2, 10),
      "blackout cold_open drought dry_rot flicker high_tide incognito one_track pea_souper sudden_death")
    t:equal({ draw(3, 2), draw(4, 1), draw(5, 1), draw(6, 1) },
      { "critic tollkeeper", "regicide", "ration_book", "bailiff" })
    for _, ante in ipairs { 8, 16 } do t:equal(draw(ante, 5), "colossus ferryman heckler puppeteer shell_game") end
    for _, ante in ipairs { 0, 9 } do assert(not game:definition(draw(ante, 1), "boss").finale) end
  end)
end)

test("with no boss, the third blind is a plain one", function(t)
  local me = support.round(t, { options = { ante_scaling = 1 }, state = { blind = 3 } })
  support.stock(me, "next_boss", {})
  t:equal({ me:view().info.blinds[3].name, me:view().info.target }, { "Boss Blind", 600 })
end)
