local cards = require "rules.cards"

local function is_mixed(self, event)
  return cards.count_suits(event.hand.scoring) >= self.config.suits
end

return joker {
  name = "Bouquet", family = "condition", rarity = "uncommon", cost = 6,
  text = "x{factor} Mult if the scoring cards are of {suits} different suits",
  config = { factor = 3, suits = 4 },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", when = is_mixed } } },
}
