local deck = require "rules.deck"

return joker {
  name = "Magnet", family = "reads_run", rarity = "uncommon", cost = 7,
  text = "Gains x{gain} Mult for each Iron card in your deck (now x{current})",
  config = { gain = 0.2 },
  available = function(_, game) return deck.count_enhanced(game, "steel") > 0 end,
  measure = function(self, game) return 1 + self.config.gain * deck.count_enhanced(game, "steel") end,
  scripts = { hand_scored = { { name = "times_mult", amount = "$current" } } },
}
