local run = require "rules.run"

return joker {
  name = "Teacup", family = "reads_run", rarity = "common", cost = 6,
  text = "+{mult} Mult for each Tarot used in this run (now +{current})",
  config = { mult = 1 },
  measure = function(self, game) return self.config.mult * run.times_used(game, "tarot") end,
  scripts = { hand_scored = { { name = "add_mult", amount = "$current" } } },
}
