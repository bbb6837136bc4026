-- The tasks and filters from which a script can be written as data. Their text becomes the card's.

local cards = require "rules.cards"
local run = require "rules.run"

local AMOUNT = { amount = "number" }

--- A task that calls the score's method of the same name.
local function scoring_task(id, text)
  return task {
    id = id, text = text, fields = AMOUNT, needs = "score",
    run = function(_, event, _, args) event.score[id](event.score, args.amount) end,
  }
end

return {
  scoring_task("add_chips", "+{amount} Chips"),
  scoring_task("add_mult", "+{amount} Mult"),
  scoring_task("times_mult", "x{amount} Mult"),
  task {
    id = "earn", text = "Earn ${amount}", fields = AMOUNT,
    run = function(self, event, game, args)
      if event.payout then return event.payout:add(self.name, args.amount) end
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

  filter {
    id = "contains", text = "if the hand contains {value}", takes = "hand", needs = "hand",
    run = function(_, event, game, id) return event.hand.contains[game:definition(id, "hand").key] end,
  },
  filter {
    id = "suit", text = "of {value}", takes = cards.SUITS, needs = "card",
    run = function(_, event, _, suit) return event.card:has_suit(suit) end,
  },
  filter {
    id = "rank", text = "of rank {value}", takes = cards.RANK_KEYS, needs = "card",
    run = function(_, event, _, rank) return event.card:has_rank(rank) end,
  },
  filter {
    id = "face", text = "that is a face card", takes = "boolean", needs = "card",
    run = function(_, event, _, wanted) return event.card:is_face() == wanted end,
  },
}
