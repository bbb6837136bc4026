-- The families that pay: round_end_income and in_round_income.
local support = require "tests.support"
local trial = require "tests.jokers.trial"

local play, discard, set, use, win = trial.play, trial.discard, trial.set, trial.use, trial.win
local PAIR, TWO_PAIR = trial.PAIR, trial.TWO_PAIR

local BOSS, LUCKY = "drought", { "horseshoe" }
local COURT = { "KS", "KH", "QS" }

local function interest_is(dollars)
  return function(t, me) t:equal(me:view().state.payout.total - 3 - 3, dollars) end -- less the blind and the hands
end

local function sell_values_are(jokers, consumables)
  return function(t, me)
    t:equal(support.keys(me, "jokers", "sell_value"), jokers)
    t:equal(support.keys(me, "consumables", "sell_value"), consumables)
  end
end

return {
  piggy_bank = { "Earn $4 at the end of the round", { win, income = 4 }, { play(PAIR), earns = 0 } },
  alley_cat = {
    "At the end of the round, earn $1 for each 9 in your deck (now $4)",
    { win, income = 4 }, { trial.enhance(44, "stone"), play { "9S" }, win, income = 1 },
  },
  bank_book = {
    "You earn 2 times as much interest",
    { set { dollars = 14 }, win, check = interest_is(4) }, { set { dollars = 99 }, win, check = interest_is(10) },
    { win, check = interest_is(0) },
  },
  vintage_wine = {
    "Gains $3 of sell value at the end of the round (sells for $2)",
    { win, trial.go_on, win, trial.send("sell", "vintage_wine"), earns = 8 },
  },
  beanstalk = {
    "Earn $1 at the end of the round. This grows by $2 when you beat a boss",
    { win, income = 1, now = "Earn $1" }, { boss = BOSS, win, income = 3, now = "Earn $3" },
  },
  jam_jar = {
    "At the end of the round, earn $2 for each discard left, if you used none",
    { win, income = 6 }, { discard(PAIR), win, income = 0 },
  },
  postcards = {
    "At the end of the round, earn $1 for each different Planet used in this run (now $0)",
    { use "planet", use "planet", use("planet", 2), use "tarot", win, income = 2 }, { win, income = 0 },
  },
  feather_duster = {
    "Your Jokers and consumables each gain $1 of sell value at the end of the round",
    { with = { "spark", "fortune_cookie" }, win, check = sell_values_are({ 3 + 1, 1 + 1, 3 + 1 }, { 1 + 1 }) },
  },

  miners_lamp = {
    "Earn $1 for each scored Diamond", { play(trial.FULL_HOUSE), earns = 2 },
    { play { "9S", "9H", "2D" }, earns = 0 },
  },
  bingo_ball = {
    "Earn $5 for each discarded 7. The rank changes every round",
    { discard { "7S", "7H", "8S" }, earns = 10 }, { play { "7S" }, earns = 0 },
    { win, check = trial.has_changed("rank", "7") },
  },
  autograph = {
    "Each scored face card has a 1 in 2 chance to earn $2",
    { with = LUCKY, play(COURT), earns = 4 }, { with = LUCKY, play(PAIR), earns = 0 },
    { own = trial.UNLUCKY, play(COURT), earns = 0 },
  },
  tip_jar = {
    "Each face card held in hand has a 1 in 2 chance to earn $1",
    { with = LUCKY, play({ "JS" }, { "KS", "QS", "AS" }), earns = 2 },
    { own = trial.UNLUCKY, play(PAIR, COURT), earns = 0 },
  },
  gold_tooth = {
    "Earn $4 for each scored Gilded card",
    { play { { "9S", enhancement = "gold" }, "9H", { "2C", enhancement = "gold" } }, earns = 4 },
  },
  trapdoor = {
    "Earn $5 when you discard at least 3 face cards at once",
    { discard(COURT), earns = 5 }, { discard { "KS", "KH", "AS" }, earns = 0 },
  },
  menu_board = {
    "Earn $4 if the hand's type is Two Pair. The type changes every round",
    { play(TWO_PAIR), earns = 4 }, { play(trial.FULL_HOUSE), earns = 0 },
    { win, check = trial.has_changed("hand", "two_pair") },
  },
  hard_hat = {
    "Earn $4 for each hand played against a boss", { boss = BOSS, play(PAIR), earns = 4 }, { play(PAIR), earns = 0 },
  },
}
