local deck = require "rules.deck"

return joker {
  name = "Alley Cat", family = "round_end_income", rarity = "uncommon", cost = 7, copyable = false,
  text = "At the end of the round, earn ${dollars} for each {rank} in your deck (now ${current})",
  config = { dollars = 1, rank = "9" },
  measure = function(self, game)
    local rank = self.config.rank
    return self.config.dollars * #deck.cards(game):filter(function(card) return card:has_rank(rank) end)
  end,
  scripts = { round_won = { { name = "earn", amount = "$current" } } },
}
