local run = require "rules.run"

return joker {
  name = "Flytrap", family = "consumes", rarity = "uncommon", cost = 6,
  text = "When a round starts, eats the Joker to its right and gains {gain} times its sell value as Mult (now +{mult})",
  config = { gain = 2 },
  state = { mult = 0 },
  scripts = {
    round_started = function(self)
      local prey = not self.borrowed and self:neighbour(1)
      if not prey then return end
      local worth = prey.sell_value
      if run.destroy(prey) then run.grow(self, "mult", self.config.gain * worth) end
    end,
    hand_scored = { { name = "add_mult", amount = "$mult" } },
  },
}
