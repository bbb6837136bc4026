local run = require "rules.run"

return joker {
  name = "Hex Doll", family = "destroys_cards", rarity = "uncommon", cost = 6, copyable = false,
  text = "If the first hand of a round is a single {rank}, destroys it and creates a Spirit if there is room",
  config = { rank = "6" },
  scripts = {
    card_spent = {
      filter_first_hand = true, filter_cards = 1, filter_rank = "$rank",
      function(_, event) run.destroy(event.card) end,
      { name = "create", kind = "spectral" },
    },
  },
}
