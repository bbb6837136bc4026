local pool = require "rules.pool"
local run = require "rules.run"

return joker {
  name = "Chisel", family = "alters_cards", rarity = "uncommon", cost = 6,
  text = "When a round starts, adds a Granite card to your deck",
  scripts = {
    round_started = function(_, _, game)
      local card = pool.card(game, "chisel")
      card.enhancement = "stone"
      run.add_card(game, card)
    end,
  },
}
