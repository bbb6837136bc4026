local run = require "rules.run"

return joker {
  name = "Birdcage", family = "reads_jokers", rarity = "uncommon", cost = 8,
  text = "Gains x{gain} Mult for each empty Joker slot (now x{current})",
  config = { gain = 1 },
  measure = function(self, game)
    local empty = game:value("joker_slots") - #run.other_jokers(self, game) - 1
    return 1 + self.config.gain * math.max(0, empty)
  end,
  scripts = { hand_scored = { { name = "times_mult", amount = "$current" } } },
}
