local run = require "rules.run"

return joker {
  name = "Soap Bubble", family = "decays", rarity = "common", cost = 5, keepable = false,
  text = "+{mult} Mult. It has a {odds} in {one_in} chance to burst at the end of each round",
  config = { mult = 15, one_in = 6 },
  scripts = {
    hand_scored = { { name = "add_mult", amount = "$mult" } },
    round_won = function(self, _, game)
      if run.roll(game, "soap_bubble", self.config.one_in) then run.expire(self) end
    end,
  },
}
