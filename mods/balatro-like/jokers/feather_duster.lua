local run = require "rules.run"

return joker {
  name = "Feather Duster", family = "round_end_income", rarity = "uncommon", cost = 6, copyable = false,
  text = "Your Jokers and consumables each gain ${gain} of sell value at the end of the round",
  config = { gain = 1 },
  scripts = {
    round_won = function(self, _, game)
      for _, zone in ipairs { "jokers", "consumables" } do
        for _, item in ipairs(game:zone(zone)) do run.appreciate(item, self.config.gain) end
      end
    end,
  },
}
