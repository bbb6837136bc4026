local hands = require "rules.hands"
local pool = require "rules.pool"
local run = require "rules.run"

local ONCE_MORE = { { name = "retrigger" } }

return {
  seal {
    id = "gold", name = "Coin Stamp", text = "Earn ${dollars} when scored", config = { dollars = 3 },
    scripts = { card_scored = { { name = "earn", amount = "$dollars" } } },
  },
  seal {
    id = "red", name = "Echo Stamp", text = "Triggers once more, played or held",
    scripts = { count_passes = ONCE_MORE, count_held_passes = ONCE_MORE },
  },
  seal {
    id = "blue", name = "Star Stamp",
    text = "If held at the end of the round, creates the Planet of the last hand played",
    scripts = {
      card_kept = function(_, _, game) run.create(game, hands.planet_of(game, game.state.last_hand)) end,
    },
  },
  seal {
    id = "purple", name = "Moon Stamp", text = "Creates a Tarot when discarded",
    scripts = {
      card_discarded = function(_, _, game) run.create(game, pool.draw(game, "tarot", "purple_seal")) end,
    },
  },
}
