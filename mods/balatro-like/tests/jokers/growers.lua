-- The families that change as they go: grows, grows_and_resets, consumes and decays.
local run = require "rules.run"
local trial = require "tests.jokers.trial"

local play, discard, send, use, win, go_on = trial.play, trial.discard, trial.send, trial.use, trial.win, trial.go_on
local PAIR, TWO_PAIR, TRIPS, STRAIGHT = trial.PAIR, trial.TWO_PAIR, trial.TRIPS, trial.STRAIGHT

local BOSS = "tollkeeper" -- it leaves the score alone
local THREE_HORSESHOES = { "horseshoe", "horseshoe", "horseshoe" }
local NOT_A_PAIR = { play(PAIR), points = 28 * 2 }
local REROLL, LEAVE, START = send "reroll", send "leave_shop", send "select_blind"

local function destroy(rank, enhancement)
  return trial.edit(function(game)
    run.destroy(game:zone("hand"):spawn { kind = "card", rank = rank, suit = "clubs", enhancement = enhancement })
  end)
end

local add_a_card = trial.edit(function(game) run.add_card(game, { rank = 2, suit = "clubs" }) end)

local function sell_a_consumable(me)
  me:edit(function(game) game:zone("consumables"):spawn(game:definitions("planet")[1]) end)
  assert(me:send("sell", me:view():zone("consumables")[1]))
end

