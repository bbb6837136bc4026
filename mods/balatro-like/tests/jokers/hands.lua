-- The families that look at the hand as a whole: flat, hand_type and condition.
local trial = require "tests.jokers.trial"

local play, set = trial.play, trial.set
local PAIR, TWO_PAIR, TRIPS, QUADS = trial.PAIR, trial.TWO_PAIR, trial.TRIPS, trial.QUADS
local STRAIGHT, FLUSH, FULL_HOUSE = trial.STRAIGHT, trial.FLUSH, trial.FULL_HOUSE
local STRAIGHT_FLUSH = trial.STRAIGHT_FLUSH

local NOT_A_HIGH_CARD = { play { "9S" }, points = 14 }
local NOT_A_PAIR = { play(PAIR), points = 28 * 2 }
local NOT_TWO_PAIR = { play(TWO_PAIR), points = 48 * 2 }
local NOT_QUADS = { play(QUADS), points = 96 * 7 }
local NOT_A_STRAIGHT = { play(STRAIGHT), points = 50 * 4 }
local NOT_A_FLUSH = { play(FLUSH), points = 65 * 4 }

local WILD, STONE = { "9S", enhancement = "wild" }, { "2S", enhancement = "stone" }

return {
  spark = { "+4 Mult", { play(PAIR), points = 28 * 6 } },
  ballast = { "+60 Chips", { play(PAIR), points = 88 * 2 } },
  prism = { "x1.5 Mult", { play(PAIR), points = 28 * 3 } },

  twin_cherries = { "+8 Mult if the hand contains any Pair", { play(TRIPS), points = 57 * 11 }, NOT_A_HIGH_CARD },
  tripod = { "+12 Mult if the hand contains any Three of a Kind", { play(QUADS), points = 96 * 19 }, NOT_TWO_PAIR },
  sock_drawer = { "+10 Mult if the hand contains any Two Pair", { play(FULL_HOUSE), points = 77 * 14 }, NOT_QUADS },
  dominoes = { "+12 Mult if the hand contains any Straight", { play(STRAIGHT_FLUSH), points = 120 * 20 }, NOT_A_FLUSH },
  paint_pot = {
    "+10 Mult if the hand contains any Flush", { play(STRAIGHT_FLUSH), points = 120 * 18 }, NOT_A_STRAIGHT,
  },
  bookends = { "+50 Chips if the hand contains any Pair", { play(PAIR), points = 78 * 2 }, NOT_A_HIGH_CARD },
  trident = { "+100 Chips if the hand contains any Three of a Kind", { play(TRIPS), points = 157 * 3 }, NOT_TWO_PAIR },
  roller_skate = { "+80 Chips if the hand contains any Two Pair", { play(TWO_PAIR), points = 128 * 2 }, NOT_QUADS },
  ladder = { "+100 Chips if the hand contains any Straight", { play(STRAIGHT), points = 150 * 4 }, NOT_A_FLUSH },
  inkwell = { "+80 Chips if the hand contains any Flush", { play(FLUSH), points = 145 * 4 }, NOT_A_STRAIGHT },
  lovebirds = { "x2 Mult if the hand contains any Pair", { play(TWO_PAIR), points = 48 * 4 }, NOT_A_HIGH_CARD },
  candelabra = {
    "x3 Mult if the hand contains any Three of a Kind", { play(FULL_HOUSE), points = 77 * 12 }, NOT_A_PAIR,
  },
  compass = {
    "x4 Mult if the hand contains any Four of a Kind",
    { play(QUADS), points = 96 * 28 }, { play(FULL_HOUSE), points = 77 * 4 },
  },
  longbow = { "x3 Mult if the hand contains any Straight", { play(STRAIGHT), points = 50 * 12 }, NOT_A_FLUSH },
  monsoon = { "x2 Mult if the hand contains any Flush", { play(FLUSH), points = 65 * 8 }, NOT_A_STRAIGHT },

  last_train = {
    "x3 Mult on the last hand of a round",
    { set { hands = 1 }, play(PAIR), points = 28 * 6 }, { set { hands = 2 }, play(PAIR), points = 28 * 2 },
  },
  thimble = {
    "+20 Mult if you play at most 3 cards",
    { play(TRIPS), points = 57 * 23 }, { play { "9S", "9H", "2C", "3C" }, points = 28 * 2 },
  },
  cuckoo_clock = {
    "x4 Mult once in every 6 hands (due in 6)",
    { own = { state = { ticks = 3 } }, play(PAIR), play(PAIR), points = 28 * 2, now = "due in 1" },
    { own = { state = { ticks = 4 } }, play(PAIR), play(PAIR), points = 28 * 8, now = "due in 6" },
    { own = { state = { ticks = 5 } }, play(PAIR), play(PAIR), points = 28 * 2, now = "due in 5" },
  },
  bouquet = {
    "x3 Mult if the scoring cards are of 4 different suits",
    { play(TWO_PAIR), points = 48 * 6 }, { play { "9S", "9H", "9D", "2C" }, points = 57 * 3 },
    { play { WILD, "9S", "5H", "5D" }, points = 48 * 6 },
  },
  empty_bottle = {
    "+15 Mult if you have no discards left",
    { set { discards = 0 }, play(PAIR), points = 28 * 17 }, { set { discards = 1 }, play(PAIR), points = 28 * 2 },
  },
  raven = {
    "x3 Mult if every card held in hand is a Spade or a Club",
    { play(PAIR, { "2S", "3C" }), points = 28 * 6 }, { play(PAIR), points = 28 * 6 },
    { play(PAIR, { "2S", "3D" }), points = 28 * 2 }, { play(PAIR, { STONE }), points = 28 * 2 },
  },
  boomerang = {
    "x3 Mult if you have already played this type of hand in this round",
    { play(PAIR), play(TRIPS), play(PAIR), points = 28 * 6 }, { play(TRIPS), play(PAIR), points = 28 * 2 },
    { play(PAIR), trial.win, trial.go_on, play(PAIR), points = 28 * 2 },
  },
  club_soda = {
    "x2 Mult if a Club scores with a card of another suit",
    { play { "9C", "9H" }, points = 28 * 4 }, { play { "9C", WILD }, points = 28 * 4 },
    { play { "9C", "9C", "2H" }, points = 28 * 2 }, { play { WILD }, points = 14 }, NOT_A_PAIR,
  },
}
