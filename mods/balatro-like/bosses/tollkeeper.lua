local run = require "rules.run"

return boss {
  name = "Tollkeeper", colour = { 0.35, 0.65, 0.42 }, first_ante = 3,
  text = "Each played card costs ${toll}",
  config = { toll = 1 },
  scripts = {
    hand_played = function(self, event, game)
      for _, card in ipairs(event.hand.played) do run.pay(game, -self.config.toll, card) end
    end,
  },
}
