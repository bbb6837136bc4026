-- The families that bend the game: copy, probability, rule_changer, round_resources, shop_rules, on_sell, protection.
local pool = require "rules.pool"
local support = require "tests.support"
local trial = require "tests.jokers.trial"

local play, send, set, win = trial.play, trial.send, trial.set, trial.win
local PAIR = trial.PAIR

local NO_DISCARDS = "drought"

local function stock(zone, id)
  return function(me) support.stock(me, zone, { id }) end
end

local function stock_a_planet(me)
  support.stock(me, "shop", { me:query("catalogue", "planet")[1].definition })
end

local function buy_from(zone)
  return function(me) assert(me:send("buy", me:view():zone(zone)[1])) end
end

local function move_to_the_right(me)
  local jokers = me:view():zone("jokers")
  assert(me:send("reorder", { card = jokers[1].id, position = #jokers }))
end

local function cannot_buy(t, me)
  t:equal(me:view():can("buy", me:view():zone("shop")[1]), nil)
end

local function draws_a_second(t, me)
  me:edit(function(game)
    for _, joker in ipairs(game:definitions("joker")) do
      if joker.rarity == "legendary" then game:zone("shop"):spawn(joker) end
    end
    t:equal(pool.draw(game, "joker", "test", "legendary").rarity, "legendary")
    game:zone("jokers")[1]:destroy()
    t:equal(pool.draw(game, "joker", "test", "legendary"), nil)
  end)
end

local function in_phase(phase)
  return function(t, me) t:equal(me:view().result and "over" or me:view().phase, phase) end
end

return {
  parrot = {
    "Copies the Joker to its right",
    { with = { "spark", "ballast" }, play(PAIR), points = 88 * 10 }, { play(PAIR), points = 28 * 2 },
  },
  understudy = {
    "Copies the leftmost Joker",
    { with = { "spark", "ballast" }, move_to_the_right, play(PAIR), points = 88 * 10 },
    { with = { "spark" }, play(PAIR), points = 28 * 6 },
  },
  horseshoe = {
    "Every listed chance, good or bad, is 2 times as likely",
    { with = { "orrery" }, check = function(t, me) t:equal(me:view():zone("jokers")[2].text:sub(1, 6), "2 in 4") end },
    { with = { "horseshoe", "orrery" }, play(PAIR), play(PAIR), play(PAIR), levels = { pair = 4 } },
  },

  clover = {
    "Straights and Flushes need only 4 cards",
    { play { "2H", "4H", "6H", "8H", "KS" }, points = 55 * 4 }, { play { "2S", "3H", "4C", "5D" }, points = 44 * 4 },
    { play { "2H", "3H", "4H" }, points = 9 },
  },
  stepping_stones = {
    "Straights may skip 1 rank at each step",
    { play { "AS", "3H", "5C", "7D", "9S" }, points = 65 * 4 }, { play { "2S", "3H", "4C", "5D", "8S" }, points = 13 },
  },
  umbrella = { "Every played card scores", { play { "9S", "9H", "2C" }, points = 30 * 2 } },
  masquerade = { "Every card is a face card", { with = { "cameo" }, play(PAIR), points = 88 * 2 } },
  watercolours = {
    "Hearts and Diamonds count as one suit, and so do Spades and Clubs",
    { play { "2H", "4D", "6H", "8D", "10H" }, points = 65 * 4 },
    { play { "2H", "4D", "6H", "8D", "10S" }, points = 15 }, { with = { "cudgel" }, play(PAIR), points = 28 * 5 },
  },

  satchel = {
    "+1 hand size", { check = function(t, me) t:equal(#me:view():zone("hand"), 9) end },
    { start = "shop", stock("shop", "satchel"), hand_size = 9 }, -- one on the shelf adds nothing
  },
  crossroads = {
    "When a round starts, choose +1 hand or +2 discards",
    { answer = 1, hands = 5, discards = 3 }, { answer = 2, hands = 4, discards = 5 },
  },
  broom = { "+3 discards each round, but -1 hand size", { discards = 6, hand_size = 7 } },
  boxing_gloves = { "When a round starts, gain 3 hands and lose all your discards", { hands = 7, discards = 0 } },
  anvil = { "+250 Chips, but -2 hand size", { play(PAIR), points = 278 * 2, hand_size = 6 } },

  dice_cup = {
    "1 free reroll in each shop",
    { start = "shop", send "reroll", earns = 0 },
    { start = "shop", set { dollars = 9 }, send "reroll", send "reroll", earns = -5 },
  },
  bar_tab = {
    "You may go up to $20 into debt",
    { start = "shop", set { dollars = -18 }, stock("shop", "spark"), buy_from "shop", earns = -2 },
    { start = "shop", set { dollars = -19 }, stock("shop", "spark"), check = cannot_buy },
  },
  printing_press = { "Jokers and consumables that you already have may turn up again", { check = draws_a_second } },
  launch_pad = {
    "Planets and Planet packs in the shop are free",
    { start = "shop", stock_a_planet, buy_from "shop", earns = 0, made = { "planet" } },
    { start = "shop", stock("shop_packs", "planet_crate"), buy_from "shop_packs", earns = 0 },
    { start = "shop", stock("shop_packs", "tarot_packet"), buy_from "shop_packs", earns = -4 },
    { start = "shop", stock("shop", "spark"), buy_from "shop", earns = -2 },
  },

  custard_pie = {
    "Sell this during a boss's round to switch the boss off",
    { boss = NO_DISCARDS, send("sell", "custard_pie"), discards = 3 },
    { boss = NO_DISCARDS, with = { "spark" }, send("sell", "spark"), discards = 0 },
    { send("sell", "custard_pie"), earns = 2, discards = 3 },
  },
  party_cracker = {
    "Sell this to gain a random tag",
    { send("sell", "party_cracker"), check = function(t, me) t:equal(support.keys(me, "tags", "kind"), { "tag" }) end },
    { with = { "spark" }, send("sell", "spark"), check = function(t, me) t:equal(#me:view():zone("tags"), 0) end },
  },
  chrysalis = {
    "After 2 rounds, sell this to copy another of your Jokers at random (rounds so far: 0)",
    { with = { "spark" }, win, trial.go_on, win, send("sell", "chrysalis"), jokers = { "spark", "spark" } },
    { with = { "spark" }, win, send("sell", "chrysalis"), jokers = { "spark" } },
    { own = { state = { waited = 2 } }, send("sell", "chrysalis"), jokers = {} },
  },

  lifebuoy = { -- the target is 300,000
    "Saves you from losing a round if you scored at least 25% of the target, and is then used up",
    { set { hands = 1, score = 75000 - 56 }, play(PAIR), jokers = {}, check = in_phase "payout" },
    { set { hands = 1, score = 75000 - 57 }, play(PAIR), check = in_phase "over" },
    { with = { "lifebuoy" }, set { hands = 1, score = 75000 }, play(PAIR), jokers = { "lifebuoy" } },
  },
  aegis = {
    "Every boss is switched off",
    { boss = NO_DISCARDS, discards = 3 }, { boss = NO_DISCARDS, own = { fate = "fading", age = 5 }, discards = 0 },
  },
}