return {
  magpie = {
    "Gains +1 Mult for each Diamond scored (now +0)",
    { play { "9D", "9D", "2D" }, points = 28 * 4 }, { play { "9D" }, play(PAIR), points = 28 * 3 },
  },
  staircase = {
    "Gains +15 Chips if the hand contains any Straight (now +0)",
    { play(STRAIGHT), play(STRAIGHT), points = 80 * 4 }, NOT_A_PAIR,
  },
  revolving_door = {
    "Gains +2 Mult when you reroll the shop (now +0)",
    { start = "shop", trial.set { dollars = 11 }, REROLL, REROLL, LEAVE, START, play(PAIR), points = 28 * 6 },
    { start = "shop", LEAVE, START, play(PAIR), points = 28 * 2 },
  },
  astrolabe = {
    "Gains x0.1 Mult when you use a Planet (now x1)",
    { use "planet", use "planet", trial.set { levels = {} }, play(PAIR), points = 67, now = "now x1.2)" },
    { use "tarot", play(PAIR), points = 28 * 2 },
  },
  windmill = {
    "Gains +4 Chips when you play exactly 4 cards (now +0)",
    { play(TWO_PAIR), play { "9S", "9H", "2C", "3C" }, points = 36 * 2 }, { play(STRAIGHT), points = 50 * 4 },
    NOT_A_PAIR,
  },
  ark = {
    "Gains +2 Mult if the hand contains any Two Pair (now +0)",
    { play(trial.FULL_HOUSE), play(TWO_PAIR), points = 48 * 6 }, NOT_A_PAIR,
  },
  padlock = {
    "Gains +3 Mult when you skip a pack (now +0)",
    { start = "shop", trial.open_pack, send "skip_pack", LEAVE, START, play(PAIR), points = 28 * 5 },
    { start = "shop", trial.open_pack, now = "now +0" },
  },
  scrapbook = {
    "Gains x0.25 Mult when a card is added to your deck (now x1)",
    { add_a_card, add_a_card, play(PAIR), points = 28 * 3 }, { destroy(2), play(PAIR), points = 28 * 2 },
  },
  wishbone = {
    "Gains x0.25 Mult when a Charmed card pays (now x1)",
    { with = THREE_HORSESHOES, play { { "9S", enhancement = "lucky" }, "9H" }, points = 28 * 22 * 1.25 }, NOT_A_PAIR,
  },
  mosaic = {
    "Gains x0.75 Mult when a Crystal card is destroyed (now x1)",
    { destroy(2, "glass"), destroy(2, "gold"), destroy(2), play(PAIR), points = 28 * 3.5 },
    { with = THREE_HORSESHOES, play { { "9S", enhancement = "glass" }, "9H" }, points = 28 * 4, now = "x1.75" },
  },
  duckling = {
    "Gains +8 Chips for each scored 2 (now +0)",
    { play { "2S", "2H" }, points = 30 * 2 }, { play { "9S", "9H", "2C" }, points = 28 * 2 },
  },
  wheelbarrow = {
    "Gains +3 Chips for each discarded Club (now +0). The suit changes every round",
    { discard { "2C", "3C", "4H" }, play(PAIR), points = 34 * 2 }, { win, check = trial.has_changed("suit", "clubs") },
  },
  guillotine = {
    "Gains x1 Mult when a face card is destroyed (now x1)",
    { destroy(11), destroy(13), destroy(14), play(PAIR), points = 28 * 6 },
  },
  phoenix = {
    "Gains x1 Mult for every 20 cards that you discard (0 so far, now x1)",
    { own = { state = { ashes = 17 } }, discard(PAIR), play(PAIR), points = 28 * 2, now = "(19 so far" },
    { own = { state = { ashes = 17 } }, discard(STRAIGHT), play(PAIR), points = 28 * 4, now = "(2 so far" },
  },

  house_of_cards = {
    "Gains +1 Mult with each hand, but resets if a face card scores (now +0)",
    { play(PAIR), play { "9S", "9H", "KS" }, points = 28 * 4 }, { play(PAIR), play { "KS" }, points = 15 },
  },
  furnace = {
    "Gains x0.25 Mult when you sell a card, and resets when you beat a boss (now x1)",
    { sell_a_consumable, sell_a_consumable, win, go_on, play(PAIR), points = 28 * 3 },
    { boss = BOSS, sell_a_consumable, win, now = "now x1)" },
  },
  tightrope = {
    "Gains x0.2 Mult with each hand, but resets when you play your most played hand type (now x1)",
    { play(TRIPS), play(PAIR), points = 67, now = "x1.2" }, { play(TRIPS), play(PAIR), play(PAIR), points = 28 * 2 },
  },
  jack_in_the_box = {
    "Gains x0.5 Mult for each discarded Jack, and resets every round (now x1)",
    { discard { "JS", "JH", "QS" }, play(PAIR), points = 28 * 4 }, { discard { "JS" }, win, now = "now x1)" },
  },

  flytrap = {
    "When a round starts, eats the Joker to its right and gains 2 times its sell value as Mult (now +0)",
    { with = { "prism", "satchel" }, play(PAIR), points = 28 * 8, jokers = { "flytrap", "satchel" } },
    { with = { { "satchel", fate = "tenured" } }, play(PAIR), points = 28 * 2, jokers = { "flytrap", "satchel" } },
    NOT_A_PAIR,
  },
  piranha = {
    "When a Small or Big Blind starts, gains x0.5 Mult and eats another Joker at random (now x1)",
    { with = { { "satchel", fate = "tenured" }, "spark" }, play(PAIR), points = 84, jokers = { "piranha", "satchel" } },
    { boss = BOSS, with = { "satchel" }, play(PAIR), points = 28 * 2, jokers = { "piranha", "satchel" } },
    { play(PAIR), points = 28 * 3 },
  },
  leech = {
    "Drains the enhancement from each scoring card, and gains x0.1 Mult for it (now x1)",
    {
      play { { "9S", enhancement = "mult" }, { "9H", enhancement = "bonus" }, { "2C", enhancement = "gold" } },
      points = 67, check = trial.has_spent("enhancement", { false, false, "gold" }),
    },
    NOT_A_PAIR,
  },

  candle = {
    "+100 Chips. Burns down by 5 Chips after each hand",
    { play(PAIR), play(PAIR), points = 123 * 2, now = "+90 Chips" },
    { own = { state = { chips = 5 } }, play(PAIR), points = 33 * 2, jokers = {} },
  },
  snowman = {
    "+20 Mult. Melts by 4 Mult after each round",
    { play(PAIR), win, go_on, play(PAIR), points = 28 * 18 }, { own = { state = { mult = 4 } }, win, jokers = {} },
  },
  soap_bubble = {
    "+15 Mult. It has a 1 in 6 chance to burst at the end of each round",
    { own = trial.UNLUCKY, win, go_on, play(PAIR), points = 28 * 17 },
    { with = THREE_HORSESHOES, win, jokers = THREE_HORSESHOES },
  },
  airship = {
    "x2 Mult. It has a 1 in 8 chance to burst at the end of each round",
    { own = trial.UNLUCKY, win, go_on, play(PAIR), points = 28 * 4 },
    { with = THREE_HORSESHOES, win, jokers = THREE_HORSESHOES },
  },
  sandcastle = {
    "x2 Mult. Loses x0.01 Mult for each discarded card",
    { discard(STRAIGHT), play(PAIR), points = 109, now = "x1.95 Mult" },
    { own = { state = { factor = 1.02 } }, discard(STRAIGHT), jokers = {} },
  },
  leaky_bucket = {
    "+5 hand size. Drains by 1 after each round",
    { hand_size = 13 }, { win, hand_size = 12 }, { own = { state = { cards = 1 } }, win, hand_size = 8, jokers = {} },
  },
}
