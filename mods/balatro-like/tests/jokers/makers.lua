-- The families that make and unmake things: creates, alters_cards, destroys_cards and levels_hands.
local deck = require "rules.deck"
local support = require "tests.support"
local trial = require "tests.jokers.trial"

local play, discard, send, set, has_spent = trial.play, trial.discard, trial.send, trial.set, trial.has_spent
local PAIR, STRAIGHT, EIGHTS = trial.PAIR, trial.STRAIGHT, { "8S", "8H", "8D" }

local LUCKY = { "horseshoe", "horseshoe" }
local UNDRAWN = 44 -- what is left of the deck beside the cards of a trial's first step

local function give_planets(count)
  return trial.edit(function(game)
    for i = 1, count do game:zone("consumables"):spawn(game:definitions("planet")[i]) end
  end)
end

local function has(zone, key, values)
  return function(t, me) t:equal(support.keys(me, zone, key), values) end
end

local function has_a_ghost(t, me)
  local held = me:view():zone("consumables")
  t:equal({ held[3].edition, held[3].key == held[1].key or held[3].key == held[2].key }, { "negative", true })
end

local function has_a_stone(t, me)
  me:edit(function(game) t:equal(deck.count_enhanced(game, "stone"), 1) end)
end

local function holds_the_copy(t, me)
  local copy = me:view():zone("hand"):find(function(card) return card.seal end)
  t:equal({ copy.key, copy.seal, copy.enhancement }, { "KD", "blue", "bonus" })
end

local function has_stamped_one(t, me)
  me:edit(function(game)
    local stamped = game:zone("spent"):map(function(card) return card.seal ~= nil end)
    t:equal(stamped, { false, true, true, false, false, false })
  end)
end

return {
  fortune_cookie = {
    "When a round starts, creates a Tarot if there is room",
    { made = { "tarot" } }, { start = "blinds", give_planets(2), send "select_blind", made = { "planet", "planet" } },
  },
  octopus = {
    "Each scored 8 has a 1 in 4 chance to create a Tarot, if there is room",
    { with = LUCKY, play { "8S" }, made = { "tarot" } }, { with = LUCKY, play(EIGHTS), made = { "tarot", "tarot" } },
    { with = LUCKY, play(PAIR), made = {} }, { own = trial.UNLUCKY, play(EIGHTS), made = {} },
  },
  shooting_star = {
    "If the hand contains any Straight, creates a Planet if there is room",
    { play(STRAIGHT), made = { "planet" } }, { play(trial.FLUSH), made = {} },
  },
  planchette = {
    "If the hand contains any Straight Flush, creates a Spirit if there is room",
    { play(trial.STRAIGHT_FLUSH), made = { "spectral" } }, { play(STRAIGHT), made = {} },
  },
  begging_bowl = {
    "If you have $4 or less when you play a hand, creates a Tarot if there is room",
    { set { dollars = 4 }, play(PAIR), made = { "tarot" } }, { set { dollars = 5 }, play(PAIR), made = {} },
  },
  letter_opener = {
    "Opening a pack has a 1 in 2 chance to create a Tarot, if there is room",
    { start = "shop", with = LUCKY, trial.open_pack, made = { "tarot" } },
    { start = "shop", own = trial.UNLUCKY, trial.open_pack, made = {} },
  },
  clown_car = {
    "When a round starts, creates 2 common Jokers if there is room",
    { with = { "prism" }, check = has("jokers", "rarity", { "common", "uncommon", "common", "common" }) },
    {
      with = { "prism", "prism", "prism" },
      check = has("jokers", "rarity", { "common", "uncommon", "uncommon", "uncommon", "common" }),
    },
  },
  genie_lamp = {
    "When you leave the shop, creates a Ghost copy of one of your consumables at random",
    { start = "shop", give_planets(2), send "leave_shop", check = has_a_ghost },
    { start = "shop", send "leave_shop", made = {} },
  },

  signet = {
    "Once a round, puts a random stamp on the first scoring card that has none",
    { play { "2C", { "9S", seal = "gold" }, "9H", "9D" }, play(PAIR), check = has_stamped_one },
  },
  chisel = { "When a round starts, adds a Granite card to your deck", { deck_size = 53, check = has_a_stone } },
  tracing_paper = {
    "If the first hand of a round is a single card, adds a copy of it to your deck and draws it",
    { play { { "KD", seal = "blue", enhancement = "bonus" } }, deck_size = UNDRAWN + 2, check = holds_the_copy },
    { play(PAIR), deck_size = UNDRAWN + 2 }, { set { hands_played = 1 }, play { "KD" }, deck_size = UNDRAWN + 1 },
  },
  whetstone = {
    "Each scored card permanently gains +5 Chips",
    { play { "9S", "9H", "2C" }, points = 28 * 2, check = has_spent("bonus_chips", { 5, 5, 0 }) },
    { play { { "9S", seal = "red" } }, points = 5 + 9 + 14 },
  },
  gold_leaf = {
    "Scoring face cards become Gilded",
    {
      play { "KS", "KH", "9S", "9H", "QS" },
      check = has_spent("enhancement", { "gold", "gold", false, false, false }),
    },
  },

  shredder = {
    "If the first discard of a round is a single card, destroys it and earns $3",
    { discard { "2C" }, earns = 3, deck_size = UNDRAWN }, { discard(PAIR), earns = 0, deck_size = UNDRAWN + 2 },
    { discard(PAIR), discard { "2C" }, earns = 0 },
  },
  hex_doll = {
    "If the first hand of a round is a single 6, destroys it and creates a Spirit if there is room",
    { play { "6S" }, points = 11, made = { "spectral" }, deck_size = UNDRAWN },
    { play { "7S" }, made = {}, deck_size = UNDRAWN + 1 }, { play { "6S", "2S" }, made = {} },
    { play(PAIR), play { "6S" }, made = {} },
  },

  orrery = {
    "1 in 4 chance to level up the played hand",
    { with = LUCKY, play(PAIR), points = 43 * 3, levels = { pair = 2 } },
    { own = trial.UNLUCKY, play(PAIR), levels = {} },
  },
  crucible = {
    "The first discard of a round levels up the type of hand that it forms",
    { discard(STRAIGHT), discard(PAIR), levels = { straight = 2 } },
  },
}
