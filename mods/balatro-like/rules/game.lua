require "rules.kinds"
require "rules.signals"
require "rules.values"
require "rules.tasks"

local blinds = require "rules.blinds"
local deck = require "rules.deck"
local info = require "rules.info"
local items = require "rules.items"
local payout = require "rules.payout"
local round = require "rules.round"
local shop = require "rules.shop"

local ONE_TO_FIVE_CARDS = { zone = "hand", min = 1, max = 5 }

return rules {
  options = require "rules.parameters",
  phases = { "blinds", "round", "payout", "shop" },
  zones = { -- signals reach their listeners in this order
    { name = "blind", visible = "all", state_exec = "board" }, -- the boss, while it is being played
    { name = "jokers", visible = "all", state_exec = "board" },
    { name = "consumables", visible = "all", state_exec = "board" },
    { name = "hand", visible = "all" },
    { name = "played", visible = "all" },
    { name = "spent", visible = "none" },
    { name = "shop", visible = "all" },
    { name = "next_boss", visible = "all" },
    { name = "deck", visible = "none" },
  },
  state = {
    ante = 1, blind = 1, round = 0, dollars = 0,
    hands = 0, discards = 0, score = 0, sort = "rank", rerolls = 0,
    best_hand = 0, levels = {}, times_played = {}, bosses_seen = {},
  },
  public = { "ante", "blind", "round", "dollars", "hands", "discards", "score", "sort", "best_hand", "payout" },

  setup = function(game)
    game.state.dollars = game.options.dollars
    deck.build(game)
    blinds.draw_boss(game)
  end,

  actions = {
    { name = "select_blind", phase = "blinds", apply = round.start },
    { name = "play", phase = "round", pick = ONE_TO_FIVE_CARDS, apply = round.play },
    { name = "discard", phase = "round", pick = ONE_TO_FIVE_CARDS, when = round.can_discard, apply = round.discard },
    { name = "cash_out", phase = "payout", apply = payout.collect },
    { name = "buy", phase = "shop", choices = "shop", check = shop.can_buy, apply = shop.buy },
    { name = "reroll", phase = "shop", when = shop.can_reroll, apply = shop.reroll },
    { name = "leave_shop", phase = "shop", apply = shop.leave },
    { name = "use", choices = "consumables", check = items.can_use, apply = items.use },
    { name = "sell", choices = { "jokers", "consumables" }, apply = items.sell },
    { name = "sort", text = "Sort by", phase = "round", free = true, choices = deck.orders, apply = deck.sort_by },
    {
      name = "reorder", text = "Move a card or a joker, as in: reorder KD 3", free = true,
      check = items.can_reorder, apply = items.reorder,
    },
  },

  result = function(game)
    local state = game.state
    if state.outcome == "won" then return { winners = { 1 }, text = "You beat ante " .. state.ante } end
    if state.outcome == "lost" then return { winners = {}, text = "Game over in ante " .. state.ante } end
  end,

  info = info.of_run,
  queries = { hand = info.of_selection },

  -- For tests: t:match { start = "round", give = { hand = { "KD", "10H" } } }
  starts = { round = round.start, shop = shop.open },
  give = deck.give,
}
