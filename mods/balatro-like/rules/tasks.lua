-- The tasks and filters from which a script can be written as data. Their text becomes the card's.

local cards = require "rules.cards"
local run = require "rules.run"

local AMOUNT = { amount = "number" }

--- Raises the error of a task or a filter that is used where the event lacks what it works on.
local function misplaced(id, needs, signals)
  error(("%s needs %s: use it in a signal such as %s"):format(id, needs, signals), 0)
end

local function card_of(event, id)
  return event.card or misplaced(id, "a card", "card_scored or card_held")
end

--- A task that calls the score's method of the same name.
local function scoring_task(id, text)
  return task {
    id = id, text = text, fields = AMOUNT,
    run = function(_, event, _, args)
      local score = event.score or misplaced(id, "a score", "card_scored, card_held or hand_scored")
      score[id](score, args.amount)
    end,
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
    id = "retrigger", text = "Retrigger", fields = { times = 1 },
    run = function(_, event, _, args)
      local passes = event.passes or misplaced("retrigger", "passes to add to", "count_passes or count_held_passes")
      event.passes = passes + args.times
    end,
  },
  task {
    id = "level_up", text = "Level up {hand}", fields = { hand = "hand", levels = 1 },
    run = function(_, _, game, args) run.level_up(game, args.hand, args.levels) end,
  },

  filter {
    id = "contains", text = "if the hand contains {value}", takes = "hand",
    run = function(_, event, game, id)
      local played = event.hand or misplaced("filter_contains", "a hand", "hand_played or hand_scored")
      return played.contains[game:definition(id, "hand").key]
    end,
  },
  filter {
    id = "suit", text = "of {value}", takes = cards.SUITS,
    run = function(_, event, _, suit) return card_of(event, "filter_suit"):has_suit(suit) end,
  },
  filter {
    id = "rank", text = "of rank {value}", takes = cards.RANK_KEYS,
    run = function(_, event, _, rank) return card_of(event, "filter_rank"):has_rank(rank) end,
  },
  filter {
    id = "face", text = "that is a face card", takes = "boolean",
    run = function(_, event, _, wanted) return card_of(event, "filter_face"):is_face() == wanted end,
  },
}
