local run = require "rules.run"

return joker {
  name = "Airship", family = "decays", rarity = "common", cost = 6, keepable = false,
  text = "x{factor} Mult. It has a {odds} in {one_in} chance to burst at the end of each round",
  config = { factor = 2, one_in = 8 },
  scripts = {
    hand_scored = { { name = "times_mult", amount = "$factor" } },
    round_won = function(self, _, game)
      if run.roll(game, "airship", self.config.one_in) then run.expire(self) end
    end,
  },
}
