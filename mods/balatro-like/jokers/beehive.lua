return joker {
  name = "Beehive", family = "reads_jokers", rarity = "common", cost = 4,
  text = "+{mult} Mult for each Joker you own (now +{current})",
  config = { mult = 3 },
  measure = function(self, game) return self.config.mult * #game:zone("jokers") end,
  scripts = { hand_scored = { { name = "add_mult", amount = "$current" } } },
}
