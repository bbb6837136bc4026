require "rules.kinds"
require "rules.signals"
require "rules.values"
require "rules.tasks"
require "rules.filters"

local ante = require "rules.ante"
local cards = require "rules.cards"
local deck = require "rules.deck"
local info = require "rules.info"
local items = require "rules.items"
local locale = require "hotdeck.locale"
local packs = require "rules.packs"
local queries = require "rules.queries"
local reorder = require "rules.reorder"
local round = require "rules.round"
local sandbox = require "rules.sandbox"
local setup = require "rules.setup"
local shop = require "rules.shop"

local ONE_TO_FIVE_CARDS = { zone = "hand", min = 1, max = 5 }

return rules {
  options = require "rules.parameters",
  words = cards.WORDS,
  phases = { "blinds", "round", "won", "payout", "shop", "pack" },
  zones = { -- signals reach their listeners in this order, and only in a zone whose state is "board"
    { name = "blind", visible = "all", state_exec = "board" }, -- the boss, while it is in force
    { name = "jokers", visible = "all", state_exec = "board", apart = true }, -- a boss may hide them
    { name = "consumables", visible = "all", state_exec = "board" },
    { name = "in_use", visible = "all", state_exec = "board" }, -- a consumable as it acts, or a new card on its way
    { name = "vouchers", visible = "all", state_exec = "board" },
    { name = "tags", visible = "all", state_exec = "board" },
    { name = "run", visible = "all", state_exec = "board" }, -- the stakes and the kind of deck
    { name = "hand", visible = "all" },
    { name = "played", visible = "all" },
    { name = "spent", visible = "none", apart = true },
    { name = "shop", visible = "all" },
    { name = "shop_packs", visible = "all" },
    { name = "shop_vouchers", visible = "all" },
    { name = "pack", visible = "all" },
    { name = "next_boss", visible = "all" },
    { name = "blind_tags", visible = "all" }, -- what skipping would give
    { name = "deck", visible = "none" },
  },
  state = {
    ante = 1, blind = 1, round = 0, dollars = 0, sort = "rank", hand_size_change = 0, starting_cards = 0,
    levels = {}, times_played = {}, times_used = {}, bosses_seen = {}, packs_due = {}, best_hand = 0,
    totals = { hands = 0, cards_played = 0, cards_discarded = 0, unused_discards = 0, skips = 0, shops = 0 },
    ante_began = 1, boss_rerolls = 0, skipped = {}, -- of this ante
    hands = 0, discards = 0, score = 0, hands_played = 0, discards_made = 0, played_this_round = {}, -- of this round
    rerolls = 0, free_rerolls_used = 0, -- of this shop
  },
  public = {
    "ante", "blind", "round", "dollars", "hands", "discards", "score", "sort", "best_hand", "payout", "pack", "totals",
    "won", "boss_off",
  },
  setup = setup.run,

  actions = {
    { name = "select_blind", phase = "blinds", apply = round.start },
    { name = "skip_blind", phase = "blinds", when = ante.can_skip, apply = ante.skip },
    { name = "reroll_boss", phase = "blinds", when = ante.can_reroll_boss, apply = ante.reroll_boss },
    { name = "play", phase = "round", pick = ONE_TO_FIVE_CARDS, check = round.can_pick, apply = round.play },
    {
      name = "discard", phase = "round", pick = ONE_TO_FIVE_CARDS, when = round.can_discard, check = round.can_pick,
      apply = round.discard,
    },
    { name = "retire", phase = "won", apply = function(game) game.state.over = true end },
    { name = "play_on", phase = "won", apply = function(game) game.phase = "payout" end },
    { name = "cash_out", phase = "payout", apply = shop.cash_out },
    {
      name = "buy", phase = "shop", choices = { "shop", "shop_packs", "shop_vouchers" }, check = shop.can_buy,
      apply = shop.buy,
    },
    { name = "buy_and_use", phase = "shop", choices = "shop", check = shop.can_buy_and_use, apply = shop.buy_and_use },
    { name = "reroll", phase = "shop", when = shop.can_reroll, apply = shop.reroll },
    { name = "leave_shop", phase = "shop", apply = shop.leave },
    { name = "take", phase = "pack", choices = "pack", check = packs.can_take, apply = packs.take },
    { name = "skip_pack", phase = "pack", apply = packs.skip },
    { name = "use", choices = "consumables", check = items.can_use, apply = items.use },
    { name = "sell", choices = { "jokers", "consumables" }, check = items.can_sell, apply = items.sell },
    {
      name = "sort", text = "Sort by", free = true, when = deck.is_dealt, choices = deck.orders, apply = deck.sort_by,
    },
    {
      name = "reorder", text = "Move a card or a joker, as in: reorder KD 3", free = true,
      check = reorder.check, apply = reorder.apply,
    },
    {
      name = "give", text = "Have any card, as in: give magpie", free = true,
      when = sandbox.is_open, check = sandbox.can_give, apply = sandbox.give,
    },
    {
      name = "set", text = "Set dollars, hands, discards or ante, as in: set ante 5", free = true,
      when = sandbox.is_open, check = sandbox.can_set, apply = sandbox.set,
    },
  },

  result = function(game)
    local state = game.state
    if not state.over then return nil end
    if not state.won then return { winners = {}, text = locale.text("Game over in ante {ante}", state) } end
    local text = state.ante > state.won and "You beat ante {won}, and reached ante {ante}" or "You beat ante {won}"
    return { winners = { 1 }, text = locale.text(text, state) }
  end,

  info = info.of_run,
  queries = queries,
  metrics = {
    { name = "ante", text = "Ante reached", measure = function(game) return game.state.ante end },
    { name = "best_hand", text = "Score of the best hand", measure = function(game) return game.state.best_hand end },
    { name = "dollars", text = "Dollars at the end", measure = function(game) return game.state.dollars end },
    { name = "jokers", text = "Jokers at the end", measure = function(game) return #game:zone("jokers") end },
    { name = "hands", text = "Hands played", measure = function(game) return game.state.totals.hands end },
  },

  -- For tests: t:match { start = "round", give = { hand = { "KD", "10H" } } }
  starts = { round = round.start, shop = shop.open },
  give = deck.give,
}
