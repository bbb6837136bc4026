local deck = require "rules.deck"

local function is_full(self)
  return self.current >= self.config.cards
end

return joker {
  name = "Trophy Case", family = "reads_run", rarity = "rare", cost = 7,
  text = "x{factor} Mult if your deck has at least {cards} enhanced cards (now {current})",
  config = { factor = 3, cards = 16 },
  measure = function(_, game) return deck.count_enhanced(game) end,
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", when = is_full } } },
}
