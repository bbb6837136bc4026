local run = require "rules.run"

return joker {
  name = "Postcards", family = "round_end_income", rarity = "uncommon", cost = 6, copyable = false,
  text = "At the end of the round, earn ${dollars} for each different Planet used in this run (now ${current})",
  config = { dollars = 1 },
  measure = function(self, game)
    local _, different = run.times_used(game, "planet")
    return self.config.dollars * different
  end,
  scripts = { round_won = { { name = "earn", amount = "$current" } } },
}
