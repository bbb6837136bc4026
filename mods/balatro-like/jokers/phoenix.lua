local run = require "rules.run"

return joker {
  name = "Phoenix", family = "grows", rarity = "legendary", cost = 20,
  text = "Gains x{gain} Mult for every {cards} cards that you discard ({ashes} so far, now x{factor})",
  config = { gain = 1, cards = 20 },
  state = { factor = 1, ashes = 0 },
  scripts = {
    card_discarded = function(self)
      self.state.ashes = (self.state.ashes + 1) % self.config.cards
      if self.state.ashes == 0 then run.grow(self, "factor", self.config.gain) end
    end,
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
