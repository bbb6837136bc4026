-- The families that look at one card at a time: per_suit, per_rank, per_held and retrigger.
local trial = require "tests.jokers.trial"

local play, set = trial.play, trial.set
local PAIR, STRAIGHT, FLUSH, FULL_HOUSE = trial.PAIR, trial.STRAIGHT, trial.FLUSH, trial.FULL_HOUSE

local KINGS, STEEL = { "KS", "KH", "QS" }, { "2S", enhancement = "steel" } -- the kings are 30 x 2
local NOT_NINES = { play(PAIR), points = 28 * 2 }

return {
  locket = { "+3 Mult for each scored Heart", { play { "9S", "9H", "2H" }, points = 28 * 5 } },
  kite = { "+3 Mult for each scored Diamond", { play(FULL_HOUSE), points = 77 * 10 }, NOT_NINES },
  trowel = { "+3 Mult for each scored Spade", { play(STRAIGHT), points = 50 * 10 } },
  cudgel = { "+3 Mult for each scored Club", { play(STRAIGHT), points = 50 * 7 }, NOT_NINES },
  blackberry = { "+7 Mult for each scored Club", { play { "9C", "9C" }, points = 28 * 16 }, NOT_NINES },
  pickaxe = { "+50 Chips for each scored Spade", { play(STRAIGHT), points = 150 * 4 } },
  love_letter = {
    "Each scored Heart has a 1 in 2 chance to give x1.5 Mult",
    { with = { "horseshoe" }, play(PAIR), points = 28 * 3 }, { own = trial.UNLUCKY, play(FLUSH), points = 65 * 4 },
  },
  weathervane = {
    "x1.5 Mult for each scored Heart. The suit changes every round",
    { play(PAIR), points = 28 * 3 }, { own = { state = { suit = "clubs" } }, play(PAIR), points = 28 * 2 },
    { trial.win, check = trial.has_changed("suit", "hearts") },
  },

  cameo = { "+30 Chips for each scored face card", { play(KINGS), points = 90 * 2 }, { play { "AS" }, points = 16 } },
  portrait = { "+5 Mult for each scored face card", { play(KINGS), points = 30 * 12 }, NOT_NINES },
  spotlight = { "The first scored face card gives x2 Mult", { play { "QS", "KS", "KH" }, points = 30 * 4 }, NOT_NINES },
  seesaw = {
    "+4 Mult for each scored 2, 4, 6, 8 or 10",
    { play(FLUSH), points = 65 * 24 }, { play { "QS" }, points = 15 }, { play { "AS" }, points = 16 }, NOT_NINES,
  },
  unicycle = {
    "+30 Chips for each scored Ace, 3, 5, 7 or 9",
    { play { "AS", "3S", "5S", "7S", "9S" }, points = 220 * 4 }, { play(FLUSH), points = 65 * 4 },
    { play(KINGS), points = 30 * 2 },
  },
  biplane = { "+20 Chips and +4 Mult for each scored Ace", { play { "AS", "AH" }, points = 72 * 10 }, NOT_NINES },
  bowling_pin = {
    "+10 Chips and +6 Mult for each scored 10", { play(FLUSH), points = 75 * 10 }, { play(KINGS), points = 30 * 2 },
  },
  sieve = {
    "+8 Mult for each scored 2, 3, 5 or 7",
    { play(STRAIGHT), points = 50 * 28 }, { play { "7S" }, points = 12 * 9 }, NOT_NINES,
  },
  wanted_poster = {
    "x2 Mult for each scored Jack of Spades. The card changes every round",
    { play { "JS", "JH" }, points = 30 * 4 }, NOT_NINES,
    { trial.edit(function(game) -- a deck of one card, beside the one that it has
      for _, card in ipairs(require("rules.deck").cards(game)) do card.rank, card.suit = 11, "spades" end
      game:zone("deck"):top().rank, game:zone("deck"):top().suit = 4, "clubs"
    end), trial.win, now = "4 of Clubs" },
  },
  golden_coach = {
    "x2 Mult for each scored King or Queen",
    { play { "KS", "KH", "QS", "QH" }, points = 60 * 32 }, { play { "JS" }, points = 15 },
  },

  throne = { "x1.5 Mult for each King held in hand", { play(PAIR, KINGS), points = 28 * 4.5 } },
  tiara = { "+13 Mult for each Queen held in hand", { play({ "QS" }, { "QH", "KS", "QD" }), points = 15 * 27 } },
  footstool = {
    "The lowest card held in hand adds 2 times its rank to Mult (a Jack is eleven, and an Ace fourteen)",
    { play(PAIR, { "KS", "4H", "4C", "AS" }), points = 28 * 10 },
    { play(PAIR, { { "2S", enhancement = "stone" }, "7H" }), points = 28 * 16 }, NOT_NINES,
  },

  curtain_call = {
    "Scored face cards trigger 1 more time", { play { "JS" }, points = 25 }, { play { "10S" }, points = 15 },
  },
  echo = { "Cards held in hand trigger 1 more time", { play(PAIR, { STEEL }), points = 28 * 4.5 }, NOT_NINES },
  toy_drum = { "Each scored 2, 3, 4 or 5 triggers 1 more time", { play(STRAIGHT), points = 64 * 4 } },
  woodpecker = { "The first scoring card triggers 2 more times", { play { "2C", "9S", "9H" }, points = 46 * 2 } },
  nightcap = {
    "On the last hand of a round, scored cards trigger 1 more time",
    { set { hands = 1 }, play(PAIR), points = 46 * 2 }, { set { hands = 2 }, play(PAIR), points = 28 * 2 },
  },
  music_box = {
    "Scored cards trigger 1 more time. It winds down in 10 hands",
    { play(PAIR), points = 46 * 2, now = "in 9 hands" },
    { own = { state = { hands = 1 } }, play(PAIR), points = 46 * 2, jokers = {} },
  },
}
