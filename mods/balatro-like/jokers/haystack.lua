return joker {
  name = "Haystack", family = "reads_run", rarity = "common", cost = 5,
  text = "+{chips} Chips for each card left to draw (now +{current})",
  config = { chips = 2 },
  measure = function(self, game) return self.config.chips * #game:zone("deck") end,
  scripts = { hand_scored = { { name = "add_chips", amount = "$current" } } },
}
