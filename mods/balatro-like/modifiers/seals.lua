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
    id = "blue", name = "Star Stamp", text = "If held at the end of the round, creates the last hand's Planet",
    scripts = {
      card_kept = function(_, _, game)
        local planet = game:definitions("planet"):find(function(planet)
          return game:definition(planet.hand, "hand").key == game.state.last_hand
        end)
        run.create(game, planet)
      end,
    },
  },
  seal {
    id = "purple", name = "Moon Stamp", text = "Creates a Tarot when discarded",
    scripts = {
      card_discarded = function(_, _, game)
        run.create(game, game:random("purple_seal"):pick(game:definitions("tarot")))
      end,
    },
  },
}
