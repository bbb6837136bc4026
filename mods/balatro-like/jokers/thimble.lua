local function is_small(self, event)
  return #event.hand.played <= self.config.cards
end

return joker {
  name = "Thimble", family = "condition", rarity = "common", cost = 5,
  text = "+{mult} Mult if you play at most {cards} card(s)",
  config = { mult = 20, cards = 3 },
  scripts = { hand_scored = { { name = "add_mult", amount = "$mult", when = is_small } } },
}
