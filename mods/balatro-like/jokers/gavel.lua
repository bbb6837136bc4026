local run = require "rules.run"

return joker {
  name = "Gavel", family = "reads_jokers", rarity = "common", cost = 4,
  text = "+{mult} Mult for each dollar that your other Jokers would sell for (now +{current})",
  config = { mult = 1 },
  measure = function(self, game)
    local worth = 0
    for _, other in ipairs(run.other_jokers(self, game)) do worth = worth + other.sell_value end
    return self.config.mult * worth
  end,
  scripts = { hand_scored = { { name = "add_mult", amount = "$current" } } },
}
