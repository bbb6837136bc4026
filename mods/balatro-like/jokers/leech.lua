local run = require "rules.run"

return joker {
  name = "Leech", family = "consumes", rarity = "uncommon", cost = 7,
  text = "Drains the enhancement from each scoring card, and gains x{gain} Mult for it (now x{factor})",
  config = { gain = 0.1 },
  state = { factor = 1 },
  scripts = {
    hand_played = function(self, event)
      if self.borrowed then return end
      for _, card in ipairs(event.hand.scoring) do
        if card.enhancement and not card.debuffed then
          card.enhancement = nil
          run.alter(card, {}) -- to show the change
          run.grow(self, "factor", self.config.gain)
        end
      end
    end,
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
