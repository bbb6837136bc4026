local deck = require "rules.deck"

return joker {
  name = "Mosaic", family = "grows", rarity = "uncommon", cost = 6,
  text = "Gains x{gain} Mult when a Crystal card is destroyed (now x{factor})",
  config = { gain = 0.75 },
  state = { factor = 1 },
  available = function(_, game) return deck.count_enhanced(game, "glass") > 0 end,
  scripts = {
    card_removed = { { name = "grow", key = "factor", by = "$gain", filter_enhancement = "glass" } },
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
