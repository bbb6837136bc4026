local pool = require "rules.pool"
local run = require "rules.run"

return joker {
  name = "Octopus", family = "creates", rarity = "common", cost = 5,
  text = "Each scored {rank} has a {odds} in {one_in} chance to create a Tarot, if there is room",
  config = { rank = "8", one_in = 4 },
  scripts = {
    card_scored = function(self, event, game)
      if event.card:has_rank(self.config.rank) and run.roll(game, "octopus", self.config.one_in) then
        run.create(game, pool.draw(game, "tarot", "octopus"))
      end
    end,
  },
}
