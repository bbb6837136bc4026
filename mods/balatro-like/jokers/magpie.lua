local run = require "rules.run"

return joker {
  name = "Magpie", family = "grows", rarity = "rare", cost = 8,
  text = "Gains +{gain} Mult for each Diamond scored (now +{mult})",
  config = { gain = 1 },
  state = { mult = 0 },
  scripts = {
    card_scored = function(self, event)
      if event.card:has_suit("diamonds") then
        self.state.mult = self.state.mult + self.config.gain
        run.note(self, "Shiny!")
      end
    end,
    hand_scored = { { name = "add_mult", amount = "$mult" } },
  },
}
