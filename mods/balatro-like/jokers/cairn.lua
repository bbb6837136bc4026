local deck = require "rules.deck"

return joker {
  name = "Cairn", family = "reads_run", rarity = "common", cost = 5,
  text = "+{chips} Chips for each Granite card in your deck (now +{current})",
  config = { chips = 25 },
  available = function(_, game) return deck.count_enhanced(game, "stone") > 0 end,
  measure = function(self, game) return self.config.chips * deck.count_enhanced(game, "stone") end,
  scripts = { hand_scored = { { name = "add_chips", amount = "$current" } } },
}
