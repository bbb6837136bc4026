local run = require "rules.run"

return joker {
  name = "Vintage Wine", family = "round_end_income", rarity = "common", cost = 4, copyable = false, keepable = false,
  text = "Gains ${gain} of sell value at the end of the round (sells for ${current})",
  config = { gain = 3 },
  measure = function(self) return self.sell_value end,
  scripts = { round_won = function(self) run.appreciate(self, self.config.gain) end },
}
