local deck = require "rules.deck"

return joker {
  name = "Wishbone", family = "grows", rarity = "uncommon", cost = 6,
  text = "Gains x{gain} Mult when a Charmed card pays (now x{factor})",
  config = { gain = 0.25 },
  state = { factor = 1 },
  available = function(_, game) return deck.count_enhanced(game, "lucky") > 0 end,
  scripts = {
    lucky_roll = { { name = "grow", key = "factor", by = "$gain" } },
    hand_scored = { { name = "times_mult", amount = "$factor" } },
  },
}
