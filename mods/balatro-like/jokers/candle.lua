local run = require "rules.run"

return joker {
  name = "Candle", rarity = "common", cost = 5,
  text = "+{chips} Chips, and burns down by {burn} with each hand",
  config = { burn = 5 },
  state = { chips = 100 },
  scripts = {
    hand_scored = { { name = "add_chips", amount = "$chips" } },
    hand_finished = function(self)
      self.state.chips = self.state.chips - self.config.burn
      run.note(self, self.state.chips > 0 and "-" .. self.config.burn or "Burnt out")
      if self.state.chips <= 0 then self:destroy() end
    end,
  },
}
