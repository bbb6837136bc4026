local cards = require "rules.cards"

local function is_a_mixer(self, event)
  local scoring = event.hand.scoring
  local has_the_suit = scoring:find(function(card) return not card.debuffed and card:has_suit(self.config.suit) end)
  return has_the_suit and cards.count_suits(scoring) > 1
end

return joker {
  name = "Club Soda", family = "condition", rarity = "uncommon", cost = 6,
  text = "x{factor} Mult if a {suit} scores with a card of another suit",
  config = { factor = 2, suit = "clubs" },
  scripts = { hand_scored = { { name = "times_mult", amount = "$factor", when = is_a_mixer } } },
}
