local run = require "rules.run"

local function shred(self, event, game)
  if run.destroy(event.cards[1]) then run.pay(game, self.config.dollars) end
end

return joker {
  name = "Shredder", family = "destroys_cards", rarity = "uncommon", cost = 6, copyable = false,
  text = "If the first discard of a round is a single card, destroys it and earns ${dollars}",
  config = { dollars = 3 },
  scripts = { discarding = { filter_first_discard = true, filter_cards = 1, shred } },
}
