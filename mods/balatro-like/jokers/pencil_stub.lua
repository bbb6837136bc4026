local deck = require "rules.deck"

return joker {
  name = "Pencil Stub", family = "reads_run", rarity = "uncommon", cost = 6,
  text = "+{mult} Mult for each card that your deck is short of its starting size (now +{current})",
  config = { mult = 4 },
  measure = function(self, game) return self.config.mult * math.max(0, game.state.starting_cards - deck.size(game)) end,
  scripts = { hand_scored = { { name = "add_mult", amount = "$current" } } },
}
