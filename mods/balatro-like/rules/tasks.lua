-- The tasks from which a script can be written as data. Their text becomes the card's.

local cards = require "rules.cards"
local deck = require "rules.deck"
local hands = require "rules.hands"
local pool = require "rules.pool"
local run = require "rules.run"

local AMOUNT = { amount = "number" }

--- A task that calls the score's method of the same name.
local function scoring_task(id, text)
  return task {
    id = id, text = text, fields = AMOUNT, needs = "score",
    run = function(_, event, _, args) event.score[id](event.score, args.amount) end,
  }
end

--- Changes whichever of `hand`, `rank` and `suit` a card has in its state. Those of a card come from one in the deck.
local function pick_anew(self, _, game)
  local state, random = self.state, game:random(self.key)
  if self.borrowed then return end
  if state.hand then
    local type = random:pick(game:definitions("hand"):filter(function(type)
      return type.key ~= state.hand and hands.is_known(game, type)
    end))
    state.hand = type and type.key or state.hand
  end
  if not (state.rank or state.suit) then return end
  local card = random:pick(deck.cards(game):filter(function(card)
    if card.rankless then return false end
    return state.rank and not card:has_rank(state.rank) or state.suit and card.suit ~= state.suit
  end))
  if not card then return end
  state.rank, state.suit = state.rank and cards.RANK_KEYS[card.rank - 1], state.suit and card.suit
end

return {
  scoring_task("add_chips", "+{amount} Chips"),
  scoring_task("add_mult", "+{amount} Mult"),
  scoring_task("times_mult", "x{amount} Mult"),
  task {
    id = "earn", text = "Earn ${amount}", fields = AMOUNT,
    run = function(self, event, game, args)
      if event.payout then return event.payout:add(self, args.amount) end
      run.pay(game, args.amount, run.actor(game, event.card))
    end,
  },
  task {
    id = "retrigger", text = "Retrigger", fields = { times = 1 }, needs = "passes",
    run = function(_, event, _, args) event.passes = event.passes + args.times end,
  },
  task {
    id = "level_up", text = "Level up {hand}", fields = { hand = "hand", levels = 1 },
    run = function(_, _, game, args) run.level_up(game, args.hand, args.levels) end,
  },
  task {
    id = "grow", text = "Gains {by} {key}", fields = { key = "string", by = "number" },
    run = function(self, _, _, args) run.grow(self, args.key, args.by) end,
  },
  task {
    id = "decay", text = "Loses {by} {key}", fields = { key = "string", by = "number", ends_at = 0 },
    run = function(self, _, _, args)
      run.grow(self, args.key, -args.by)
      if self.state[args.key] <= args.ends_at then run.expire(self) end
    end,
  },
  task {
    id = "reset", text = "Its {key} goes back to {to}", fields = { key = "string", to = "number" },
    run = function(self, _, _, args) run.reset(self, args.key, args.to) end,
  },
  task { id = "pick_anew", text = "It picks anew", run = pick_anew },
  task {
    id = "create", text = "Create {count} random {kind}(s)",
    fields = { kind = { "joker", "tarot", "planet", "spectral" }, count = 1, rarity = "string?" },
    run = function(self, _, game, args)
      for _ = 1, args.count do
        if not run.room_for(game, args.kind) then return false end
        run.create(game, pool.draw(game, args.kind, self.key, args.rarity))
      end
    end,
  },
  task {
    id = "deal_face_down", text = "It is dealt face down", needs = "face_down",
    run = function(_, event) event.face_down = true end,
  },
  task { id = "expire", text = "", run = function(self) run.expire(self) end },
}
