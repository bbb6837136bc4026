local function drops_a_crowd(self, event)
  return #event.cards:filter(function(card) return card:is_face() and not card.debuffed end) >= self.config.cards
end

return joker {
  name = "Trapdoor", family = "in_round_income", rarity = "common", cost = 4,
  text = "Earn ${dollars} when you discard at least {cards} face cards at once",
  config = { dollars = 5, cards = 3 },
  scripts = { discarding = { { name = "earn", amount = "$dollars", when = drops_a_crowd } } },
}
