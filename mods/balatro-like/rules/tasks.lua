-- The tasks from which a script can be written as data. Their text becomes the card's.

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
