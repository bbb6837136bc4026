-- The families that measure something: reads_run and reads_jokers.
local trial = require "tests.jokers.trial"

local play, set, enhance, use = trial.play, trial.set, trial.enhance, trial.use
local PAIR = trial.PAIR

local NOTHING_YET = { play(PAIR), points = 28 * 2 }

return {
  anchor = {
    "+30 Chips for each discard left (now +90)",
    { play(PAIR), points = 118 * 2, now = "+90" }, { set { discards = 0 }, play(PAIR), points = 28 * 2 },
  },
  strongbox = {
    "+2 Chips for each dollar you have (now +8)",
    { set { dollars = 11 }, play(PAIR), points = 50 * 2 }, { set { dollars = -5 }, play(PAIR), points = 28 * 2 },
  },
  top_hat = {
    "+2 Mult for every $5 you have (now +0)",
    { set { dollars = 14 }, play(PAIR), points = 28 * 6 }, { set { dollars = -5 }, play(PAIR), points = 28 * 2 },
  },
  magnet = {
    "Gains x0.2 Mult for each Iron card in your deck (now x1)",
    { enhance(5, "steel"), enhance(1, "gold"), play(PAIR), points = 28 * 4 },
    { enhance(7, "steel"), now = "now x2.4)" }, NOTHING_YET,
  },
  cairn = {
    "+25 Chips for each Granite card in your deck (now +0)",
    { enhance(2, "stone"), enhance(1, "gold"), play(PAIR), points = 78 * 2 }, NOTHING_YET,
  },
  haystack = { "+2 Chips for each card left to draw (now +104)", { play(PAIR), points = (28 + 2 * 44) * 2 } },
  tally_stick = {
    "+1 Mult for each time you have played this type of hand in this run",
    { play(PAIR), play(trial.TRIPS), play(PAIR), points = 28 * 4 },
  },
  pencil_stub = {
    "+4 Mult for each card that your deck is short of its starting size (now +0)",
    { play(PAIR), deck_size = 46, points = 28 * 26 }, { set { starting_cards = 40 }, play(PAIR), points = 28 * 2 },
  },
  teacup = {
    "+1 Mult for each Tarot used in this run (now +0)",
    { use "tarot", use "tarot", play(PAIR), points = 28 * 4 }, { use "planet", now = "now +0" },
  },
  skipping_rope = {
    "Gains x0.25 Mult for each blind skipped in this run (now x1)",
    {
      start = "blinds", trial.edit(function(game) game:zone("blind_tags")[1]:destroy() end), trial.send "skip_blind",
      trial.send "select_blind", play(PAIR), points = 28 * 2.5,
    },
    NOTHING_YET,
  },
  trophy_case = {
    "x3 Mult if your deck has at least 16 enhanced cards (now 0)",
    { enhance(15, "wild"), enhance(1, "gold"), play(PAIR), points = 28 * 6 },
    { enhance(15, "wild"), play(PAIR), points = 28 * 2, now = "now 15" },
  },

  beehive = {
    "+3 Mult for each Joker you own (now +3)",
    { play(PAIR), points = 28 * 5 }, { with = { "satchel" }, play(PAIR), points = 28 * 8 },
  },
  butterfly_net = {
    "Each uncommon Joker gives x1.5 Mult",
    { with = { "clover", "satchel", "horseshoe" }, play(PAIR), points = 28 * 4.5 }, NOTHING_YET,
  },
  birdcage = {
    "Gains x1 Mult for each empty Joker slot (now x5)",
    { with = { "satchel" }, play(PAIR), points = 28 * 8 },
    { with = { "satchel", "satchel", "satchel", "satchel" }, play(PAIR), points = 28 * 2 },
  },
  gavel = {
    "+1 Mult for each dollar that your other Jokers would sell for (now +0)",
    { with = { "clover", { "satchel", sell_bonus = 4 } }, play(PAIR), points = 28 * (2 + 3 + 6) }, NOTHING_YET,
  },
}
