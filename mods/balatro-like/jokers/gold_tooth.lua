local deck = require "rules.deck"

return joker {
  name = "Gold Tooth", family = "in_round_income", rarity = "common", cost = 5,
  text = "Earn ${dollars} for each scored Gilded card",
  config = { dollars = 4 },
  available = function(_, game) return deck.count_enhanced(game, "gold") > 0 end,
  scripts = { card_scored = { { name = "earn", amount = "$dollars", filter_enhancement = "gold" } } },
}
